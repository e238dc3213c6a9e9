"""The tables that drive the simulator, built from a rules value.

A card's bit says what it means: trumps come first from the lowest up, then three plain suits.
So one set of tables serves every trump suit. Until trump is named, cards lie as for spades.
"""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from play.bots.sim.bits import CARD_BITS, EVERY_BIT, TRUMP_BITS, Array, lowest
from play.engine import SUITS, Card, Phase, Rules, Suit, Table
from play.engine.discarding import scoring_trumps
from play.engine.exchange import Exchange

SUIT_OF = np.repeat(np.arange(4), [TRUMP_BITS, 13, 13, 13])
"""By bit. Suit 0 is trump."""
SUIT_CARDS = np.array([EVERY_BIT[suit == SUIT_OF].sum() for suit in range(4)])
PLAIN_RANK = np.concatenate([np.zeros(TRUMP_BITS, int), np.tile(np.arange(2, 15), 3)])


def plain_cards(*ranks: int) -> int:
    return int(EVERY_BIT[np.isin(PLAIN_RANK, ranks)].sum())


class Layout:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.bits = {suit: _bits(rules, suit) for suit in SUITS}
        self._relabel = np.array([self._relabelling(Suit.SPADES, suit) for suit in SUITS])
        self._unlabel = np.array([self._relabelling(suit, Suit.SPADES) for suit in SUITS])
        table = Table(rules, 0, (0,) * rules.columns, trump=Suit.SPADES)

        self.deck = self.mask(rules.deck)
        self.stand_ins = np.cumsum([0, *self.bits[Suit.SPADES].values()])
        """By number: a set of that many cards, for a pile of which only the size is known."""
        self.trumps = self.mask(table.trumps)
        self.trump_count = len(table.trumps)
        self.scoring_trumps = self.mask(card for card in scoring_trumps(table) if card)
        self.first_leads = self.mask(
            card for card in table.trumps if rules.trump_by != "lead" or card.suit is table.trump
        )
        self.low_order = self.mask(
            card for card in table.trumps if not (card.is_joker and rules.joker_rank == "bottom")
        )
        self.tens = self.mask(card for card in rules.deck if card.points == 10)
        self.pips = np.zeros(CARD_BITS, np.int16)
        for card, bit in self.bits[Suit.SPADES].items():
            self.pips[bit.bit_length() - 1] = card.points

        self.point_cards = [
            self.mask([named] if (named := point.card(Suit.SPADES)) else [])
            for point in rules.points
        ]
        self.taker_points = self._worth(to_holder=False)
        """By set of trumps: what its named cards score for the side that captures them."""
        self.holder_points = self._worth(to_holder=True)
        """The same for the cards that score for their holder."""
        values = {point.name: point.value for point in rules.points}
        self.high, self.low, self.game = (values.get(name, 0) for name in ("high", "low", "game"))
        self.low_to_holder = any(p.name == "low" and p.to_holder for p in rules.points)

        self.sides = table.side_count
        self.jokers = self.mask(card for card in rules.deck if card.is_joker)
        self.discarders = self._discarders()
        self.steps = self._steps()
        self.trump_step = self.steps.index(Phase.TRUMP)
        self.first_lead = self.steps.index(Phase.PLAY)

    def mask(self, cards: Iterable[Card], trump: Suit | None = None) -> int:
        bits = self.bits[trump or Suit.SPADES]
        return sum(bits[card] for card in cards)

    def cards(self, mask: int, trump: Suit | None = None) -> list[Card]:
        return [card for card, bit in self.bits[trump or Suit.SPADES].items() if bit & mask]

    def relabel(self, cards: Array, trump: Array) -> Array:
        """Moves sets of cards to the bits that they have once the suit at this place is trump."""
        return _moved(self._relabel, trump, cards)

    def unlabel(self, cards: Array, trump: int) -> Array:
        """Undoes `relabel`."""
        return _moved(self._unlabel, trump, cards)

    def low_card(self, trumps: Array) -> Array:
        """Which of these trumps would be Low."""
        if self.low_order == self.trumps:
            return lowest(trumps)
        return lowest(np.where(trumps & self.low_order, trumps & self.low_order, trumps))

    def _relabelling(self, old: Suit, new: Suit) -> Array:
        moved = np.zeros(64, np.int64)
        for card, bit in self.bits[old].items():
            moved[bit.bit_length() - 1] = self.bits[new][card]
        by_byte: Array = moved.reshape(8, 8) @ (np.arange(256) >> np.arange(8)[:, None] & 1)
        return by_byte

    def _worth(self, to_holder: bool) -> Array:
        points = zip(self.point_cards, self.rules.points, strict=True)
        values = {card: point.value for card, point in points if point.to_holder == to_holder}
        worth = np.zeros(1, np.int8)
        for bit in range(self.trump_count):
            worth = np.concatenate([worth, worth + values.get(1 << bit, 0)])
        return worth

    def _discarders(self) -> list[int]:
        """Lists the seats that discard before the draw.

        They are counted from the bidder or, where the dealer robs the deck, from the dealer's left.
        """
        rules = self.rules
        if rules.stock == "dealer":  # any of them may be the bidder, with a kitty to shed
            return list(range(rules.players - 1))
        return Exchange(rules, 0, 0, rules.stock_size).discarders if rules.has_exchange else []

    def _steps(self) -> list[Phase]:
        """Lists the steps that every hand takes. A lead that names trump takes two.

        An auction of many rounds has one more step, which repeats until every row has a bidder.
        """
        rules = self.rules
        bids = rules.players + 1 if rules.auction == "rounds" else rules.players
        steps = [*[Phase.AUCTION] * bids, Phase.TRUMP, *[Phase.DISCARD] * len(self.discarders)]
        if rules.discard != "excess" or rules.stock != "aside":
            steps.append(Phase.DRAW)
        if rules.stock != "aside":
            steps.append(Phase.DISCARD)
        if rules.sides == "called":
            steps.append(Phase.CALL)
        return [*steps, *[Phase.PLAY] * (rules.players * rules.hand_size), Phase.OVER]


def _moved(tables: Array, trump: Array | int, cards: Array) -> Array:
    byte = np.arange(8)[:, None, None]
    places = np.multiply(trump, 8 * 256) + (256 * byte + (cards >> 8 * byte & 255))
    moved: Array = tables.take(places).sum(0)
    return moved if cards.ndim == 2 else moved[0]


def _bits(rules: Rules, trump: Suit) -> dict[Card, int]:
    power = rules.trump_power[trump]
    plain = sorted((suit for suit in SUITS if suit is not trump), key=lambda s: s != trump.sister)

    def place(card: Card) -> int:
        if card in power:
            return power[card] - 1
        return TRUMP_BITS + 13 * plain.index(card.suit) + card.rank - 2

    return {card: 1 << place(card) for card in rules.deck}


layout_of = lru_cache(maxsize=32)(Layout)
