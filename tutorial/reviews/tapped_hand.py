"""A hand entered from South's seat, a tap at a time: the cards, bids, exchange and play."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby

from play.engine import (
    SUITS,
    Card,
    IllegalMove,
    Move,
    Phase,
    PitchError,
    SeatView,
    Suit,
    Table,
    Word,
    write_move,
)
from play.engine.cards import Cards
from play.engine.legality import legal_moves, refusal
from play.engine.notation import initials, read_move
from play.engine.record.account import Account
from play.engine.record.writer import write_known, write_one_side
from play.table.board import ROW_OF_CARDS, Board
from play.table.pieces import Face, Laid
from play.table.south import players_seat
from play.table.tricks import SeatHead, line_rows, seats_across
from play.wording.seats import seat_name
from tutorial.reviews.tapped_exchange import Ask, TappedExchange


@dataclass(frozen=True)
class TappedHand:
    view: SeatView
    """Its table has nothing of the exchange, as that is not all known."""
    dealt: Cards = ()
    taps: tuple[str, ...] = ()
    kitty: Cards = ()
    exchange: TappedExchange | None = None

    @classmethod
    def start(cls, table: Table) -> "TappedHand":
        return cls(SeatView(table, players_seat(table.rules), ()))

    @property
    def is_dealt(self) -> bool:
        return len(self.dealt) == self.view.table.rules.deal

    @property
    def order(self) -> str:
        """Writes the seats in the order that they bid, as in "W-N-E-S"."""
        rules, dealer = self.view.table.rules, self.view.table.dealer
        seats = rules.seats_from(rules.left_of(dealer))
        return "-".join(initials(rules.seat_names[seat]) for seat in seats)

    @property
    def is_ready(self) -> bool:
        """Whether there is a decision to advise on, or a whole hand to review."""
        if self.exchange and self.exchange.steps:
            return self.exchange.is_at_a_choice
        return self.is_dealt and not self._ask and (self.view.table.is_over or self.view.is_my_turn)

    @property
    def has_play(self) -> bool:
        """Whether South has played a card, so that the hand can be reviewed as far as it goes."""
        return bool(self.view.table.cards_played(self.view.seat))

    @property
    def _wants_kitty(self) -> bool:
        table, rules = self.view.table, self.view.table.rules
        is_seen = table.trump or (
            rules.trump_by == "name_after_kitty" and table.phase is Phase.TRUMP
        )
        return bool(is_seen) and table.bidder == self.view.seat and len(self.kitty) < rules.kitty

    @cached_property
    def _ask(self) -> Ask | None:
        """The question about South's cards or the exchange, if one comes before the next move."""
        rules = self.view.table.rules
        if self.exchange:
            return self.exchange.ask if self.exchange.steps else None
        unseen = tuple(card for card in rules.deck if card not in self.view.cards)
        if not self.is_dealt:
            return Ask(f"Tap your cards: {len(self.dealt)} of {rules.deal}.", unseen)
        if self._wants_kitty:
            return Ask(f"Tap the kitty: {len(self.kitty)} of {rules.kitty}.", unseen)
        return None

    @cached_property
    def offers(self) -> tuple[Move, ...]:
        view, table = self.view, self.view.table
        if self._ask:
            return self._ask.cards
        if table.phase is Phase.AUCTION:
            return legal_moves(table, ())
        if table.is_over:
            return ()
        if view.is_my_turn:
            return view.legal_moves
        if table.phase is not Phase.PLAY:
            return SUITS if table.phase is Phase.TRUMP else legal_moves(table, ())
        gone = self.exchange.gone if self.exchange else ()
        unseen = (card for card in view.might_hold(table.turn) if card not in gone)
        cards = (card for card in unseen if not refusal(table, (card,), card))
        may_be_out = table.rules.follow == "trump_only" and bool(table.plays)
        return (*cards, Word.OUT) if may_be_out else tuple(cards)

    @cached_property
    def board(self) -> Board:
        return Board(self.view)

    @property
    def seats(self) -> dict[int, SeatHead]:
        return seats_across(self.board)

    @property
    def latest_trick(self) -> list[list[Laid | None]]:
        return line_rows(self.board, self.view.table.tricks_begun[-1:])

    @property
    def yet_to_play(self) -> list[int]:
        """Lists the columns of the seats that still have a card to play to the latest trick."""
        table = self.view.table
        if not table.trick:
            return []
        done = {*table.out, *(play.seat for play in table.trick.plays)}
        return [column for column, seat in enumerate(self.seats) if seat not in done]

    @property
    def card_rows(self) -> list[list[Face | None]]:
        """Lays out the cards on offer, with a row for each suit if they are too many for one.

        Until the hand is dealt, a card that is taken leaves a gap, so none moves under a finger.
        """
        if not self.is_dealt:
            suits = groupby(self.view.table.rules.deck, lambda card: card.suit)
            return [
                [None if card in self.dealt else self.board.face(card) for card in row]
                for _, row in suits
            ]
        cards = [move for move in self.offers if isinstance(move, Card)]
        if len(cards) <= ROW_OF_CARDS or all(map(self.view.table.is_trump, cards)):
            return [list(self.board.sort(cards))] if cards else []
        by_suit = groupby(sorted(cards, key=self.view.table.rules.deck.index), lambda c: c.suit)
        return [list(map(self.board.face, row)) for _, row in by_suit]

    @property
    def words(self) -> dict[str, str]:
        """Labels each bid, suit or other answer on offer that is no card, by its tap."""
        if self._ask:
            return self._ask.words
        rules = self.view.table.rules
        taps = (write_move(rules, move) for move in self.offers if not isinstance(move, Card))
        return {tap: tap.capitalize() for tap in taps}

    @property
    def asides(self) -> dict[str, str]:
        """Gives the buttons for others' face-up discards, on offer until the first lead."""
        is_between = not (self._ask or self.view.table.plays)
        return self.exchange.asides if self.exchange and is_between else {}

    @property
    def question(self) -> str:
        """Gives the label of the button that asks the coach."""
        if self.view.table.is_over:
            return "Score and review it"
        return "What should I bid?" if self.board.is_auction else "What should I do?"

    @property
    def prompt(self) -> str:
        view, table = self.view, self.view.table
        if self._ask:
            return self._ask.prompt
        if table.is_over:
            return "That is the whole hand."
        who = "you" if view.is_my_turn else seat_name(view, table.turn)
        verb = {Phase.AUCTION: "bid", Phase.TRUMP: "name", Phase.CALL: "call"}.get(table.phase)
        return f"What did {who} {verb or ('play' if table.trick else 'lead')}?"

    @property
    def record(self) -> str:
        view = self.view
        if self.exchange or self.kitty:
            account = self.exchange.account if self.exchange else self._account
            return write_one_side(view.table, account)
        seats = range(view.table.rules.players)
        return write_known(view.table, [view.cards if s == view.seat else None for s in seats])

    @property
    def _account(self) -> Account:
        return Account(self.view.seat, self.dealt, self.kitty)

    def position(self) -> str:
        """Gives the record for a puzzle, if South has a move to make with the cards as dealt."""
        is_as_dealt = not (self.exchange or self.kitty)
        return self.record if self.is_ready and is_as_dealt and not self.view.table.is_over else ""

    def replay(self, words: Sequence[str]) -> tuple["TappedHand", Sequence[str]]:
        """Makes these taps as far as they fit. Returns the hand, and the taps left over."""
        hand = self
        for count, word in enumerate(words):
            try:
                for tap in hand._under_these_rules(word, words[count + 1 : count + 2]):
                    hand = hand.after(tap)
            except PitchError:
                return hand, words[count:]
        return hand, ()

    def _under_these_rules(self, word: str, following: Sequence[str]) -> list[str]:
        """Carries a tap over between rules where trump is named and rules where it is led."""
        table, rules = self.view.table, self.view.table.rules
        if self._ask or word in self.asides:
            return [word]
        move = read_move(rules, word)
        if table.phase is Phase.TRUMP and isinstance(move, Card) and not move.is_joker:
            return [write_move(rules, move.suit), word]
        if table.phase is Phase.PLAY and table.trump is None and isinstance(move, Suit):
            leads = [read_move(rules, lead) for lead in following]
            if any(isinstance(lead, Card) and lead.suit is move for lead in leads):
                return []
        return [word]

    def after(self, word: str) -> "TappedHand":
        hand = replace(self, taps=(*self.taps, word))
        if self.exchange and word in self.asides:
            return hand._with(self.exchange.after_aside(word))
        if self.exchange and self._ask and word in self._ask.words:
            return hand._with(self.exchange.after(word))
        move = self._offered(word)
        if not self._ask:
            view = self.view.after(move)
            view = replace(view, table=replace(view.table, exchange=None))
            return replace(hand, view=view)._with_exchange_begun()._past_forced_outs()
        assert isinstance(move, Card)
        if self.exchange:
            return hand._with(self.exchange.after(move))
        hand = replace(hand, view=replace(self.view, cards=(*self.view.cards, move)))
        if self.is_dealt:
            return replace(hand, kitty=(*self.kitty, move))._with_exchange_begun()
        return replace(hand, dealt=(*self.dealt, move))

    def _offered(self, word: str) -> Move:
        """Finds the move that a tap means, with any card as it is printed."""
        with suppress(ValueError):
            return self.offers[self.offers.index(read_move(self.view.table.rules, word))]
        raise IllegalMove(f"That does not fit here. {self.prompt}")

    def _with(self, exchange: TappedExchange) -> "TappedHand":
        return replace(self, exchange=exchange, view=replace(self.view, cards=exchange.held))

    def _with_exchange_begun(self) -> "TappedHand":
        table = self.view.table
        if self.exchange or self._wants_kitty or not (table.trump and table.rules.has_exchange):
            return self
        named = replace(table, trump=None).after(table.trump)
        return self._with(TappedExchange.start(named, self._account))

    def _past_forced_outs(self) -> "TappedHand":
        """Takes out each seat that can have no trump left, which saves a tap.

        With no exchange the tap is still asked for, as saved addresses have it.
        """
        hand = self
        while hand.exchange and hand.offers == (Word.OUT,):
            hand = replace(hand, view=hand.view.after(Word.OUT))
        return hand
