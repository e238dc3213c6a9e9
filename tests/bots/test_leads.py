"""A call is valued with the lead that suits it, and not with the one that Club would make."""

from random import Random

import numpy as np
import pytest

from play.bots import value_moves
from play.bots.search import leads, rollouts
from play.bots.search.work import Look
from play.bots.valuation import value_choices
from play.coach.verdicts import advise, judge
from play.engine import PRESETS, Record, read_card, read_record
from tests.benchmarks.agreement import on_turn, position_for, trial
from tests.hands import CASES
from tutorial.exercises.kinds.best import Best

HAND = read_record((CASES / "call-the-three.txt").read_text()).hand()
VIEW = on_turn(HAND)
ACE, KING, THREE = map(read_card, ("AS", "KS", "3S"))


def test_calling_the_three_is_worth_what_the_coach_says_one_move_later():
    call = value_choices(VIEW, [THREE], 600, seed=0)[THREE]
    later = advise(on_turn(HAND.play(THREE)))
    lead = later.values[later.best]
    the_three = HAND.table.rules.points[-1]
    assert call.lead == later.best == ACE
    assert call.points[the_three] == lead.points[the_three] == 1
    assert call.made == pytest.approx(lead.made, abs=0.05)


def test_the_verdict_on_a_call_is_the_gap_between_the_best_leads():
    after_king, after_three = (value_moves(on_turn(HAND.play(c)), 600)[0] for c in (KING, THREE))
    verdict = judge(VIEW, THREE)
    assert verdict.values[THREE].made == pytest.approx(after_three.made, abs=0.1)
    gap = after_king.win_chance - after_three.win_chance
    assert verdict.chance_lost == pytest.approx(gap, rel=0.35)


def test_each_call_has_its_own_lead_and_no_other_move_has_one():
    values = {value.move: value for value in value_moves(VIEW, 100)}
    assert values[KING].lead != values[THREE].lead
    assert all(value.lead in VIEW.after(call).legal_moves for call, value in values.items())
    assert {value.lead for value in value_moves(VIEW.after(KING), 2)} == {None}


def test_a_lead_is_chosen_on_other_deals_than_those_that_value_it(monkeypatch):
    dealt, likely_deals = [], rollouts.likely_deals

    def noting(*args):
        sample = likely_deals(*args)
        dealt.append(set(map(tuple, sample.deals.held.tolist())))
        return sample

    monkeypatch.setattr(rollouts, "likely_deals", noting)
    value_choices(VIEW, [THREE], 40, seed=0)
    for_the_lead, for_the_call = dealt
    assert min(len(for_the_lead), len(for_the_call)) > 30  # a likely deal may be copied
    assert not for_the_lead & for_the_call


def test_the_price_of_a_look_at_calls_covers_their_leads(monkeypatch):
    tried = []

    def noting(view, samples, *rest):
        tried.extend(samples.values())
        return rollouts.try_lines(view, samples, *rest)

    monkeypatch.setattr(leads, "try_lines", noting)
    look = Look.at(VIEW, (KING, THREE), 100)
    value_choices(VIEW, look.choices, look.samples, seed=0)
    assert look.work == pytest.approx(look.prices.work([100, 100]) + look.prices.work(tried))


@pytest.mark.thorough
def test_the_deal_that_beats_a_call_is_played_with_that_calls_lead():
    exercise = Best(Record.of(HAND), "move")
    assert exercise.refutation(THREE).bad.moves[:2] == (THREE, ACE)
    assert exercise.best_lead in VIEW.after(exercise.right[0]).legal_moves


@pytest.mark.thorough
def test_twelve_calls_of_the_three_with_the_ace_in_hand_agree_with_the_next_move():
    rng, gaps = Random(1), []
    while len(gaps) < 12:
        if hand := position_for("call", PRESETS["call-partner"].rules, rng):
            trumps, cards = hand.table.trumps, on_turn(hand).cards
            three = next(card for card in trumps if card.face == "3")
            if trumps[0] in cards and three not in cards:
                gaps.append(trial(hand, three, rng).gap)
    assert abs(np.mean(gaps)) < 5
