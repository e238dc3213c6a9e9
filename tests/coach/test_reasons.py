"""The reasons as they are given: on a real valuation, and for every puzzle and lesson."""

from collections import Counter
from random import Random

import pytest

from play.coach import knowledge, verdicts
from play.coach.claims import asides, deductions, rates, ties
from play.coach.claims.base import Against, Idea, figures_in, worded
from play.coach.figures import Figures
from play.coach.reasons import case_against, case_for_an_answer
from play.coach.themes import BIDDING_THEMES, NO_THEME, THEMES
from play.coach.trick_reasons import certainty, doubt
from play.coach.turns import turns_of
from play.coach.verdict_reasons import (
    LONGEST_REASON,
    Rivals,
    about_a_tie,
    explain,
    for_a_right_answer,
    for_a_wrong_answer,
    likeliest_fault,
)
from play.coach.verdicts import Grade, judge
from play.engine import Phase, Record, Suit, read_card, read_move
from play.engine.record.values import read_rules
from play.playbook import playbook_for
from play.wording.cards import holding
from tests.coach.oracle import IDEAS, Dealt, Unseen
from tests.coach.test_claims import check, check_words
from tests.hands import ALL_RULES, FAMILIES, random_play, view_after
from tests.sweeps import sweep
from tutorial.course.lessons import course
from tutorial.exercises.kinds.best import Best
from tutorial.puzzles.bank import shipped

CALLED = read_rules("call-partner deal=6")
ALL_DEALT = read_rules("call-partner deal=6 removed_ranks=4,5,6,7,8,9")


def measured(view, **points):
    """Figures for some moves. Each after the first costs more, and takes the points as given."""
    rules = view.table.rules
    return {
        read_move(rules, word.lstrip("_")): Figures(1.2 * bool(n), 0, 0, 0, 50, taken)
        for n, (word, taken) in enumerate(points.items())
    }


def why_right(*position):
    return worded(for_a_right_answer(*position))


def why_wrong(*position):
    return worded(for_a_wrong_answer(*position))


def reasons_in(view, **points):
    figures = measured(view, **points)
    best, other = figures
    return why_right(view, best, other, figures), why_wrong(view, other, best, figures)


@pytest.fixture
def on_few_deals(monkeypatch):
    """The figures are rough, but the words must fit them all the same."""
    monkeypatch.setattr(verdicts, "FEWEST", 16)
    monkeypatch.setattr(verdicts, "MOST", 16)
    yield
    verdicts._first_look.cache_clear()


@pytest.mark.parametrize("name", sweep(FAMILIES, [*FAMILIES, "open-draw", "four-pairs", "rounds"]))
def test_a_verdicts_claims_are_true(name, on_few_deals):
    rng, rules, met = Random(name), ALL_RULES[name], Counter()
    *_, hand = random_play(rules, rng)
    turns = [turn for turn in turns_of(Record.of(hand)) if turn.view]
    for turn in (turns[0], *rng.sample(turns, min(4, len(turns)))):
        verdict = judge(turn.view, turn.choice)
        world = Dealt(turn.before, rng)
        check_words(world.at(verdict.claims[0].facts.table.trump), verdict.reason, met)
        assert len(verdict.reason) <= LONGEST_REASON
        assert verdict.theme or verdict.grade is Grade.FINE
        if verdict.theme not in ("", NO_THEME):
            assert verdict.theme in THEMES
            assert (verdict.theme in BIDDING_THEMES) == (turn.view.table.phase is Phase.AUCTION)
        for claim in verdict.claims:
            if not isinstance(claim, deductions.LikelyHolds | deductions.LikelyOut):
                check(world, claim, met)
            if isinstance(claim, rates.MakeRates):
                made = (verdict.values[bid] for bid in claim.rates)
                assert any(
                    all(
                        round(100 * v.makes.get(b, v.made or 0)) == r
                        for b, r in claim.rates.items()
                    )
                    for v in made
                )
            if isinstance(claim, rates.Margin) and verdict.cost:
                assert claim.size == pytest.approx(verdict.cost, abs=0.011)
    assert met


@pytest.mark.thorough
def test_every_reason_in_the_bank_and_the_lessons_separates_the_two_moves(monkeypatch):
    monkeypatch.setattr(knowledge, "chance_of_any", lambda *asked: 1)  # the longest reasons
    steps = (step for lesson in course().values() for step in (*lesson.steps, *lesson.checks))
    puzzles = list(shipped().values())[:: sweep(5, 1)]
    exercises = [each.exercise for each in (*steps, *puzzles)]
    named = Counter()
    for exercise in (each for each in exercises if isinstance(each, Best)):
        view, figures, right = exercise.view, exercise.figures, exercise.right
        unseen = Unseen(view)
        cases = [case_for_an_answer(view, move, exercise.tempting, figures) for move in right]
        cases += (case_against(view, m, right[0], figures) for m in figures if m not in right)
        for case in cases:
            claims = (claim.idea if isinstance(claim, Against) else claim for claim in case)
            idea = next((claim for claim in claims if isinstance(claim, Idea)), None)
            named[bool(idea)] += 1
            if idea:
                world, is_true = unseen.at(idea.facts.table.trump), IDEAS[type(idea)]
                assert (idea.move in right, idea.other in right) == (True, False)
                assert is_true(world, idea, idea.move), worded(case)
                assert not is_true(world, idea, idea.other), worded(case)
            else:
                assert isinstance(case[-1], rates.Gap)
        for move in figures:
            assert len(exercise.judge(move).reason) <= LONGEST_REASON
    assert named[False] < named[True] / 100


def test_a_sacrifice_is_named():
    view = view_after("pass pass", "3D 2H QH 8C 4D 5H", scores=(18, 20))
    figures = {
        4: Figures(0, 7, 11, 79, 9, []),
        2: Figures(1.6, 0, 83, 0, 0, []),
        0: Figures(1.5, 0, 82, 0, 82, []),
    }
    assert why_right(view, 4, 0, figures).startswith("This is a sacrifice.")
    assert "a bid of 2 is too low to stand in the way. A sacrifice" in why_wrong(
        view, 2, 4, figures
    )


def test_a_bid_for_the_score_says_what_is_usual():
    view = view_after("pass pass 3", "2C 3C 6D 3H 8S 5S", scores=(19, 14))
    figures = {3: Figures(0, 0, 0, 100, 50, []), 0: Figures(1, 0, 70, 0, 70, [])}
    assert why_right(view, 3, 0, figures).endswith("At a level score, a pass would be usual.")


def test_a_card_is_blamed_only_on_what_would_not_beat_the_right_one():
    view = view_after("3 pass pass 3 7C 2C", "QC 8C 4C JD JH 3H", dealer=0)
    _, wrong = reasons_in(view, QC=[0, 60, 0, 0], _8C=[0, 30, 0, 0])
    assert wrong.startswith("After the 8♣, West could win the 2♣ (Low) with the J♣, 10♣ or 9♣.")


def test_a_reason_says_what_is_known_then_the_plan_then_the_card_and_keeps_its_figure_apart():
    view = view_after("3 pass pass pass AH", "KC 4C 7D 8D 5S 6S")
    figures = measured(view, _4C=[0] * 4, KC=[0] * 4)
    claims = for_a_right_answer(view, *figures, figures)
    assert worded(claims) == (
        "You cannot beat North's A♥. Keep the K♣ (3 toward Game) off this trick, and play the 4♣. "
        f"That is the playbook's “{playbook_for(view.table.rules).pick(view).line.name}”."
    )
    assert figures_in(claims) == "On average the 4♣ is about 1.2 points better than the K♣."


def test_a_figure_stays_in_the_reason_where_no_idea_tells_the_cards_apart():
    view = view_after("3 pass pass pass AH", "4C 4D 7D 8D 5S 6S")
    figures = measured(view, _4C=[0, 0, 0, 60], _4D=[0, 0, 0, 30])
    claims = for_a_right_answer(view, *figures, figures)
    assert "We take Game on 60% of deals (30% with the 4♦)." in worded(claims)
    assert not figures_in(claims)


def test_a_sacrifice_and_an_exception_to_the_playbook_are_owned_up_to():
    view = view_after("3 pass pass pass KC 5S 7S", "QC 2C 9S 6S 8S 4D")
    pick = playbook_for(view.table.rules).pick(view)
    assert pick.cards == (read_card("2C"),)
    right, wrong = reasons_in(view, _2C=[0, 0, 31, 0], QC=[0, 10, 0, 0])
    assert "Keep the Q♣, which may catch the J♣ (1 point) later, and give up the 2♣ (Low)." in right
    assert wrong.startswith("That spends the Q♣")
    assert "exception" not in right + wrong
    exception = f"This is an exception to the playbook's “{pick.line.name}”, which picks the 2♣."
    for reason in reasons_in(view, QC=[0, 60, 0, 0], _2C=[0] * 4):
        assert reason.endswith(exception)


def test_a_hint_sets_a_move_against_the_playbooks_card():
    view = view_after("3 pass pass pass AH 2H 3H 4H TD 5D 6D", "9H 8H 7D KC 4S")
    seven, eight, nine = map(read_card, ("7D", "8H", "9H"))
    assert likeliest_fault(view, seven, [nine, eight]) == eight
    claims = explain(view, seven, eight, measured(view, _7D=[0] * 4, _8H=[0] * 4))
    assert [c.card for c in claims if isinstance(c, asides.NotByThePlaybook)] == [eight]


def test_a_defender_is_told_that_the_called_card_is_still_to_fall():
    view = view_after("5 p p p p hearts AH 5H", "KH 3H 2C 3C TC QC", ALL_DEALT, dealer=4)
    right, wrong = reasons_in(view, KH=[90] * 8, _3H=[10] * 8)
    assert right.startswith("The called A♥ is still to fall")
    assert wrong.startswith("The called A♥ is still to fall")
    assert "fight for" not in right.lower()
    assert "give up the 3♥ (3 points)" in reasons_in(view, _3H=[90] * 8, KH=[10] * 8)[0].lower()


def test_rates_side_by_side_come_from_the_same_deals():
    view = view_after("", "AS KS 7S 4C 2C 5D")
    figures = {
        2: Figures(0, 0, 0, 20, 60, [], [[2, 60], [3, 40], [4, 5]]),
        3: Figures(1, 0, 0, 70, 70, [], [[2, 90], [3, 70], [4, 9]]),
    }
    assert "2 makes on 60% of deals and 3 on 40%." in why_right(view, 2, 3, figures)


@pytest.mark.parametrize(
    ("cards", "is_undecided", "said"),
    [
        ("4C 5D", False, "You cannot beat North's A♥. Give no point away: play the 4♣ or 5♦."),
        ("4C KD", False, "“Throw small”. The K♦ does about as well: so few card points seldom"),
        ("4C TD", False, "The 10♦ would only give more away."),
        ("4C TD", True, "close call between the 4♣ and 10♦. To keep the 10♦ (10 toward Game) off"),
    ],
)
def test_a_tie_says_why_or_owns_up(cards, is_undecided, said):
    lead = "9H" if is_undecided else "AH"  # partner may yet beat the nine
    view = view_after(f"3 pass pass pass {lead}", f"{cards} 7S 8S 9S 6S")
    move, rival = map(read_card, cards.split())
    figures = dict.fromkeys((move, rival), Figures(0, 0, 0, 0, 50, [0, 30, 30, 40]))
    claims = about_a_tie(view, move, Rivals([rival]), figures)
    assert said in worded(claims)
    assert any(isinstance(claim, ties.Undecided) for claim in claims) == is_undecided


def test_equals_are_no_part_of_a_close_call():
    view = view_after("3 pass pass pass 9H", "5C 4C TD 8S 9S 6S")
    figures = measured(view, _4C=[0] * 4, _5C=[0] * 4, TD=[0] * 4)
    four, five, ten = figures
    assert "The 4♣ and 5♣ are equals" in worded(about_a_tie(view, four, Rivals([five]), figures))
    both = worded(about_a_tie(view, four, Rivals([five, ten]), figures))
    assert "It is a close call between the 4♣ and 10♦." in both


@pytest.mark.parametrize(("kept_home", "is_said"), [(10, True), (40, False)])
def test_a_sacrifice_says_when_the_card_was_lost_anyway(kept_home, is_said):
    view = view_after("3 pass pass pass AC", "JC QC 9S 6S 8S 4D")
    right, _ = reasons_in(view, JC=[0, 0, 0, 60], QC=[0, 0, kept_home, 0])
    assert ("The J♣ would likely be lost anyway." in right) == is_said


def test_one_defender_feeds_another_where_each_plays_alone():
    view = view_after("3 pass pass AC 7H 5S JD QD", "TD JS 2D 8D 4H", read_rules("cutthroat-3"), 2)
    right, wrong = reasons_in(view, TD=[0] * 4, _2D=[0] * 4)
    assert "Put points out of the bidder's reach, and give up the 10♦" in right
    assert wrong.startswith("North has lost this trick")


def test_a_gap_that_is_only_unsure_is_not_called_a_tie():
    view = view_after("3 pass pass pass AH", "4C 5D 7S 8S 9S 6S")
    figures = measured(view, _4C=[0, 30, 30, 40], _5D=[0, 30, 30, 40])
    move, rival = figures
    assert "It is a close call" in worded(about_a_tie(view, move, Rivals([rival]), figures))


def test_an_exercise_and_a_hint_agree_that_the_called_card_wins_the_first_trick():
    view = view_after("5 p p p p hearts AH", "KH 3H 2C 3C TC QC", ALL_DEALT, dealer=4)
    after = view.after(read_card("3H"))
    right, _ = reasons_in(view, _3H=[90] * 8, KH=[10] * 8)
    assert doubt(after) is None
    assert certainty(after) == "Your partner must play the called A♥, which no opponent beats."
    assert right.startswith("Your partner must play the called A♥")


def test_a_seat_that_has_not_shown_its_side_is_no_friend():
    view = view_after("5 p p p p hearts AH 5H", "KH 3H 6C 7C 8C 9C", CALLED, dealer=4)
    assert [view.knows_side_of(seat) for seat in range(5)] == [True, True, False, False, False]
    assert (view.is_known_opponent(0), view.is_known_friend(2)) == (True, False)
    assert "whose side is not yet known" in doubt(view.after(read_card("KH")))
    bidder = view_after("5 p p p p hearts AH", "KH 3H 6C 7C 8C 9C", CALLED, dealer=4)
    assert not any(map(bidder.is_known_opponent, range(5)))
    holder = view_after("5 p p p p hearts AH 5H", "AH 3H 6C 7C 8C 9C", CALLED, dealer=4)
    assert [holder.is_known_opponent(seat) for seat in range(5)] == [False, False, True, True, True]


@pytest.mark.parametrize(
    ("rules", "cards", "said"),
    [
        ("ten-point", "AH 7H JD joker1", "A-7 with the J♦ and big joker"),
        ("ten-point", "AH joker1 joker2", "A with both jokers"),
        ("ten-point-smear", "AS joker2", "only a joker"),
    ],
)
def test_jokers_in_a_holding(rules, cards, said):
    rules = read_rules(rules)
    view = view_after("", cards, rules)
    view = type(view)(view.table, view.seat, tuple(map(rules.as_printed, view.cards)))
    assert holding(view, Suit.HEARTS) == said
