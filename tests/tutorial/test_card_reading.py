"""The drill that plays tricks and takes them away. Its answers are held to the real deal."""

import re
from collections import Counter
from dataclasses import replace
from datetime import timedelta

import numpy as np
import pytest
from django.utils import timezone

from play.bots.policy import load
from play.bots.search.beliefs import likely_deals
from play.bots.search.lineup import CLUBS
from play.bots.sim.position import sim_seat
from play.engine import PRESETS, Rules
from play.variants.links import write_key
from play.wording.seats import seat_name
from tests.hands import ALL_RULES
from tests.pages import HTMX, press, soup, text, verdict
from tests.sweeps import sweep
from tests.tutorial.answering import a_wrong_answer, give
from tutorial.authoring.content_check import step_faults
from tutorial.course.card_reading import trick_by_trick
from tutorial.course.drills import deal_drill
from tutorial.models import Skill

SLUG = "read-the-cards"
ASK_ME = ".controls button"
KINDS = ("how many", "highest", "no trump", "probably")
TEN_POINT = PRESETS["ten-point"].rules


def kind_of(step):
    return next(kind for kind in KINDS if kind in step.ask)


def first_deal(kind, rules=TEN_POINT, level=3):
    deals = ((seed, deal_drill(SLUG, rules, seed, level)) for seed in range(60))
    return next((seed, step) for seed, step in deals if kind_of(step) == kind)


def has_shown_none(hand, seat):
    """Whether the seat has gone out, or played a plain card where any trump had to be played."""
    table = hand.table
    for trick in table.tricks:
        card = dict(trick.plays).get(seat)
        if card and not table.is_trump(card):
            must_trump = table.rules.follow == "must_trump" and card.suit is not trick.led
            if must_trump or trick.led is table.trump:
                return True
    return seat in table.out


def check_against_the_deal(step):
    exercise, kind = step.exercise, kind_of(step)
    hand, view, (answer,) = exercise.hand, exercise.view, exercise.solution()
    table = hand.table
    others = {seat_name(view, s): s for s in range(table.rules.players) if s != view.seat}
    out = {card for seat in others.values() for card in hand.held[seat]}
    out |= {*hand.stock} if "not seen" in step.ask else set()
    trumps = [card for card in table.trumps if card in out]
    if kind == "how many":
        assert answer == str(len(trumps))
    elif kind == "highest":
        assert answer.lower() == str(trumps[0]).lower()
    elif kind == "no trump":
        shown = [name for name, seat in others.items() if has_shown_none(hand, seat)]
        assert [answer] == (shown or ["Nobody"])
        assert not (shown and any(map(table.is_trump, hand.held[others[answer]])))
    else:
        (card,) = (card for card in hand.held[others[answer]] if f"the {card}?" in step.ask)
        deals = likely_deals(
            view, load(table.rules).quick, 400, np.random.default_rng(1), CLUBS
        ).deals
        held = deals.held[:, sim_seat(table, others[answer])]
        assert np.mean(held & deals.layout.mask((card,), table.trump) != 0) >= 0.75


@pytest.mark.parametrize("name", sweep(["ten-point", "random-0"], list(ALL_RULES)))
def test_every_answer_is_true_of_the_real_deal(name):
    for level in (1, 3) if len(name) % 2 else (2, 4):
        step = deal_drill(SLUG, ALL_RULES[name], len(name) + level, level)
        check_against_the_deal(step)
        assert list(step_faults(step)) == []
        assert trick_by_trick(step.exercise.view)[-1][-1].table == step.exercise.view.table


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("game", sweep(["ten-point"], ["ten-point", "classic"]))
def test_each_question_is_asked(game, kind):
    check_against_the_deal(first_deal(kind, PRESETS[game].rules)[1])


def test_the_first_level_has_fewer_tricks_and_fewer_questions_than_the_last():
    first, last = ([deal_drill(SLUG, TEN_POINT, n, level) for n in range(6)] for level in (1, 4))
    assert {kind_of(step) for step in first} == {"how many", "highest"} < {*map(kind_of, last)}
    assert max(len(step.exercise.view.table.tricks) for step in first) == 2
    assert max(len(step.exercise.view.table.tricks) for step in last) > 3


def address_of(seed, level=3):
    return f"/drills/{SLUG}/{seed}/?rules=ten-point&level={level}"


@pytest.mark.django_db
@pytest.mark.parametrize("kind", KINDS)
def test_without_scripts_the_tricks_are_on_one_page_and_the_question_on_the_next(client, kind):
    seed, step = first_deal(kind)
    view = step.exercise.view
    tricks = soup(client.get(address_of(seed)))
    shown = [tile["aria-label"] for tile in tricks.select("noscript .line .tile")]
    assert Counter(shown) == Counter(play.card.name for play in view.table.plays)
    assert step.ask not in text(tricks)

    question = press(client, tricks, ASK_ME)
    assert not question.select(".line, .laid, .tally, .out, .card.trump, template, #last-trick")
    assert not any(f'"{play.card.name}' in str(question) for play in view.table.plays)
    answered = give(client, question, step.exercise, step.exercise.solution())
    assert verdict(answered) == "right"
    assert len(answered.select(".line tbody tr")) == len(step.telling)


@pytest.mark.django_db
@pytest.mark.parametrize("kind", ["how many", "no trump"])
def test_the_questions_markup_is_the_same_whatever_was_played(client, monkeypatch, kind):
    def question():
        reply = client.post(address_of(seed), {"do": "ask"}, headers=HTMX)
        return re.sub(r'name="csrfmiddlewaretoken" value="\w+"', "", reply.text)

    seed, step = first_deal(kind)
    asked, view = question(), step.exercise.view
    monkeypatch.setattr(
        step.exercise, "view", replace(view, table=replace(view.table, tricks=(), out=()))
    )
    assert question() == asked


@pytest.mark.django_db
def test_the_frames_play_every_card_and_an_answer_replays_the_trick_that_tells(client):
    def said(**data):
        page = soup(client.post(address_of(seed), data, headers=HTMX))
        return [frame["data-say"] for frame in page.select("template")]

    seed, step = first_deal("no trump")
    (name,) = step.exercise.solution()
    assert len(said(do="play")) == len(step.exercise.view.table.turns_played)
    assert said(do="ask") == said(do="hint") == said(answer="junk") == []
    for answer in (name, a_wrong_answer(step.exercise)):
        replay = " ".join(said(answer=answer))
        assert f"{name} is out of trumps" in replay
        assert replay.count("the trick.") == 1


@pytest.mark.django_db
def test_it_grows_harder_with_right_answers_and_a_miss_comes_back(client):
    def answer(seed, is_right=True):
        """Answers a deal whose address names no level, and returns the level of the next."""
        page = press(client, soup(client.get(f"/drills/{SLUG}/{seed}/?rules={key}")), ASK_ME)
        exercise = deal_drill(
            SLUG, rules, seed, int(page.select_one("[name=level]")["value"])
        ).exercise
        given = exercise.solution() if is_right else a_wrong_answer(exercise)
        assert verdict(give(client, page, exercise, given)) == ("right" if is_right else "wrong")
        return int(client.get(f"/drills/{SLUG}/").url.rpartition("level=")[2])

    key = write_key(rules := Rules(target=15))
    assert [answer(seed) for seed in (0, 1, 1, 2)] == [1, 1, 1, 2]  # a deal counts once
    assert answer(3, is_right=False) == 1
    Skill.objects.update(due=timezone.now() - timedelta(minutes=1))
    back = client.get("/progress/review/").url
    assert back.startswith(f"/drills/{SLUG}/")
    assert key in back
    Skill.objects.update(rung=11)
    assert [answer(4), answer(5, is_right=False), answer(6, is_right=False)] == [4, 4, 3]


@pytest.mark.django_db
@pytest.mark.parametrize("level", ["0", "5", "x", "-1", "²"])
def test_a_level_that_does_not_exist(client, level):
    assert client.get(address_of(1, level)).status_code == 404
