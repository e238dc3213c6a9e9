"""The points that a hand takes on any deal."""

from dataclasses import replace
from itertools import takewhile
from math import ceil

from play.engine import SUITS, Card, Point, SeatView, Suit

FEW_CARDS = 4
"""So many of the others' cards in lost tricks can always outweigh the bidder's count for Game."""


def sure_points(view: SeatView) -> list[Point]:
    """Lists the points that a bidder surely takes by leading the top trumps, or by holding them."""
    return max((_sure_with(view, suit) for suit in SUITS), key=_worth)


def is_all_that_is_sure(view: SeatView) -> bool:
    """Whether `sure_points` is the whole truth, as it may not be for a long or crowded suit."""
    sure = _worth(sure_points(view))
    return all(_is_simple(view, suit) and _at_most(view, suit) <= sure for suit in SUITS)


def _worth(points: list[Point]) -> int:
    return sum(point.value for point in points)


def _card_for(view: SeatView, point: Point, suit: Suit) -> Card | None:
    """Gives the card that is certain to earn a point, if that suit is trump."""
    table = replace(view.table, trump=suit)
    ends = {"high": table.trumps[0], "low": table.lowest(table.trumps)}
    return point.card(suit) or ends.get(point.name)


def _run(view: SeatView, suit: Suit) -> list[Card]:
    """Lists the trumps that are held in an unbroken run from the top."""
    return list(takewhile(view.cards.__contains__, view.table.rules.trump_power[suit]))


def _sure_with(view: SeatView, suit: Suit) -> list[Point]:
    return [
        point
        for point in view.table.rules.points
        if _card_for(view, point, suit) in (view.cards if point.to_holder else _run(view, suit))
    ]


def _held(view: SeatView, suit: Suit) -> list[Card]:
    return [card for card in view.table.rules.trump_power[suit] if card in view.cards]


def _prizes(view: SeatView, suit: Suit) -> set[Card | None]:
    """Gives the cards that score for whoever wins them."""
    points = view.table.rules.points
    return {_card_for(view, point, suit) for point in points if not point.to_holder} - {None}


def _is_simple(view: SeatView, suit: Suit) -> bool:
    """Whether every trump can be kept and ranked, and no long suit can force the others' hands."""
    rules, held, run = view.table.rules, _held(view, suit), _run(view, suit)
    if rules.jokers_look_alike and any(card.is_joker for card in run):
        return False
    # A long suit can throw an opponent in to lead, and a lone opponent most easily.
    long = rules.hand_size // 2 if rules.players == 2 else rules.hand_size - 1
    if len(held) >= long and _prizes(view, suit).intersection(held[len(run) :]):
        return False
    is_outnumbered = len(held) <= rules.hand_size <= len(rules.trump_power[suit]) - len(held)
    return is_outnumbered and _others_can_guard(view, suit)


def _others_can_guard(view: SeatView, suit: Suit) -> bool:
    """Whether the scoring cards that are out may all escape the trumps that must win a trick."""
    rules = view.table.rules
    out = {*rules.trump_power[suit]} - {*view.cards}
    prizes, rounds = out & _prizes(view, suit), len(_safe_among(view, suit, _held(view, suit)))
    if rules.stock == "aside" and rules.discard == "excess" and rules.stock_size >= len(prizes):
        return True  # they may never be dealt
    if rounds == rules.hand_size:
        return False
    holders = ceil(len(prizes) / (rules.hand_size - rounds))
    return holders < rules.players - rules.partners and holders * rounds <= len(out - prizes)


def _safe_among(view: SeatView, suit: Suit, cards: list[Card]) -> list[Card]:
    """Lists the cards that are left once each higher trump that is out has caught one of them."""
    safe, catchers = [], 0
    for trump in view.table.rules.trump_power[suit]:
        if trump not in view.cards:
            catchers += 1
        elif trump in cards and catchers:
            catchers -= 1
        elif trump in cards:
            safe.append(trump)
    return safe


def _at_most(view: SeatView, suit: Suit) -> int:
    """Gives a number of points beyond which the hand cannot be sure, with that suit as trump."""
    rules, sure = view.table.rules, _sure_with(view, suit)
    others = [point for point in rules.points if point not in sure and not point.to_holder]
    cards = [card for point in others if (card := _card_for(view, point, suit))]
    escaping = _safe_among(view, suit, cards)
    lost_tricks = rules.hand_size - len(_safe_among(view, suit, _held(view, suit)))
    is_open = {"game": lost_tricks * (rules.players - 1) < FEW_CARDS, "low": lost_tricks < 2}
    likely = [p for p in others if _card_for(view, p, suit) in escaping or is_open.get(p.name)]
    return _worth([*sure, *likely])
