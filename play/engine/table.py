"""Everything about a hand that the whole table can see."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from play.engine.auction import is_bidding_over, speakers
from play.engine.cards import JOKERS, Card, Cards, Suit
from play.engine.exchange import Exchange
from play.engine.misdeal import Misdeal
from play.engine.moves import Draw, Move, Phase, Word
from play.engine.options import PASS
from play.engine.rules import Rules

BIDDERS, DEFENDERS = 0, 1
"""The two sides of a hand in which the bidder calls a partner."""


class Play(NamedTuple):
    seat: int
    card: Card


class Trick(NamedTuple):
    plays: tuple[Play, ...]
    best: Play
    """The play that has won the trick, or is winning it so far."""
    led: Suit
    """The suit to follow. An off card or a joker leads trump."""
    points: int
    """What its cards count toward Game."""

    @property
    def cards(self) -> Cards:
        return tuple(play.card for play in self.plays)

    @property
    def winner(self) -> int:
        return self.best.seat


@dataclass(frozen=True, slots=True)
class Table:
    rules: Rules
    dealer: int
    scores: tuple[int, ...]
    """Each column's total before this hand."""
    bids: tuple[int, ...] = ()
    """In order from the dealer's left. A seat that has passed has no further turn."""
    trump: Suit | None = None
    exchange: Exchange | None = None
    called: Card | None = None
    tricks: tuple[Trick, ...] = ()
    """Finished tricks only."""
    trick: Trick | None = None
    """The trick under way, once it is led."""
    out: tuple[int, ...] = ()
    """The seats that have shown that they have no trump left, where only trumps are played."""
    hands_played: int = 0
    """Before this one, and only in a game of so many hands. One thrown in does not count."""
    misdeals: tuple[Misdeal, ...] = ()
    """The worthless hands that were shown and replaced."""

    @property
    def as_dealt(self) -> "Table":
        """The table as it was before the first bid."""
        fresh = Table(self.rules, self.dealer, self.scores)
        return replace(fresh, hands_played=self.hands_played, misdeals=self.misdeals)

    @property
    def phase(self) -> Phase:
        if self.is_over:
            return Phase.OVER
        if self.trick or self.tricks:
            return Phase.PLAY
        if not is_bidding_over(self.rules, self.bids):
            return Phase.AUCTION
        if self.trump is None and self.rules.trump_by != "lead":
            return Phase.TRUMP
        if self.exchange and (step := self.exchange.step):
            return step[0]
        return Phase.CALL if self.rules.sides == "called" and not self.called else Phase.PLAY

    @property
    def is_over(self) -> bool:
        if self.tricks:
            return len(self.tricks) == self.rules.hand_size or len(self.out) == self.rules.players
        return self.is_thrown_in

    @property
    def is_thrown_in(self) -> bool:
        """Whether everyone passed."""
        return self.bids.count(PASS) == self.rules.players

    @property
    def turn(self) -> int:
        """The seat to move. It means nothing once the hand is over."""
        rules = self.rules
        if self.trick or self.tricks:
            seat = (
                rules.left_of(self.trick.plays[-1].seat) if self.trick else self.tricks[-1].winner
            )
            while seat in self.out and len(self.out) < rules.players:
                seat = rules.left_of(seat)
            return seat
        if not is_bidding_over(rules, self.bids):
            return speakers(rules.players, self.dealer, self.bids)[-1]
        step = self.exchange and self.exchange.step
        return step[1] if step else self.bidder

    @property
    def bid(self) -> int:
        """The standing bid."""
        return max(self.bids, default=PASS)

    @property
    def bid_name(self) -> str:
        """The standing bid as it is said: "3", "smudge" or "moon"."""
        return self.rules.bid_name(self.bid)

    @property
    def bidding(self) -> tuple[tuple[int, int], ...]:
        """Each turn of the auction, as its seat and its bid."""
        seats = speakers(self.rules.players, self.dealer, self.bids)
        return tuple(zip(seats, self.bids, strict=False))

    @property
    def bids_by_seat(self) -> dict[int, int]:
        """Each seat's latest bid or pass."""
        return dict(self.bidding)

    @property
    def least_bid(self) -> int:
        """The lowest bid open to the seat on turn, before any standing bid is counted."""
        return self.rules.least_stuck_bid if self.is_dealer_stuck else self.rules.min_bid

    @property
    def is_dealer_stuck(self) -> bool:
        return self.rules.all_pass == "stick" and self.bids == (PASS,) * (self.rules.players - 1)

    @property
    def bidder(self) -> int:
        """The seat with the standing bid. The dealer has it until someone bids."""
        if self.bid == PASS:
            return self.dealer
        # The last of equal bids wins, since only the dealer can match.
        turn = len(self.bids) - 1 - self.bids[::-1].index(self.bid)
        return speakers(self.rules.players, self.dealer, self.bids)[turn]

    @property
    def partner(self) -> int | None:
        """The seat that has shown itself the bidder's partner by playing the called card."""
        first = self.tricks[0] if self.tricks else self.trick
        plays = first.plays[1:] if first else ()
        return next((seat for seat, card in plays if card == self.called), None)

    @property
    def side_count(self) -> int:
        return self.rules.side_count

    def side_of(self, seat: int) -> int:
        """The side with which a seat pools its tricks in this hand."""
        if self.rules.sides != "called":
            return self.rules.column_of(seat)
        return BIDDERS if seat in (self.bidder, self.partner) else DEFENDERS

    @property
    def bidding_side(self) -> int:
        return self.side_of(self.bidder)

    @property
    def tricks_begun(self) -> tuple[Trick, ...]:
        return (*self.tricks, self.trick) if self.trick else self.tricks

    @property
    def plays(self) -> tuple[Play, ...]:
        return tuple(play for trick in self.tricks_begun for play in trick.plays)

    @property
    def turns_played(self) -> tuple[Card | Word, ...]:
        """Every card so far, with Word.OUT where a seat left the hand."""
        turns: list[Card | Word] = []
        seat, gone = self.bidder, 0
        for trick in self.tricks_begun:
            cards = dict(trick.plays)
            for other in self.rules.seats_from(seat):
                if other in cards:
                    turns.append(cards[other])
                elif self.out[gone : gone + 1] == (other,):
                    turns.append(Word.OUT)
                    gone += 1
            seat = trick.winner
        return (*turns, *[Word.OUT] * (len(self.out) - gone))

    def tricks_of(self, side: int) -> tuple[Trick, ...]:
        return tuple(trick for trick in self.tricks if self.side_of(trick.winner) == side)

    @property
    def face_up(self) -> Cards:
        """The trumps that were discarded, and so are out of play."""
        discards = self.exchange.discards if self.exchange else ()
        return tuple(card for turn in discards for card in turn.trumps)

    @property
    def plain_face_up(self) -> Cards:
        """The other discards, at a table that shows them. A short stock brings some back."""
        discards = self.exchange.discards if self.exchange else ()
        return tuple(card for turn in discards for card in turn.plain)

    @property
    def replaced(self) -> Cards:
        """The cards of worthless hands, where those stay out of play."""
        if self.rules.misdeal != "new_hand":
            return ()
        return tuple(card for misdeal in self.misdeals for card in misdeal.cards)

    @property
    def out_of_play(self) -> Cards:
        """The cards that everyone has seen go for good, other than in tricks."""
        return (*self.face_up, *self.replaced)

    @property
    def stock_size(self) -> int:
        """How many cards lie undealt, before any draw."""
        return self.rules.stock_size - len(self.replaced)

    def cards_played(self, seat: int) -> Cards:
        return tuple(play.card for play in self.plays if play.seat == seat)

    def cards_held(self, seat: int) -> int:
        rules = self.rules
        if self.exchange and self.exchange.step:
            return self.exchange.cards_held(seat)
        if self.trump is None:
            has_kitty = rules.trump_by == "name_after_kitty" and self.phase is Phase.TRUMP
            return rules.deal + (rules.kitty if has_kitty and seat == self.bidder else 0)
        return rules.hand_size - len(self.cards_played(seat))

    @property
    def trumps(self) -> Cards:
        """Every trump in the deck, highest first."""
        return tuple(self.rules.trump_power[self.trump])

    def is_trump(self, card: Card) -> bool:
        return card in self.rules.trump_power[self.trump]

    def suit_of(self, card: Card) -> Suit:
        """The suit that a card belongs to in this hand, whatever is printed on it."""
        return self.trump if self.trump and self.is_trump(card) else card.suit

    def power(self, card: Card) -> int:
        """A number that ranks a card within its suit in this hand."""
        if self.rules.jokers_look_alike and card.is_joker:
            card = self._ranked_as(card)
        return self.rules.trump_power[self.trump].get(card, card.rank)

    def _ranked_as(self, joker: Card) -> Card:
        """Jokers that look alike are ranked by the order in which they are played."""
        first = next((card for _, card in self.plays if card.is_joker), JOKERS[0])
        is_higher = (joker == first) == (self.rules.joker_tie == "first")
        return JOKERS[0] if is_higher else JOKERS[1]

    def beats(self, card: Card, best: Card) -> bool:
        """Whether `card` would take a trick that `best` is winning."""
        power = self.rules.trump_power[self.trump]
        if card in power or best in power:
            if self.rules.jokers_look_alike and card.is_joker and best.is_joker:
                return self.rules.joker_tie == "last" and card != best
            return power.get(card, 0) > power.get(best, 0)
        return card.suit is best.suit and card.rank > best.rank

    def lowest(self, trumps: Iterable[Card]) -> Card | None:
        """Finds which of these trumps would be Low. Jokers at the bottom are passed over."""
        skips_jokers = self.rules.joker_rank == "bottom"
        return min(trumps, key=lambda c: (skips_jokers and c.is_joker, self.power(c)), default=None)

    def after(self, move: Move) -> "Table":
        """Returns the table after a move, which is unchecked: only a seat's view can check one."""
        phase, exchange = self.phase, self.exchange
        if isinstance(move, int):
            return replace(self, bids=(*self.bids, move))
        if isinstance(move, Suit):
            begun = Exchange(self.rules, self.bidder, self.dealer, self.stock_size)
            return replace(self, trump=move, exchange=begun if self.rules.has_exchange else None)
        if exchange and isinstance(move, Draw):
            return replace(self, exchange=replace(exchange, draws=exchange.draws + 1))
        card = move if isinstance(move, Card) else None
        if exchange and phase is Phase.DISCARD:
            is_trump = card is not None and self.is_trump(card)
            return replace(self, exchange=exchange.after_discard(self.turn, card, is_trump))
        if phase is Phase.CALL:
            return replace(self, called=card)
        if card and self.trump is None:
            return replace(self, trump=card.suit).after(card)
        return self._after_play(card)

    def _after_play(self, card: Card | None) -> "Table":
        """Returns the table after a card is played. With no card, the seat goes out."""
        seat, tricks, trick, out = self.turn, self.tricks, self.trick, self.out
        if card is None:
            out = (*out, seat)
        elif trick is None:
            trick = Trick((Play(seat, card),), Play(seat, card), self.suit_of(card), card.points)
        else:
            best = Play(seat, card) if self.beats(card, trick.best.card) else trick.best
            trick = Trick(
                (*trick.plays, Play(seat, card)), best, trick.led, trick.points + card.points
            )
        if trick and len(trick.plays) + len(out) == self.rules.players:
            tricks, trick = (*tricks, trick), None
        # Spelled out because the solver calls this most, and replace() is slow.
        before = (self.rules, self.dealer, self.scores, self.bids, self.trump, self.exchange)
        return Table(*before, self.called, tricks, trick, out, self.hands_played, self.misdeals)
