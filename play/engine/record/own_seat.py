"""Replays the exchange as one seat saw it, once the size of every other seat's draw is settled."""

from collections.abc import Mapping
from dataclasses import replace

from play.engine.cards import Cards
from play.engine.discarding import discard_moves, may_draw
from play.engine.errors import RecordError
from play.engine.exchange import Discard, Exchange
from play.engine.moves import Draw, Phase
from play.engine.record.account import AGAIN, DISCARDS, DRAWS, TAKES, Pile, label
from play.engine.record.likely_draws import has_finished
from play.engine.record.one_side import Moment, unnamed, with_stand_ins
from play.engine.record.other_seats import OtherSeats
from play.engine.record.telling import Telling
from play.engine.view import SeatView


class Untold(Exception):
    """The record stops before this step of the exchange."""


class Replay:
    """A replay of the exchange. Making one raises RecordError if the draws do not fit."""

    def __init__(
        self, telling: Telling, others: OtherSeats, view: SeatView, draws: Mapping[int, int]
    ) -> None:
        self.telling, self.others, self.view, self.draws = telling, others, view, draws
        self.rules, self.seat = telling.rules, telling.seat
        self.moments: list[Moment] = []
        self.worked_out: list[str] = []
        """The piles that were not told, and that the seat's later cards show."""
        self._spare = [card for card in telling.unexplained if card not in view.cards]
        self._waiting = {key for key, pile in telling.account.piles.items() if pile.cards}
        drawn = sum(draws.values()) + self._own_draw()
        others.check_there_are_trumps_for(draws)
        self.shown = others.shown_trumps(draws, max(0, view.table.stock_size - drawn))
        try:
            while step := self._exchange.step:
                (self._draw if step[0] is Phase.DRAW else self._discard)(step[1])
        except Untold:
            return
        self._check_all_is_used()

    @property
    def _exchange(self) -> Exchange:
        assert self.view.table.exchange
        return self.view.table.exchange

    def _add_turn(self, turn: Discard) -> None:
        exchange = replace(self._exchange, discards=(*self._exchange.discards, turn))
        self.view = replace(self.view, table=replace(self.view.table, exchange=exchange))

    def _fault(self, act: str, cause: str) -> RecordError:
        return self.telling.fault(self.seat, act, cause)

    def _own_draw(self) -> int:
        if not self.telling.may_draw(self.seat):
            return 0
        return max(0, len(self._thrown_before_the_draw()) - self.telling.excess(self.seat))

    def _thrown_before_the_draw(self) -> Cards:
        """Lists the first discards. Where every plain card must go, those need not be named."""
        pile, table = self.telling.pile(self.seat, DISCARDS) or Pile(has_more=True), self.view.table
        if not (pile.has_more and self.rules.discard == "non_trumps"):
            return pile.cards
        plain = (card for card in self.view.cards if not table.is_trump(card))
        return (*pile.cards, *(card for card in plain if card not in pile.cards))

    def _goes_on_after(self, act: str) -> bool:
        """Whether the record tells anything that the seat did or saw after this step."""
        telling = self.telling
        order = [DISCARDS, DRAWS] if self.seat in telling.exchange.discarders else []
        order += [TAKES, telling.last_discards(self.seat)]
        later = order[order.index(act) + 1 :]
        is_told = any(telling.pile(self.seat, step) for step in later)
        return is_told or bool(telling.tricks or telling.played.called)

    def _missing(self, act: str, advice: str) -> Exception:
        if not self._goes_on_after(act):
            return Untold()
        return self._fault(
            act, f'The line "{label(self.rules, self.seat, act)}:" is missing. {advice}'
        )

    def _draw(self, seat: int) -> None:
        exchange = self._exchange
        cards = self._picked_up(DRAWS, exchange.wanted[seat]) if seat == self.seat else ()
        # As in a whole hand, a seat no longer knows where its reshuffled discards are.
        discarded = () if exchange.shortfall else self.view.discarded
        table = self.view.table.after(Draw(cards))
        self.view = SeatView(table, self.seat, (*self.view.cards, *cards), discarded)

    def _picked_up(self, act: str, size: int) -> Cards:
        """Finds the seat's draw or the rest of the deck, as told or as its later cards show."""
        name = self.telling.name(self.seat)
        self._waiting.discard((self.seat, act))
        pile = self._told_pile(act)
        if pile is None:
            cards, self._spare = tuple(self._spare[:size]), self._spare[size:]
            if len(cards) < size and not self._has_shown_every_trump:
                what = "drawn" if act == DRAWS else "in the rest of the deck"
                raise self._missing(act, f"Give the cards that were {what}.")
            self.worked_out += [act] if size else []
            return cards
        if len(pile.cards) > size or (len(pile.cards) < size and not pile.has_more):
            cause = f"{name} draws {size} to fill the hand"
            if act == TAKES:
                cause = f"The draws leave {size} for {name} to take"
            raise self._fault(
                act,
                f"{cause}, but this lists {len(pile.cards)}. "
                'End the line with "rest plain" for plain cards that you do not remember.',
            )
        return pile.cards

    def _told_pile(self, act: str) -> Pile | None:
        """Finds a pile that was picked up. A robber's draw may run on into the rest of the deck."""
        telling, size = self.telling, self._exchange.wanted.get(self.seat, 0)
        draw = telling.pile(self.seat, DRAWS)
        is_robber = self.seat == telling.robber and not telling.pile(self.seat, TAKES)
        if not (is_robber and draw and draw.cards[size:]):
            return telling.pile(self.seat, act)
        self._waiting.discard((self.seat, DRAWS))
        return Pile(draw.cards[:size]) if act == DRAWS else draw._replace(cards=draw.cards[size:])

    @property
    def _has_shown_every_trump(self) -> bool:
        return has_finished(self.telling.played, self.seat) or not self.others.unplaced

    def _discard(self, seat: int) -> None:
        table, exchange = self.view.table, self._exchange
        act = self.telling.last_discards(seat) if exchange.is_drawn else DISCARDS
        if seat == self.seat:
            self._discard_own(act)
        else:
            size = table.cards_held(seat) - self.rules.hand_size
            turn = self.others.turn(
                seat, act, size + (self.draws[seat] if may_draw(table) else 0), self.shown
            )
            self.moments.append(Moment(self.view, frozenset(turn.trumps + turn.plain)))
            self._add_turn(turn)
        self._waiting.discard((seat, act))

    def _discard_own(self, act: str) -> None:
        if self._exchange.is_drawn:
            taken = self._picked_up(TAKES, self._exchange.rest)
            self.view = replace(self.view, cards=(*self.view.cards, *taken))
        before, pile = self.view, self.telling.pile(self.seat, act)
        if pile is None and not (
            self._needs_no_line and (unnamed(before) or self._goes_on_after(act))
        ):
            raise self._missing(act, 'It may say "none".')
        if may_draw(before.table):
            cards = self._thrown_before_the_draw()
        else:
            pile = pile or Pile(has_more=True)
            cards = pile.cards
            self._throw_unnamed(act, pile)
        for move in discard_moves(before.table, cards):
            if reason := with_stand_ins(self.view).refusal(move):
                raise self._fault(act, f"{label(self.rules, self.seat, act)}: {reason}")
            self.view = self.view.after(move)
        if self._exchange.draws and self._exchange.shortfall:
            self.view = replace(self.view, discarded=())
        self.moments.append(Moment(before, frozenset(cards)))

    @property
    def _needs_no_line(self) -> bool:
        """Whether the seat's discards are forced, or are plain cards that could never be played."""
        view, size = self.view, self.rules.hand_size
        if sum(map(view.table.is_trump, view.cards)) > size:
            return False
        if may_draw(view.table):
            return self.rules.discard == "non_trumps"
        return self.rules.follow == "trump_only" or len(view.cards) == size

    def _throw_unnamed(self, act: str, pile: Pile) -> None:
        """Starts a turn that has no draw after it by discarding plain cards that have no name."""
        view, table, name = self.view, self.view.table, self.telling.name(self.seat)
        wanted = table.cards_held(self.seat) - self.rules.hand_size
        has_plain = not all(map(table.is_trump, pile.cards))
        is_whole = has_plain and not (pile.has_more or self._told_pile(TAKES))
        if len(pile.cards) > wanted or (is_whole and len(pile.cards) < wanted):
            cause = (
                f"{name} has {table.cards_held(self.seat)} cards here, and so discards {wanted}, "
                f"but this lists {len(pile.cards)}."
            )
            raise self._fault(act, cause)
        if pile.has_more and self.rules.follow == "trump_only":  # nobody knows which ones stay
            cards = tuple(c for c in view.cards if table.is_trump(c) or c in pile.cards)
            self.view = replace(view, cards=cards)
        size = min(unnamed(self.view), wanted - len(pile.cards))
        if any(map(table.is_trump, pile.cards)) and self.rules.discard != "any":
            size = unnamed(self.view)  # trumps go last
        if size:
            self._add_turn(Discard(self.seat, size, is_assumed=self._has_assumed_rest))

    @property
    def _has_assumed_rest(self) -> bool:
        return self._exchange.is_drawn and any(map(self.others.is_assumed, self.others.drawers))

    def _check_all_is_used(self) -> None:
        telling, exchange, name = self.telling, self._exchange, self.telling.name(self.seat)
        for seat, act in sorted(self._waiting):
            if seat == self.seat or act in (DISCARDS, AGAIN):
                why = "There is no such step."
                if seat == telling.robber and act != DRAWS:
                    why = "The draws leave nothing of the deck."
                elif act == DRAWS:
                    why = f"{name} has a full hand without it."
                cause = f'"{label(self.rules, seat, act)}" does not fit this hand. {why}'
                raise telling.fault(seat, act, cause)
        count, drawn = telling.account.drew.get(self.seat), exchange.wanted.get(self.seat, 0)
        if count and count.size != drawn and self.seat in exchange.discarders:
            raise self._fault(DRAWS, f"{name} draws {drawn} to fill the hand, not {count.size}.")
        for card in telling.played.cards_played(self.seat):
            if card not in self.view.cards:
                cause = f"{name} plays the {card}, but does not hold it after the discards."
                raise RecordError(telling.line_playing(card), cause)
        if unnamed(self.view) and self.rules.follow != "trump_only":
            act = TAKES if telling.pile(self.seat, TAKES) else DRAWS
            raise self._fault(act, f"Name every card that {name} keeps, as each can be played.")
        if exchange.spare < 0:
            raise self._fault(DRAWS, "More cards are drawn than the stock and the discards hold.")
