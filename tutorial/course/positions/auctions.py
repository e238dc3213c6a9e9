"""Positions in the bidding, for which only the learner's cards need to be laid out."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import cycle
from random import Random

from play.bots import club, guide
from play.engine import PASS, SUITS, Card, Phase, Record, Rules, SeatView, Suit, Table
from play.engine.cards import QUEEN, Cards
from play.engine.legality import refusal
from play.table.south import players_seat
from tutorial.course.positions.samples import Finder, Samples
from tutorial.course.positions.search import record_of

Holding = Callable[[Rules], Sequence[Card]]
Bids = Callable[[Rules], Sequence[int]]


def _suit(rules: Rules, suit: Suit) -> list[Card]:
    """Lists a suit from the top, less any rank that can be an off card."""
    return [card for card in rules.deck if card.suit is suit and card.face not in rules.off_cards]


def _places(suit: Suit, *places: int) -> Holding:
    """Makes a holding of the cards at these places in the suit, from 0 for its highest."""

    def holding(rules: Rules) -> list[Card]:
        cards = [card for card in rules.deck if card.suit is suit]
        return list(dict.fromkeys(cards[min(place, len(cards) - 1)] for place in places))

    return holding


def _top_trumps(rules: Rules) -> list[Card]:
    return list(rules.trump_power[Suit.SPADES])[: rules.hand_size]


def _long_suit(rules: Rules) -> list[Card]:
    size = rules.deal + (rules.kitty if rules.trump_by == "name_after_kitty" else 0)
    return _suit(rules, Suit.CLUBS)[::2][: max(2, min(size // 2 + 1, size - 3))]


def _scattered(rules: Rules) -> list[Card]:
    """Lists a queen, and then small cards that score nothing, from each suit in turn."""
    ranks = (9, 6, 8, 4, 7)
    small = (
        Card(ranks[(turn + place) % len(ranks)], suit)
        for turn in range(len(ranks))
        for place, suit in enumerate(SUITS)
    )
    return [card for card in (Card(QUEEN, SUITS[-1]), *small) if card in rules.deck]


def _filled(rules: Rules, cards: Sequence[Card], size: int) -> Cards:
    """Fills a hand up with middling cards of the other suits, in turn."""
    rng, others = Random(len(cards)), [suit for suit in SUITS if suit is not cards[0].suit]
    piles = [_suit(rules, suit)[1:-1] for suit in others]
    piles = [rng.sample(pile, len(pile)) for pile in piles]
    spare = [pile.pop() for pile, _ in zip(cycle(piles), range(3 * size), strict=False) if pile]
    return tuple(dict.fromkeys((*cards, *spare, *rules.deck[::-1])))[:size]


def bidding(
    rules: Rules, holding: Holding, bids: Sequence[int], turn: int | None = None
) -> SeatView | None:
    """Gives South's view after these bids, if they are legal. South bids next, or at `turn`."""
    seat = players_seat(rules)
    dealer = rules.left_of(seat, -1 - (len(bids) if turn is None else turn))
    table = Table(rules, dealer, (0,) * rules.columns)
    for bid in bids:
        if refusal(table, (), bid):
            return None
        table = table.after(bid)
    size = table.cards_held(seat)
    return SeatView(table, seat, _filled(rules, holding(rules)[:size], size))


def _finder(
    holding: Holding,
    bids: Bids,
    fits: Callable[[SeatView], object] = lambda view: view.legal_bids,
    turn: int | None = None,
) -> Finder:
    def find(samples: Samples) -> Iterator[Record]:
        view = bidding(samples.rules, holding, bids(samples.rules), turn)
        if view and fits(view):
            yield record_of(view)

    return find


def _is_passed(view: SeatView) -> bool:
    """Whether the guide passes, and so does Club, whose bids the coach advises."""
    return guide.choose_bid(view) == PASS and club.choose_turn(view) == (PASS,)


def _passes(count: int) -> list[int]:
    return [PASS] * count


def _raised(rules: Rules) -> list[int]:
    """Returns the lowest bid, one more, and then a pass from each of the others."""
    return [rules.min_bid, rules.min_bid + 1, *_passes(rules.players - 2)]


def _won(rules: Rules) -> list[int]:
    return [rules.min_bid, *_passes(rules.players - 1)]


def _round_to_the_dealer(rules: Rules) -> list[int]:
    """Returns bids that reach the dealer, whose right-hand neighbor holds the bid."""
    return [*_passes(rules.players - 2), min(rules.min_bid + 1, rules.hand_points)]


def _must_raise(view: SeatView) -> bool:
    return view.legal_bids[:1] == [view.table.bid + 1]


def _cannot_lose(view: SeatView) -> bool:
    """Whether the top trumps must win. One of two jokers that look alike may lose to the other."""
    return not view.table.rules.jokers_look_alike or sum(c.is_joker for c in view.cards) != 1


def _is_won(view: SeatView) -> bool:
    return view.table.phase is not Phase.AUCTION


def _names_trump(view: SeatView) -> bool:
    return view.is_my_turn and _is_won(view)


def late_in_the_game(ours: int, theirs: int) -> Finder:
    """Makes a finder in which the dealer may outbid the next seat, this far from the target."""

    def find(samples: Samples) -> Iterator[Record]:
        rules = samples.rules
        view = bidding(rules, FAIR, [rules.min_bid, *_passes(rules.players - 2)])
        if view and view.legal_bids and rules.target + min(ours, theirs) >= 0:
            totals = {view.column: ours, rules.column_of(view.table.bidder): theirs}
            scores = (
                rules.target + totals[column] if column in totals else rules.target // 2
                for column in range(rules.columns)
            )
            yield record_of(replace(view, table=replace(view.table, scores=tuple(scores))))

    return find


def needs_more_than_the_bid(samples: Samples) -> Iterator[Record]:
    rules = samples.rules
    short = rules.min_bid + 1
    view = bidding(rules, STRONG, _won(rules), turn=0)
    if view and short <= min(rules.hand_points, rules.target):
        scores = [(rules.target - short) // 2] * rules.columns
        scores[view.column] = rules.target - short
        yield record_of(replace(view, table=replace(view.table, scores=tuple(scores))))


STRONG, STRONGER = _places(Suit.HEARTS, 0, 3, 7, 12), _places(Suit.SPADES, 0, 1, 3, 11)
FAIR, POOR = _places(Suit.CLUBS, 1, 3, 7), _places(Suit.DIAMONDS, 2, 6)

FINDERS: dict[str, Finder] = {
    "first-to-bid": _finder(STRONG, lambda rules: []),
    "must-raise": _finder(STRONGER, lambda rules: [rules.min_bid], _must_raise),
    "poor-hand": _finder(_scattered, lambda rules: [], _is_passed),
    "outbid": _finder(STRONGER, _raised, turn=0),
    "dealer-over-a-bid": _finder(_places(Suit.CLUBS, 0, 2, 3, 12), _round_to_the_dealer),
    "all-passed": _finder(POOR, lambda rules: _passes(rules.players - 1)),
    "top-trumps": _finder(_top_trumps, lambda rules: [], _cannot_lose),
    "long-suit": _finder(_long_suit, _won, _names_trump, turn=0),
    "we-are-past-the-target": late_in_the_game(1, -4),
    "they-are-near-the-target": late_in_the_game(-4, -1),
    "needs-more-than-the-bid": needs_more_than_the_bid,
}
