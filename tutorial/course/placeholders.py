"""The values of the {placeholders} in a lesson's text, which never states a number itself."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from play.bots import guide
from play.engine import Card, Rules, SeatView, Suit, Trick, score
from play.engine.cards import CARD_POINTS, JACK, RANK_FACES, RANK_NAMES, TEN, count_points
from play.engine.points import OFF_RANKS
from play.engine.scoring import stake
from play.wording.english import counted, listed, sentence, spelled
from play.wording.points import point_name, point_title, who_scores, with_worths
from play.wording.seats import seat_name
from play.wording.sides import column_name, does, in_passing
from tutorial.course.traits import extra_points, richest_prize
from tutorial.exercises.bidding_guide import guide_numbers
from tutorial.exercises.odds import odds_numbers


def _ranks(rules: Rules) -> list[int]:
    return sorted({card.rank for card in rules.deck if not card.is_joker}, reverse=True)


def _rank_order(rules: Rules) -> str:
    names = [RANK_NAMES[rank] if rank > TEN else str(rank) for rank in _ranks(rules)]
    if len(names) <= 7:
        return ", ".join(names)
    return f"{', '.join(names[:6])} and so on down to {names[-1]}"


def _trump_name(card: Card) -> str:
    """With spades as trump."""
    if card.is_joker:
        return card.name
    return "off-" * (card.suit is not Suit.SPADES) + RANK_NAMES[card.rank]


def _trump_order(rules: Rules) -> str:
    """It skips the middle of a long run of ordinary cards."""
    order = list(rules.trump_power[Suit.SPADES])
    odd = [place for place, card in enumerate(order) if card.suit is not Suit.SPADES]
    named = [
        _trump_name(card)
        for place, card in enumerate(order)
        if place <= max(odd, default=0) + 1 or len(order) - max(odd, default=0) < 4
    ]
    return ", ".join(named) + " and so on down" * (len(named) < len(order))


def _off_ranks(rules: Rules) -> list[str]:
    return [RANK_NAMES[rank] for face, rank in OFF_RANKS.items() if face in rules.off_cards]


def _titles(rules: Rules, *names: str) -> str:
    return listed(point_title(rules, point) for point in rules.points if point.name in names)


def _worth(name: str) -> Callable[[Rules], str]:
    """As in "a point" and "3 points"."""

    def worth(rules: Rules) -> str:
        (value,) = (point.value for point in rules.points if point.name == name)
        return "a point" if value == 1 else counted(value, "point")

    return worth


def _prize_name(rules: Rules) -> str:
    prize = richest_prize(rules)
    assert prize
    return point_name(rules, prize)


OF_THE_RULES: dict[str, Callable[[Rules], object]] = {
    "target": lambda rules: rules.target,
    "hands": lambda rules: counted(rules.hands, "hand"),
    "min_bid": lambda rules: rules.min_bid,
    "stuck_bid": lambda rules: rules.least_stuck_bid,
    "fair_bid": lambda rules: max(rules.min_bid, round(0.7 * rules.hand_points)),
    "points": lambda rules: rules.hand_points,
    "all_points": lambda rules: (
        "the point" if rules.hand_points == 1 else f"all {rules.hand_points} points"
    ),
    "point_count": lambda rules: counted(rules.hand_points, "point"),
    "smudge": lambda rules: stake(rules, rules.top_bid),
    "slam": lambda rules: rules.slam,
    "players": lambda rules: spelled(rules.players),
    "others": lambda rules: spelled(rules.players - 1),
    "deal": lambda rules: spelled(rules.deal),
    "hand_size": lambda rules: spelled(rules.hand_size),
    "kitty": lambda rules: f"{spelled(rules.kitty)} card{'s' * (rules.kitty > 1)}",
    "deck": lambda rules: len(rules.deck),
    "dealt": lambda rules: rules.players * rules.deal,
    "rank_order": _rank_order,
    "removed": lambda rules: listed(
        (f"{face}s" for face in RANK_FACES.values() if face in rules.removed_ranks), "or"
    ),
    "trump_order": _trump_order,
    "trump_count": lambda rules: len(rules.trump_power[Suit.SPADES]),
    "off_ranks": lambda rules: listed(_off_ranks(rules)),
    "off_cards": lambda rules: listed(f"off-{name}" for name in _off_ranks(rules)),
    "off_terms": lambda rules: listed(f"[[off-{name}]]" for name in _off_ranks(rules)),
    "basics": lambda rules: _titles(rules, "high", "low", "J"),
    "unnamed": lambda rules: _titles(rules, "high", "low"),
    "extras": lambda rules: with_worths(rules, extra_points(rules)),
    "extras_held": lambda rules: who_scores(rules, extra_points(rules)).strip(),
    "every_point": lambda rules: with_worths(rules, rules.points),
    "prize_name": _prize_name,
    "jack_worth": _worth("J"),
    "game_worth": _worth("game"),
    "values": lambda rules: listed(
        f"{RANK_NAMES[rank]} {value}"
        for rank, value in CARD_POINTS.items()
        if rank in _ranks(rules)
    ),
    "deck_points": lambda rules: count_points(rules.deck),
    "tens_points": lambda rules: count_points(card for card in rules.deck if card.rank == TEN),
    "deal_points": lambda rules: round(
        count_points(rules.deck) * rules.players * rules.hand_size / len(rules.deck)
    ),
    # Who takes a trick: a side, or one player.
    "side": lambda rules: "player" if rules.sides == "solo" else "side",
    "side_that": lambda rules: "player who" if rules.sides == "solo" else "side that",
    "your_side": lambda rules: "you" if rules.sides == "solo" else "your side",
    # Who has a total on the score sheet.
    "we": lambda rules: "we" if rules.has_fixed_partners else "you",
    "our": lambda rules: "our" if rules.has_fixed_partners else "your",
}


def _trick(view: SeatView) -> Trick:
    return view.table.tricks_begun[-1]


def _trump(view: SeatView) -> Suit:
    assert view.table.trump
    return view.table.trump


def _seats(view: SeatView, seats: Iterable[int]) -> str:
    return listed(view.table.rules.seat_names[seat] for seat in sorted(seats))


def _others(view: SeatView, are_friends: bool) -> str:
    others = view.table.rules.seats_from(view.seat)[1:]
    return _seats(view, (seat for seat in others if view.is_friend(seat) == are_friends))


def _stray(view: SeatView) -> tuple[int, Card]:
    """The highest card in the trick that is not of the suit led."""
    strays = (play for play in _trick(view).plays if play.card.suit is not _trick(view).led)
    return max(strays, key=lambda play: play.card.rank)


def _awarded(name: str) -> Callable[[SeatView], object]:
    return lambda view: next(a.card for a in score(view.table).awards if a.point.name == name)


def _prize(view: SeatView) -> Card:
    prize = richest_prize(view.table.rules)
    card = prize and prize.card(_trump(view))
    assert card
    return card


def _rival(view: SeatView) -> int:
    """The column to the learner's left."""
    return view.table.rules.column_of(view.seat + 1)


OF_THE_POSITION: dict[str, Callable[[SeatView], object]] = {
    "us": lambda view: view.table.scores[view.column],
    "them": lambda view: view.table.scores[_rival(view)],
    "they": lambda view: in_passing(does(column_name(view, _rival(view)), "", "")).strip(),
    "they_have": lambda view: in_passing(does(column_name(view, _rival(view)), "have", "has")),
    "bid": lambda view: view.table.bid_name,
    "cheapest": lambda view: view.legal_bids[0],
    "needed": lambda view: guide.needed(view)[view.legal_bids[0]],
    "bidder": lambda view: seat_name(view, view.table.bidder),
    "partners": lambda view: _others(view, True),
    "opponents": lambda view: _others(view, False),
    "trumps": lambda view: _trump(view).plural,
    "trump": lambda view: _trump(view).singular,
    "sisters": lambda view: _trump(view).sister.plural,
    "top_trump": lambda view: view.table.trumps[0],
    "bottom_trump": lambda view: view.table.lowest(view.table.trumps),
    "jack": lambda view: Card(JACK, _trump(view)),
    "prize": lambda view: view.table.rules.as_printed(_prize(view)),
    "prize_code": lambda view: _prize(view).code,
    "called": lambda view: view.table.called,
    "high": _awarded("high"),
    "low": _awarded("low"),
    "leader": lambda view: seat_name(view, _trick(view).plays[0].seat),
    "lead": lambda view: _trick(view).plays[0].card,
    "lead_rank": lambda view: RANK_NAMES[_trick(view).plays[0].card.rank],
    "led": lambda view: _trick(view).led.singular,
    "leds": lambda view: _trick(view).led.plural,
    "winner": lambda view: seat_name(view, _trick(view).winner),
    "best": lambda view: _trick(view).best.card,
    "played": lambda view: dict(_trick(view).plays)[view.seat],
    "next": lambda view: seat_name(view, view.table.turn),
    "last": lambda view: seat_name(view, view.still_to_play[-1]),
    "strayer": lambda view: seat_name(view, _stray(view)[0]),
    "stray_suit": lambda view: _stray(view)[1].suit.singular,
    "out": lambda view: _seats(view, view.table.out),
    "playable": lambda view: len(view.legal_cards),
    "hand_number": lambda view: view.table.hands_played + 1,
}


@dataclass(frozen=True)
class Placeholders:
    """Each is worked out when it is asked for. A capital, as in {Trumps}, gives a capital."""

    rules: Rules
    view: SeatView | None = None

    def __getitem__(self, name: str) -> object:
        if name[:1].isupper():
            return sentence(str(self[name.lower()]))
        if name in OF_THE_RULES:
            return OF_THE_RULES[name](self.rules)
        if name in OF_THE_POSITION and self.view:
            return OF_THE_POSITION[name](self.view)
        return {**odds_numbers(self.rules), **guide_numbers(self.rules)}[name]
