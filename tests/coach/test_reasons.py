"""What a verdict's reason says, held to the position and to the valuation."""

import re
from math import comb
from random import Random

import pytest

from play.coach import verdicts
from play.coach.turns import turns_of
from play.coach.verdicts import Grade, judge
from play.engine import Record, Rules, read_card, read_move
from tests.hands import ALL_RULES, SOME_RULES, random_play, view_after
from tutorial.course.lessons import course
from tutorial.course.theme_lessons import lesson_on

CARD = r"((?:10|[2-9JQKA])[♠♥♣♦])"
CLAIMS = {}
TELLING = [
    ("", "6S JH TC 8S KC KH", "2"),
    ("2 p p 2 AH", "6S JH TC 8S KC KH", "JH"),
    ("2 p p 2 AH JH 9H 3H JD KH", "4C 7S QD 8D AS", "8D"),
    ("2 p p 2 AH JH 9H 3H JD KH 8D", "5D 9C KS 9D JS", "5D"),
    ("p 2 p p", "KS 6C AH KH 2C 9D", "AH"),
    ("2 p p 2 KC 9C AC 5C AD 8C 9D", "KS 8S 7S 5D TC", "5D"),
    ("p 2 p p AC 7C TC 2H 9C QC KC 4H 8C 6D 5C 5H TD 8D 4S", "JD 9D KS", "JD"),
    ("3 p p p AD", "3C 4S AS TD 2D 6D", "6D"),
    ("2 3 p p KC 3C TD 4C 5H 4D 3H 9C 5C 8C 4S AH JC 8S 8D 2D", "QD AS", "AS"),
    ("2 p p 2 9S", "2H 2S 6H 8S 6C QS", "QS"),
]
"""The moves so far, the cards held and the move made. Together they bring out every claim."""


def claim(pattern):
    """The check gets the view, the verdict, and each of the pattern's groups."""

    def add(check):
        CLAIMS[re.compile(pattern)] = check

    return add


def percent(share):
    return round(100 * (share or 0))


@claim(r"(\d+)%(?! of the time)")
def a_rate_was_measured(view, verdict, rate):
    shares = (
        share
        for v in verdict.values.values()
        for share in (v.wins_now, v.loses_now, v.stands, v.made, *v.points.values())
    )
    assert {int(rate), 100 - int(rate)} & set(map(percent, shares))


@claim(rf"the {CARD} is Low (\d+)% of the time")
def the_odds_of_low(view, verdict, card, rate):
    table, unseen = view.table, len(view.unseen)
    lower = sum(c.suit is table.trump and c.rank < read_card(card).rank for c in view.unseen)
    held = sum(map(table.cards_held, table.rules.seats_from(view.seat)[1:]))
    assert int(rate) == percent(comb(unseen - lower, held) / comb(unseen, held))


@claim(rf"take (Low|Jack|Game) on (\d+)% of deals \((\d+)% with the {CARD}\)")
def a_points_rates(view, verdict, title, ours, theirs, other):
    point = next(point for point in view.table.rules.points if point.title == title)
    assert percent(verdict.values[verdict.best].points[point]) == int(ours)
    assert percent(verdict.values[read_card(other)].points[point]) == int(theirs)


@claim(r"\b(\d+) (?:makes )?on (\d+)%")
def a_bids_rate(view, verdict, bid, rate):
    assert percent(verdict.values[int(bid)].made) == int(rate)


@claim(r"about ([\d.]+) points")
def the_cost(view, verdict, cost):
    assert verdict.grade is Grade.FINE or cost == f"{verdict.cost:.1f}"


@claim(rf"keeps? the {CARD}")
def a_kept_card_is_held(view, verdict, card):
    assert read_card(card) in view.cards


@claim(rf"The {CARD} has not been seen")
def an_unseen_card(view, verdict, card):
    assert read_card(card) not in (*view.cards, *(play.card for play in view.table.plays))


@claim(rf"The {CARD} is sure to be Low")
def a_sure_low(view, verdict, card):
    table, low = view.table, read_card(card)
    assert table.lowest([low, *filter(table.is_trump, view.unseen)]) == low


@claim(rf"The {CARD} is the highest \w+ left")
def the_top_of_a_suit(view, verdict, card):
    top, plain_cards = read_card(card), (c for c in view.unseen if not view.table.is_trump(c))
    assert not any(c.suit is top.suit and c.rank > top.rank for c in plain_cards)


@claim(rf"You cannot beat \w+'s {CARD}")
def a_lost_trick(view, verdict, card):
    assert not any(view.table.beats(own, read_card(card)) for own in view.legal_cards)


@claim(r"In (\w+) \((\S+)\)")
def a_holding(view, verdict, suit, holding):
    faces = {card.face for card in view.cards if card.suit.plural == suit}
    assert {face for face in holding.split("-") if face.isalnum()} - {"none"} == faces


@claim(r"No small trump has been seen()")
def no_small_trump(view, verdict, _):
    seen = (*view.cards, *(play.card for play in view.table.plays))
    trump = view.table.trump or verdict.best.suit
    assert all(card.rank > 6 for card in seen if card.suit is trump)


@claim(r"No opponent plays after you()")
def last_to_play(view, verdict, _):
    assert all(map(view.is_friend, view.still_to_play))


@claim(r"sure to be your partner's()")
def partners_trick(view, verdict, _):
    best = view.table.trick.best
    assert view.is_friend(best.seat)
    rivals = [seat for seat in view.still_to_play if not view.is_friend(seat)]
    assert not any(view.table.beats(c, best.card) for s in rivals for c in view.might_hold(s))


def claims_checked(view, choice):
    verdict, met = judge(view, choice), set()
    assert lesson_on(verdict.theme, view.table.rules) in (*course(), "")
    assert verdict.reason
    for pattern, check in CLAIMS.items():
        for found in pattern.finditer(verdict.reason):
            check(view, verdict, *found.groups())
            met.add(pattern)
    return met


@pytest.fixture
def on_few_deals(monkeypatch):
    """The figures are rough, but the words must fit them all the same."""
    monkeypatch.setattr(verdicts, "FEWEST", 16)
    yield lambda most: monkeypatch.setattr(verdicts, "MOST", most)
    verdicts._first_look.cache_clear()


def test_every_kind_of_claim_comes_up_in_classic_and_is_true(on_few_deals):
    on_few_deals(60)
    met = set()
    for moves, cards, made in TELLING:
        met |= claims_checked(view_after(moves, cards), read_move(Rules(), made))
    assert set(CLAIMS) - met == set()


@pytest.mark.parametrize("name", SOME_RULES[:34])
def test_claims_are_true_under_any_rules(name, on_few_deals):
    on_few_deals(16)
    rng, rules = Random(name), ALL_RULES[name]
    hands = (list(random_play(rules, rng))[-1] for _ in range(2))
    turns = [turn for hand in hands for turn in turns_of(Record.of(hand)) if turn.view]
    chosen = rng.sample(turns, min(8, len(turns)))
    assert set().union(*(claims_checked(turn.view, turn.choice) for turn in chosen))
