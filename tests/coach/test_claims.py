"""Each kind of claim, held to the real deal under every set of rules.

The figures are made up, so that every kind comes up whatever the bots would choose.
"""

import re
from collections import Counter
from functools import cache
from itertools import permutations, product
from random import Random
from unittest.mock import patch

import pytest

from play.coach import knowledge, reasons
from play.coach.claims import asides, rates, ties
from play.coach.claims.base import Against, Claim, Idea, worded
from play.coach.figures import Figures
from play.coach.reasons import facts_for, ideas_for
from play.coach.trick_reasons import doubt
from play.coach.verdict_reasons import (
    LONGEST_REASON,
    Rivals,
    about_a_tie,
    explain,
    for_a_wrong_answer,
)
from play.engine import PASS, Hand, Phase, Word
from tests.coach.oracle import IDEAS, OTHERS, PHRASES, Dealt
from tests.hands import ALL_RULES, SOME_RULES
from tests.sweeps import sweep

VARIED = ["classic", "call-partner", "open-draw", "cutthroat-3"]
FEWEST_HANDS, MOST_HANDS = sweep(2, 6), 40
PAIRS = 5
"""Of moves in each position: every idea that separates them is tried."""
NEEDS = {
    r"\bGame\b|card point": lambda rules, names: "game" in names,
    r"\bLow\b": lambda rules, names: "low" in names,
    r"\bHigh\b": lambda rules, names: "high" in names,
    r"\bJack\b": lambda rules, names: "J" in names,
    r"partner|teammate|\b[Ww]e\b|[Yy]our side": lambda rules, names: rules.sides != "solo",
    r"joker": lambda rules, names: rules.jokers,
    r"(big|little) joker": lambda rules, names: not rules.jokers_look_alike,
}
GARBLED = re.compile(
    r"(?i)\b(\w+) \1\b|  |(?-i:None)\b|\.\.|the (both|either|a) |(first|second) joker|\(\)"
)


def positions(rules, rng):
    """One hand at random, but with bids as low and calls as high as a real table's."""
    scores = [rng.randrange(rules.target) for _ in range(rules.columns)]
    hand = Hand.deal(rules, rng.randrange(rules.players), scores, rng)
    while not hand.table.is_over:
        if hand.table.phase is Phase.DRAW:
            hand = hand.play(*hand.draws(rng))
            continue
        moves, exchange = hand.view(hand.table.turn).legal_moves, hand.table.exchange
        if moves[1:] and not (exchange and exchange.is_mid_turn):
            yield hand
        if hand.table.phase is Phase.AUCTION:
            moves = moves[:2]
        elif hand.table.phase is Phase.CALL:
            moves = moves[:3]
        hand = hand.play(
            Word.KEEP if Word.KEEP in moves and rng.random() < 0.5 else rng.choice(moves)
        )


def some_discards(view, rng):
    thrown = set()
    while (move := rng.choice(view.legal_moves)) is not Word.KEEP:
        thrown.add(move)
        view = view.after(move)
    return frozenset(thrown)


def made_up(view, choices, rng):
    rules, figures = view.table.rules, {}
    shares = rng.choice([None, None, None, [0, 100], [0, 100], [30, 70]])
    alike = shares and [rng.choice(shares) for _ in rules.points]
    can_end = rng.random() < 0.3
    for choice in choices:
        wins, loses = (rng.randrange(50) * can_end for _ in range(2))
        points = alike or [rng.randrange(101) for _ in rules.points]
        stands, made, makes = 0, 50 if alike else rng.randrange(101), []
        if isinstance(choice, int) and choice != PASS:
            stands = 100 * choice // rules.top_bid * (choice > rules.min_bid)
            falling = sorted((rng.randrange(101) for _ in rules.bids[1:]), reverse=True)
            makes = list(zip(rules.bids[1:], falling, strict=True)) if stands else []
            made = dict(makes).get(choice, 0)
        figures[choice] = Figures(
            0 if alike else rng.random() / 4, wins, loses, stands, made, points, makes
        )
    return figures


def check_words(world, words, met):
    assert not GARBLED.search(words), words
    assert re.fullmatch(r"[A-Z].*\.", words), words
    for pattern, applies in NEEDS.items():
        assert applies(world.rules, world.names) or not re.search(pattern, words), words
    for pattern, is_true in PHRASES.items():
        for found in re.finditer(pattern, words):
            assert is_true(world, *found.groups()), words
            met[pattern] += 1


def check(world, claim, met):
    world, words = world.at(claim.facts.table.trump), claim.words()
    check_words(world, words, met)
    kind = type(claim := claim.idea if isinstance(claim, Against | ties.Leaning) else claim)
    met[kind] += 1
    if isinstance(claim, Idea):
        assert IDEAS[kind](world, claim, claim.move), words
        if world.rules.sides != "called":  # only the real deal has the sides
            unseen = world.unseen.at(claim.facts.table.trump)
            assert not IDEAS[kind](unseen, claim, claim.other), words
    elif kind in OTHERS:
        assert OTHERS[kind](world, claim), words


def check_position(hand, rng, met):
    world = Dealt(hand, rng)
    view, phase = world.view, hand.table.phase
    choices = list(view.legal_moves)
    if phase is Phase.DISCARD:
        choices = list(dict.fromkeys(some_discards(view, rng) for _ in range(3)))
    if not choices[1:]:
        return
    figures, pairs = made_up(view, choices, rng), list(permutations(choices, 2))
    rng.shuffle(pairs)
    for move, other in pairs[:PAIRS]:
        facts = facts_for(view, move, other)
        for idea in ideas_for(facts, move, other, figures):
            check(world, idea, met)
            check_words(world.at(facts.table.trump), idea.against(), met)
    for move, other in pairs[:1]:
        rivals = [choice for choice in choices if choice not in (move, other)][:1]
        for claims in (
            explain(view, move, other, figures, Rivals(rivals)),
            about_a_tie(view, move, Rivals([other], rng.choice([[], [other]])), figures),
            for_a_wrong_answer(view, other, move, figures),
        ):
            assert len(worded(claims)) <= LONGEST_REASON
            for claim in claims:
                check(world, claim, met)
        if phase is Phase.PLAY and not doubt(view.after(move)):
            assert world.is_sure(move)


def second_sight(hand, rng):
    """Beliefs that know the deal or know nothing. test_deductions.py tries the real ones."""
    knows = rng.random() < 0.5
    return lambda view, lineup, seat, cards: bool({*cards} & {*hand.held[seat]}) if knows else 0.5


@cache
def claims_met(name, number=0):
    rng, met = Random(f"{name} {number}"), Counter()
    for hand in positions(ALL_RULES[name], rng):
        with patch.object(knowledge, "chance_of_any", second_sight(hand, rng)):
            check_position(hand, rng, met)
    return met


def kinds_of(base):
    return {kind for child in base.__subclasses__() for kind in (child, *kinds_of(child))}


@pytest.mark.parametrize("name", SOME_RULES)
def test_every_claim_is_true_of_the_real_deal(name):
    assert claims_met(name)


@pytest.mark.thorough
def test_every_kind_of_claim_comes_up_and_is_true():
    missing = {*IDEAS, *OTHERS, *PHRASES}
    for number, name in product(range(MOST_HANDS), VARIED):
        missing -= claims_met(name, number).keys()
        if not missing and number >= FEWEST_HANDS:
            break
    assert not missing


def test_every_kind_of_claim_has_an_oracle():
    assert {kind for kinds in reasons.IDEAS.values() for kind in kinds} == IDEAS.keys()
    told = {kind for kind in kinds_of(Claim) if not issubclass(kind, Idea)} - {Against, rates.Gap}
    told.remove(ties.Leaning)  # it is checked as the idea that it holds
    # These say nothing of the cards. test_reasons.py holds them to the valuation and the lessons.
    assert told - OTHERS.keys() == {
        rates.MakeRates,
        rates.Margin,
        rates.NoMargin,
        ties.SameResult,
        ties.Undecided,
        ties.AsGood,
        asides.NotTheUsualAdvice,
        asides.UsualAtALevelScore,
        asides.AllButWon,
    }
