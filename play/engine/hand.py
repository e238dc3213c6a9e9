"""One hand, hidden cards and all."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random

from play.engine.cards import Card, Cards
from play.engine.dealing import deal_cards
from play.engine.errors import IllegalMove, PitchError
from play.engine.legality import refusal
from play.engine.misdeal import Misdeal, faults_in
from play.engine.moves import Draw, Move, Phase
from play.engine.rules import Rules
from play.engine.table import Table
from play.engine.view import SeatView


@dataclass(frozen=True, slots=True)
class Hand:
    table: Table
    dealt: tuple[Cards, ...]
    kitty: Cards
    held: tuple[Cards, ...]
    discarded: tuple[Cards, ...]
    moves: tuple[Move, ...] = ()

    @classmethod
    def start(
        cls,
        rules: Rules,
        dealer: int,
        scores: Sequence[int],
        dealt: Iterable[Iterable[Card]],
        kitty: Iterable[Card] = (),
        *,
        hands_played: int = 0,
        misdeals: Iterable[Misdeal] = (),
    ) -> "Hand":
        """Starts a hand with these cards, before the first bid."""
        *hands, kitty = (tuple(map(rules.as_printed, cards)) for cards in (*dealt, kitty))
        played = hands_played if rules.hands else 0
        table = Table(rules, dealer, tuple(scores), hands_played=played, misdeals=tuple(misdeals))
        for fault in faults_in(rules, table.misdeals):
            raise PitchError(fault)
        if [len(cards) for cards in hands] != [rules.deal] * rules.players:
            raise PitchError(f"Deal {rules.deal} cards to each of {rules.players} players.")
        if len(kitty) != rules.kitty:
            raise PitchError(f"The kitty needs {rules.kitty} cards, not {len(kitty)}.")
        if len(set(rules.deck).difference(kitty, table.replaced, *hands)) != table.stock_size:
            raise PitchError("A card is dealt twice, or is not in this deck.")
        if dealer not in range(rules.players):
            raise PitchError(f"The dealer must be a seat from 0 to {rules.players - 1}.")
        if len(scores) != rules.columns:
            raise PitchError(f"Give {rules.columns} scores.")
        return cls(table, tuple(hands), kitty, tuple(hands), ((),) * rules.players)

    @classmethod
    def deal(
        cls, rules: Rules, dealer: int, scores: Sequence[int], rng: Random, *, hands_played: int = 0
    ) -> "Hand":
        hands, kitty, misdeals = deal_cards(rules, dealer, rng)
        return cls.start(
            rules, dealer, scores, hands, kitty, hands_played=hands_played, misdeals=misdeals
        )

    @property
    def unplayed(self) -> Cards:
        """The cards in play that are in no finished trick."""
        on_table = self.table.trick.cards if self.table.trick else ()
        held = (card for cards in self.held for card in cards)
        only_trumps = self.table.rules.follow == "trump_only"
        return (*on_table, *(filter(self.table.is_trump, held) if only_trumps else held))

    @property
    def stock(self) -> Cards:
        """The cards that nobody has been given. They have no order until they are drawn."""
        given = set(self.kitty).union(self.table.replaced, *self.dealt, *self.held, *self.discarded)
        given.update(play.card for play in self.table.plays)
        return tuple(card for card in self.table.rules.deck if card not in given)

    def view(self, seat: int) -> SeatView:
        exchange = self.table.exchange
        # What is left of a reshuffled pile would tell which of its cards others have drawn.
        is_reshuffled = exchange and exchange.draws and exchange.shortfall
        return SeatView(
            self.table, seat, self.held[seat], () if is_reshuffled else self.discarded[seat]
        )

    def play(self, *moves: Move) -> "Hand":
        """Returns the hand after these moves, each made by the seat whose turn it is."""
        hand = self
        for move in map(self._as_printed, moves) if self.table.rules.jokers_look_alike else moves:
            if isinstance(move, Draw) and hand.table.phase is Phase.DRAW:
                reason = hand._draw_refusal(move.cards)
            else:
                reason = refusal(hand.table, hand.held[hand.table.turn], move)
            if reason:
                raise IllegalMove(reason)
            hand = hand.after(move)
        return hand

    def after(self, move: Move) -> "Hand":
        """Makes a move as `play` does but unchecked, for a search that tries only legal moves."""
        before, table = self.table, self.table.after(move)
        seat, phase, held = before.turn, before.phase, list(self.held)
        if isinstance(move, Draw):
            held[seat] += move.cards
        elif phase is not Phase.CALL:
            held[seat] = tuple(card for card in held[seat] if card != move)
        hand = Hand(table, self.dealt, self.kitty, tuple(held), self.discarded, (*self.moves, move))
        return hand if phase is Phase.PLAY else hand._exchanged(before, move)

    def draws(self, rng: Random) -> list[Draw]:
        """Picks the cards that chance deals to each seat that has yet to draw."""
        exchange = self.table.exchange
        if exchange is None or self.table.phase is not Phase.DRAW:
            raise IllegalMove("Nobody is waiting to draw.")
        sizes, stock = exchange.draws_left, list(self.stock)
        stock += rng.sample(self._plain_discards, max(0, sum(sizes) - len(stock)))
        rng.shuffle(stock)
        return [Draw(tuple(stock.pop() for _ in range(size))) for size in sizes]

    def restart(self) -> "Hand":
        """Returns the same deal as it was before the first bid."""
        return Hand(self.table.as_dealt, self.dealt, self.kitty, self.dealt, ((),) * len(self.held))

    def _as_printed(self, move: Move) -> Move:
        printed = self.table.rules.as_printed
        if isinstance(move, Draw):
            return Draw(tuple(map(printed, move.cards)))
        return printed(move) if isinstance(move, Card) else move

    @property
    def _plain_discards(self) -> list[Card]:
        return [card for pile in self.discarded for card in pile if not self.table.is_trump(card)]

    def _exchanged(self, before: Table, move: Move) -> "Hand":
        """Moves the hidden cards that go with a move made before the play."""
        table, held, discarded = self.table, list(self.held), list(self.discarded)
        if isinstance(move, Draw):
            discarded = [
                tuple(card for card in pile if card not in move.cards) for pile in discarded
            ]
        elif isinstance(move, Card) and before.phase is Phase.DISCARD:
            discarded[before.turn] += (move,)

        if table.rules.trump_by == "name_after_kitty":
            takes_kitty = table.phase is Phase.TRUMP
        else:
            takes_kitty = before.phase is Phase.TRUMP
        if takes_kitty:
            held[table.bidder] += self.kitty
        was_drawn = before.exchange and before.exchange.is_drawn
        if table.exchange and table.exchange.is_drawn and table.exchange.rest and not was_drawn:
            held[table.exchange.robber] += self.stock
        return replace(self, held=tuple(held), discarded=tuple(discarded))

    def _draw_refusal(self, cards: Cards) -> str | None:
        exchange, stock = self.table.exchange, self.stock
        assert exchange
        sizes = exchange.draws_left
        if len(set(cards)) != len(cards) or len(cards) != sizes[0]:
            return f"This hand needs {sizes[0]} new cards to be full."
        recycled = [card for card in cards if card not in stock]
        for count, card in enumerate(recycled, 1):
            if card not in self._plain_discards or count > sum(sizes) - len(stock):
                return f"The {card} is not in the stock."
        return None
