"""Many hands under one set of rules, all at the same step, one array row each.

Seats count from the dealer's left, so the last seat deals. A move is a bid, a suit's place in
SUITS, a whole turn's discards, or a card. A seat that is out of the hand plays no card, 0.
"""

from dataclasses import dataclass, fields

import numpy as np

from play.bots.sim.bits import Array, count, lowest, pick, place, shuffles
from play.bots.sim.layout import SUIT_CARDS, SUIT_OF, Layout
from play.engine import Phase, Rules

SHUFFLES = shuffles(1024, np.random.default_rng(0))


@dataclass(slots=True)
class Deals:
    layout: Layout
    step: int
    scores: Array
    """By column, before this hand."""
    held: Array
    """By seat."""
    kitty: Array
    stock: Array
    face_down: Array
    luck: Array
    """A row of SHUFFLES for the draw, so that copies of one deal draw alike."""
    kept: Array
    """By seat: the cards that it kept before the draw, less the trumps that it has played."""
    won: Array
    """By side."""
    played: Array
    """By side."""
    pips: Array
    """By side: its count for Game."""
    voids: Array
    """By suit: the seats that have shown that they have none."""
    turn: Array
    bid: Array
    bidder: Array
    spoke: Array
    """The seats that have made a bid."""
    passed: Array
    """The seats that are out of the auction."""
    hands_left: Array
    """With this one, in a game of so many hands."""
    first_joker: Array
    """The one played first, where they look alike."""
    called: Array
    allies: Array
    """The bidder's seat, and a called partner's once it has shown."""
    gone: Array
    """Every card that all have seen."""
    trick: Array
    trick_pips: Array
    led: Array
    best: Array
    taker: Array

    @classmethod
    def start(cls, layout: Layout, scores: Array, held: Array) -> "Deals":
        """Starts the deals with these hands, and everything else zero."""
        n, players = held.shape
        widths = {"kept": players, "voids": 4}
        widths |= dict.fromkeys(("won", "played", "pips"), layout.sides)
        zeros = (
            np.zeros((n, widths[name]) if name in widths else n, np.int64) for name in _ARRAYS[2:]
        )
        return cls(layout, 0, scores, held, *zeros)

    @classmethod
    def deal(cls, layout: Layout, scores: Array, rng: np.random.Generator) -> "Deals":
        rules, n = layout.rules, len(scores)
        order = shuffles(n, rng)
        cards = order[order & layout.deck != 0].reshape(n, -1)
        hands, rest = np.split(cards, [rules.players * rules.deal], axis=1)
        deals = cls.start(layout, scores, hands.reshape(n, rules.players, -1).sum(2))
        deals.kitty, deals.stock = rest[:, : rules.kitty].sum(1), rest[:, rules.kitty :].sum(1)
        deals.luck = rng.integers(len(SHUFFLES), size=n)
        deals.hands_left += rules.hands
        return deals

    def __len__(self) -> int:
        return len(self.turn)

    def take(self, rows: Array) -> "Deals":
        """Copies these rows."""
        arrays = (getattr(self, name).take(rows, axis=0) for name in _ARRAYS)
        return Deals(self.layout, self.step, *arrays)

    @property
    def phase(self) -> Phase:
        return self.layout.steps[self.step]

    @property
    def hand(self) -> Array:
        """The cards of the seat to move."""
        return at(self.held, self.turn)

    @property
    def may_draw(self) -> bool:
        layout = self.layout
        return layout.rules.discard != "excess" and Phase.DRAW in layout.steps[self.step :]

    @property
    def has_bidder(self) -> Array:
        """Whether the auction is over. Meaningful once every seat has spoken."""
        is_over: Array = count(self.passed) >= self.layout.rules.players - 1
        return is_over

    @property
    def trick_and_place(self) -> tuple[int, int]:
        """How many tricks are finished, and how many seats have had their turn in this one."""
        return divmod(self.step - self.layout.first_lead, self.layout.rules.players)

    def side_of(self, seat: Array) -> Array:
        if self.layout.rules.sides == "called":
            return 1 - (self.allies >> seat & 1)
        return seat & 1 if self.layout.sides == 2 else seat % self.layout.sides

    def play(self, move: Array) -> None:
        """Moves every row on by one step. The draw, if it comes next, is made too."""
        match self.phase:
            case Phase.AUCTION:
                self._bid(move)
            case Phase.TRUMP:
                self._name_trump(move)
            case Phase.DISCARD:
                self._discard(move)
            case Phase.CALL:
                self.called = move
            case _:
                self._play_card(move)
        is_later_round = self.layout.rules.players <= self.step + 1 <= self.layout.trump_step
        if is_later_round and self.layout.rules.auction == "rounds":
            self.step = self.layout.trump_step - 1 - (not self.has_bidder.all())
        self.step += 1
        if self.phase is Phase.TRUMP and self.layout.rules.trump_by == "name_after_kitty":
            self._take_kitty()
        if self.phase is Phase.DRAW:
            self._draw()
            self.step += 1
        self._pass_turn()

    def _pass_turn(self) -> None:
        layout, players = self.layout, self.layout.rules.players
        if self.step < players:
            self.turn = self.turn + 1
        elif self.step < layout.trump_step:
            waiting = ((1 << players) - 1) ^ self.passed
            later = waiting & -(2 << self.turn)
            self.turn = place(lowest(np.where(later, later, waiting))) % players
        elif self.step <= layout.first_lead:
            turns = dict(enumerate(layout.discarders, layout.trump_step + 1))
            if layout.rules.stock == "dealer" and self.phase is Phase.DISCARD:
                self.turn = np.full(len(self), turns.get(self.step, players - 1))
            else:
                self.turn = (self.bidder + turns.get(self.step, 0)) % players
        elif self.trick_and_place[1]:
            self.turn = (self.turn + 1) * (self.turn < players - 1)
        else:
            self.turn = self.taker

    def _bid(self, bid: Array) -> None:
        is_idle = self.step >= self.layout.rules.players and self.has_bidder
        self.passed |= ((bid == 0) & np.logical_not(is_idle)) << self.turn
        self.bidder = np.where(bid > 0, self.turn, self.bidder)
        self.bid = np.maximum(self.bid, bid)
        self.spoke |= (bid > 0) << self.turn
        self.allies = 1 << self.bidder

    def _take_kitty(self) -> None:
        add(self.held, self.bidder, self.kitty)
        self.kitty = np.zeros_like(self.kitty)

    def _name_trump(self, suit: Array) -> None:
        self._take_kitty()
        self.held = self.layout.relabel(self.held, suit[:, None])
        self.stock = self.layout.relabel(self.stock, suit)
        if self.layout.rules.misdeal == "new_hand":
            self.gone = self.layout.relabel(self.gone, suit)

    def _discard(self, cards: Array) -> None:
        add(self.held, self.turn, -cards)
        self.gone |= cards & self.layout.trumps
        self.face_down |= cards & ~self.layout.trumps
        if self.may_draw:
            add(self.kept, self.turn, count(self.hand))

    def _draw(self) -> None:
        rules, order = self.layout.rules, SHUFFLES[self.luck]
        wanted = rules.hand_size - count(self.held)
        if rules.stock == "dealer":
            wanted[:, -1], self.kept[:, -1] = 0, robbers_trumps(rules)
        shortfall = wanted.sum(1) - count(self.stock)
        if shortfall.max() > 0:
            recycled = pick(self.face_down, shortfall, SHUFFLES[self.luck - 1])
            self.stock, self.face_down = self.stock | recycled, self.face_down ^ recycled
        for seat in range(rules.players):
            drawn = pick(self.stock, wanted[:, seat], order)
            self.held[:, seat] |= drawn
            self.stock ^= drawn
        if rules.stock != "aside":
            is_dealers = rules.stock == "dealer"
            add(self.held, np.where(is_dealers, rules.players - 1, self.bidder), self.stock)
            self.stock = np.zeros_like(self.stock)

    def _play_card(self, card: Array) -> None:
        layout, seat = self.layout, 1 << self.turn
        bit = place(card)
        suit, pips = SUIT_OF[bit], layout.pips[bit] * (card > 0)
        if self.trick_and_place[1] == 0:
            self.led, self.best, self.taker = suit, card, self.turn
        else:
            beats = self.beaters() & card > 0
            self.best = np.where(beats, card, self.best)
            self.taker = np.where(beats, self.turn, self.taker)
            self._note_voids(suit, seat)
        if layout.rules.follow == "trump_only":
            self.voids[:, 0] |= seat * (card == 0)
        if layout.rules.sides == "called" and self.trick_and_place[0] == 0:
            self.allies |= seat * (card == self.called)
        if layout.rules.discard != "excess":
            add(
                self.kept,
                self.turn,
                -1 * (card & layout.trumps > 0) * (at(self.kept, self.turn) > 0),
            )
        if layout.rules.jokers_look_alike:
            self.first_joker = np.where(self.first_joker, self.first_joker, card & layout.jokers)
        add(self.held, self.turn, -card)
        add(self.played, self.side_of(self.turn), card)
        self.gone |= card
        self.trick |= card
        self.trick_pips += pips
        if self.trick_and_place[1] == layout.rules.players - 1:
            side = self.side_of(self.taker)
            add(self.won, side, self.trick)
            add(self.pips, side, self.trick_pips)
            self.trick, self.trick_pips, self.best = np.zeros((3, len(self)), np.int64)

    def beaters(self) -> Array:
        """The cards that would take the lead in the trick. On an empty one, every trump."""
        trumps, higher = self.layout.trumps, -(self.best << 1)
        is_trumped, jokers = self.best & trumps > 0, self.layout.jokers
        if self.layout.rules.jokers_look_alike:
            twin = (jokers ^ self.best) * (self.layout.rules.joker_tie == "last")
            higher = np.where(self.best & jokers, higher & ~jokers | twin, higher)
        return np.where(is_trumped, trumps & higher, trumps | (SUIT_CARDS[self.led] & higher))

    def _note_voids(self, suit: Array, seat: Array) -> None:
        follow, is_off = self.layout.rules.follow, suit != self.led
        if follow == "or_trump":
            is_off &= suit > 0
        elif follow == "free":
            is_off &= self.led == 0
        elif follow == "must_trump":
            self.voids[:, 0] |= seat * (is_off & (suit > 0))
        add(self.voids, self.led, seat * is_off & ~at(self.voids, self.led))


_ARRAYS = [field.name for field in fields(Deals)][2:]


def robbers_trumps(rules: Rules) -> int:
    """Guesses how many trumps a dealer who robs the deck has, as nobody sees that."""
    return rules.hand_size // 2 * (rules.discard != "excess")


def at(array: Array, column: Array) -> Array:
    """Takes one entry from each row."""
    return array.take(np.arange(0, array.size, array.shape[1]) + column)


def add(array: Array, column: Array, amount: Array) -> None:
    """Adds to one entry of each row, in place."""
    array[np.arange(len(array)), column] += amount
