"""The table never gives a step's answer, and its help comes back afterward."""

import re
from copy import copy
from dataclasses import replace

import pytest

from play.engine import PRESETS, Phase
from play.table.help import Help
from tests.pages import press, soup, text, verdict
from tests.tutorial.answering import CHECK, a_wrong_answer, give
from tutorial.authoring.content_check import course_faults
from tutorial.authoring.giveaway_check import giveaway_faults
from tutorial.course.drills import DRILLS, deal_drill
from tutorial.course.lessons import CLASSIC, Lesson, course, read_content, units
from tutorial.exercises.kinds import pick
from tutorial.puzzles.bank import shipped
from tutorial.puzzles.prompts import pose

pytestmark = pytest.mark.django_db
TEN_POINT = PRESETS["ten-point"].rules
GOLD = ".card.trump, .tile.trump"


def undeclared(step):
    """Copies a step as if its task had declared that no help gives it away."""
    exercise = copy(step.exercise)
    exercise.giveaways, exercise.hides = Help.NONE, frozenset()
    return replace(step, exercise=exercise, help=Help.ALL)


def opened(client, slug, step_id):
    steps = course(TEN_POINT)[slug].steps
    number = [step.id for step in steps].index(step_id)
    return soup(client.get(f"/learn/{slug}/{number + 1}/?rules=ten-point")), steps[number].exercise


def test_the_content_check_fails_on_a_task_that_declares_too_little(monkeypatch):
    def faults():
        return "".join(course_faults([Lesson("tricks", read_content("lessons/tricks"), CLASSIC)]))

    assert "can be passed" not in faults()
    monkeypatch.setitem(pick.CARD_TASKS, "legal", pick.Task(pick.legal, Help.NONE))
    assert "It can be passed by tapping whatever is not gray." in faults()


@pytest.mark.thorough
def test_each_way_of_cribbing_is_caught_where_nothing_is_declared():
    games = (CLASSIC, TEN_POINT, PRESETS["call-partner"].rules)
    steps = [
        s for game in games for each in course(game).values() for s in each.steps + each.checks
    ]
    found = "".join(fault for step in steps for fault in giveaway_faults(undeclared(step)))
    assert {
        "ticking what is gold",
        "ticking what is not gold",
        "tapping whatever is not gray",
        "tapping whatever is gold",
        "tapping the first card that is not gray",
        "tapping the first bid that is not gray",
        "picking what glows",
        "reading the points row",
        "copying the points row",
        "counting what is gold",
    } <= set(re.findall(r"passed by (.*?)\.", found))


def test_a_puzzle_on_the_call_does_not_gray_the_way_to_its_answer():
    puzzles = shipped("call-partner").values()
    calls = [pose(each) for each in puzzles if each.exercise.view.table.phase is Phase.CALL]
    assert any(list(giveaway_faults(undeclared(step))) for step in calls)
    assert not any(list(giveaway_faults(step)) for step in calls)


def test_words_may_not_point_at_help_that_is_off():
    step = deal_drill("legal-cards", CLASSIC, 1)
    assert not list(giveaway_faults(replace(step, hint="Look for the gold corners.")))
    [fault] = giveaway_faults(replace(step, text="Gold cards are trumps."))
    assert 'It says "gold" before the answer' in fault


@pytest.mark.parametrize("slug", DRILLS)
def test_no_drill_can_be_passed_from_the_marks(slug):
    for rules in (CLASSIC, TEN_POINT):
        for seed in range(4):
            assert not list(giveaway_faults(deal_drill(slug, rules, seed)))


def test_trumps_are_unmarked_until_the_hint_is_taken_or_the_answer_is_right(client):
    page, exercise = opened(client, "extra-trumps", "off-card")
    assert "trump" not in str(page.select_one(".hand"))
    assert "are trump" in text(page.select_one(".trump-suit"))
    assert give(client, page, exercise, exercise.solution()).select(GOLD)
    page = give(client, page, exercise, a_wrong_answer(exercise))
    assert "trump" not in str(page.select_one(".hand"))
    page = press(client, page, "button.help")
    assert len(page.select('.hand [aria-label$=", trump"]')) == len(exercise.solution())
    assert give(client, page, exercise, a_wrong_answer(exercise)).select(GOLD)


def test_a_check_has_no_help_until_its_one_answer_is_in_but_the_points_for_a_score(client):
    marks = f"{GOLD}, .barred, .calls [aria-disabled], .laid.best, .card-values"
    slug, unit = next(iter(units(TEN_POINT).items()))
    helped, with_points = 0, set()
    for number, (_, step) in enumerate(unit.questions, 1):
        page = soup(client.get(f"/checks/{slug}/{number}/?rules=ten-point"))
        assert not page.select(marks)
        if page.select(".tally"):
            with_points.add(step.ask)
        page = give(client, page, step.exercise, a_wrong_answer(step.exercise))
        helped += bool(page.select(marks))
    assert helped > len(unit.questions) / 2
    assert with_points == {"What is our total after this hand?", "Is the game over?"}


def test_the_learner_can_throw_the_off_jack_away_and_is_told(client):
    page, exercise = opened(client, "the-discard", "throw")
    assert not page.select(f"{GOLD}, .hand [checked]")
    trump = exercise.view.table.trump
    thrown = [c.code for c in exercise.view.cards if c.suit is not trump and not c.is_joker]
    page = press(client, page, CHECK, answer=thrown)
    assert verdict(page) == "wrong"
    said = page.select_one(".feedback")["data-say"]
    assert f"You threw a trump away. The jack of {trump.sister.plural} is a trump here" in said
    assert said.endswith("It scores 1 point.")
