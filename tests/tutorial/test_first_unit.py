"""The way to the first game, the page for tonight, and what earlier learners keep."""

import json
from importlib import import_module
from random import Random

import pytest
from django.apps import apps

from play.engine import PRESETS, Phase, Rules, score
from play.engine.families import MODELS, family_of
from play.models import Player, Seat
from play.playbook import playbook_for
from play.variants.links import write_key
from tests.hands import ALL_RULES, CASES, SOME_RULES, random_rules
from tests.pages import LEGAL_MOVE, press, soup, text, verdict
from tests.sweeps import sweep
from tests.tutorial.answering import give
from tutorial.course.lessons import course, units
from tutorial.course.progress import course_progress, next_lesson
from tutorial.models import StepDone

pytestmark = pytest.mark.django_db
RELEASED = json.loads((CASES / "first-unit-0.2.0.json").read_text(encoding="utf-8"))
"""By preset, the steps of each lesson as release 0.2.0 laid them out. 0.1.0 had only classic's."""


def test_at_most_40_exercises_are_planned_before_the_first_game_under_any_rules():
    rng = Random(0)
    for rules in (*ALL_RULES.values(), *(random_rules(rng) for _ in range(sweep(20, 200)))):
        lessons = units(rules)["first-game"].lessons
        planned = sum(len(each.planned("step") + each.planned("check")) for each in lessons)
        assert planned <= 40, rules


@pytest.mark.parametrize("game", sweep(["classic", "five-point"], [*MODELS.values(), "five-point"]))
def test_at_most_40_exercises_come_before_the_first_game(game):
    unit = units(PRESETS[game].rules)["first-game"]
    assert 25 <= sum(len(lesson.steps) for lesson in unit.lessons) + len(unit.questions) <= 40


@pytest.mark.parametrize("game", sweep(["smear"], PRESETS))
def test_the_units_time_is_that_of_its_lessons_and_its_check(client, game):
    leg = soup(client.get("/learn/", {"rules": game})).select_one("#first-game")
    total, *parts = (text(small) for small in leg.select("summary small, small.minutes"))
    assert text(leg.select_one("a.next small")) == "Start"  # the first hand, which takes 2
    assert len(parts) == len(units(PRESETS[game].rules)["first-game"].lessons)
    assert total == f"{2 + sum(int(part.split()[0]) for part in parts)} min"
    assert 25 <= int(total.split()[0]) <= 32  # "about half an hour"


@pytest.mark.parametrize("name", sweep(["classic", "call-partner"], SOME_RULES))
def test_the_first_hand_is_played_by_tapping_what_is_ringed(client, name):
    rules = ALL_RULES[name]
    page = soup(client.get("/learn/first-hand/", {"rules": write_key(rules)}))
    assert f"{rules.hands or rules.target} " in text(page.select_one(".teaching"))
    taps = 0
    while ringed := page.select("button.advised"):
        assert len(ringed) == 1
        assert not verdict(page)
        page, taps = press(client, page, "button.advised"), taps + 1
    assert 2 <= taps <= rules.hand_size + 3
    assert verdict(page) == "right"
    assert len(page.select(".summary .points tr")) == len(rules.points)
    assert StepDone.objects.get().lesson == "first-hand"


@pytest.mark.parametrize("game", sweep(["eleven", "ten-point"], PRESETS))
def test_the_first_hand_is_under_the_learners_rules_and_makes_its_bid(game):
    hands = course(PRESETS[game].rules)["first-hand"].steps[0].exercise.hands
    assert hands[0].table.rules == PRESETS[game].rules
    assert (hands[0].table.phase, hands[0].table.bids) == (Phase.AUCTION, ())
    assert score(hands[-1].table).made


def test_another_card_in_the_first_hand_keeps_the_place(client):
    page = press(client, soup(client.get("/learn/first-hand/")), 'button[value="3"]')
    page = press(client, page, 'button[value="8S"]')
    assert verdict(page) == "wrong"
    assert page.select_one("button.advised")["value"] == "AH"
    page = press(client, page, "button.advised")
    assert "(lowest trump) score 2 points for your side" in text(page.select_one(".feedback"))


@pytest.mark.parametrize("game", ["eleven", "connecticut"])
def test_a_position_that_was_written_for_classic_is_played_under_the_learners_rules(game):
    rules = PRESETS[game].rules
    steps = course(rules)["counting-points"].steps
    assert {step.exercise.view.table.rules for step in steps} == {rules}


@pytest.mark.parametrize("game", sweep(["classic", "ten-point"], PRESETS))
def test_whoever_finished_the_released_first_unit_has_only_the_new_lesson_to_do(game):
    rules, player = PRESETS[game].rules, Player.objects.create()
    StepDone.objects.bulk_create(
        StepDone(player=player, family=family_of(rules).value, lesson=lesson, step=step)
        for lesson, steps in RELEASED[game].items()
        for step in steps.split()
    )
    import_module("tutorial.migrations.0011_moved_steps").follow_the_steps(apps, None)
    progress = course_progress(player.pk, rules)
    on_the_rules = {slug for slug, entry in progress.items() if entry.lesson.follows_the_rules}
    finished = {slug for slug, entry in progress.items() if entry.is_finished}
    assert on_the_rules - finished == {"first-hand", "at-the-table"}
    assert next_lesson(progress).slug == "at-the-table"


@pytest.mark.parametrize("game", sweep(["classic"], ["classic", "ten-point", "smear"]))
def test_the_address_of_every_released_step_still_leads_to_its_lesson(client, game):
    for lesson, steps in RELEASED[game].items():
        reply = client.get(f"/learn/{lesson}/{len(steps.split())}/?rules={game}", follow=True)
        assert reply.status_code == 200
        assert reply.context["lesson"].slug == lesson


def test_a_lessons_end_has_the_next_step_and_one_thing_to_practice(client):
    page = soup(client.get("/learn/trumps/end/"))
    assert [text(each) for each in page.select("main a, main button")] == [
        "Next lesson: High, Low and Jack",
        "Deal me a hand",
    ]


@pytest.mark.parametrize(
    ("address", "selector"),
    [("/learn/", "#like-real-cards"), ("/learn/at-the-table/end/", ".deal-in")],
)
def test_the_last_step_before_a_real_table_is_a_hand_like_real_cards(client, address, selector):
    form = soup(client.get(address, {"rules": "smear"})).select_one(selector)
    fields = {field["name"]: field["value"] for field in form.select("input")}
    for _ in range(2):  # a double tap
        client.post(form.get("action", address), fields)
    seat = Seat.objects.get()
    assert (seat.has_real_cards, seat.game.is_practice) == (True, True)
    assert seat.game.rules == PRESETS["smear"].rules


def test_the_checks_result_deals_a_coached_game_and_leads_to_the_page_for_tonight(client):
    for number, (_, step) in enumerate(units()["first-game"].questions, 1):
        page = soup(client.get(f"/checks/first-game/{number}/"))
        give(client, page, step.exercise, step.exercise.solution())
    page = soup(client.get("/checks/first-game/"))
    assert page.select_one('main a[href^="/tonight/"]')
    for form in page.select(".milestone form, #like-real-cards") * 2:  # each is tapped twice
        client.post(form["action"], {each["name"]: each["value"] for each in form.select("input")})
    dealt = [(seat.game.is_practice, seat.is_coached) for seat in Seat.objects.all()]
    assert sorted(dealt) == [(False, True), (True, False)]


def test_the_steps_say_only_what_is_so_in_a_house_game():
    rules = Rules(players=5, sides="solo", jokers=2, trump_by="name", discard="choice", target=52)
    lessons = course(rules)

    def step(slug, step_id):
        return next(each for each in lessons[slug].steps if each.id == step_id)

    assert "below the jack of trumps" in step("extra-trumps", "joker-rank").text
    assert step("the-draw", "keep").then == "You may never discard a trump."
    assert "You had 51." in step("defending-past-21", "not-yet").text
    order = step("extra-trumps", "order").exercise
    trumps = filter(order.view.table.is_trump, order.view.cards)
    assert {order.grade((card.code,)).verdict for card in trumps} == {"right", "wrong"}


def test_each_card_that_scores_is_taught_with_its_worth():
    taught = course(PRESETS["ten-point"].rules)["scoring-cards"].steps[0].text
    assert "the little joker and the ten (1 point each), and the three (3 points)." in taught


def test_a_finished_game_leads_to_the_page_for_tonight_and_the_score_pad(client):
    key = write_key(PRESETS["classic"].rules.changed({"hands": "1"}))
    page = soup(client.post("/play/", {"rules": key}, follow=True))
    while not page.select("#result"):
        assert not page.select(".real-table")
        page = press(client, page, f'{LEGAL_MOVE}, button[value="deal"]')
    links = [link["href"] for link in page.select(".real-table a")]
    assert [link.partition("?")[0] for link in links] == ["/tonight/", "/pad/"]
    assert "highest total after 1 hand" in text(soup(client.get(links[0])).main)
    assert client.get(links[1]).status_code == 200


@pytest.mark.parametrize("name", sweep(["classic", "ten-point", "four-pairs"], ALL_RULES))
def test_the_page_for_tonight_has_its_five_parts_under_the_learners_rules(client, name):
    rules = ALL_RULES[name]
    page = soup(client.get("/tonight/", {"rules": write_key(rules)}))
    order, points, bidding, playing, host = map(text, page.select(".tonight-parts section"))
    assert f"from {rules.min_bid} to {rules.hand_points}" in order
    assert ("Discard." in order, "Call." in order) == (rules.has_exchange, rules.sides == "called")
    assert ("Game" in points) == any(point.name == "game" for point in rules.points)
    assert "Add up your best suit" in bidding
    starts = [line.name for line in playbook_for(rules).lines if line.is_start]
    assert all(name in playing for name in starts)
    assert len(starts) == 3 or name not in PRESETS
    assert ("joker" in host) == (rules.jokers == 2)


def test_at_the_table_has_only_the_customs_that_the_rules_raise():
    def tasks(game):
        steps = course(PRESETS[game].rules)["at-the-table"].steps
        return {step.id: step.exercise.solution() for step in steps}

    assert "jokers" not in tasks("classic")
    assert tasks("classic")["pile"] == ("Face down in a pile",)
    assert tasks("ten-point")["pile"] == ("In front of me",)
    assert tasks("ten-point")["jokers"] == ("Ask before the deal",)
    assert tasks("ten-point-smear")["jokers"] == ("The last played",)


def test_the_glossary_has_the_words_heard_at_that_table(client):
    def heard(game):
        page = soup(client.get("/glossary/", {"rules": game}))
        return {text(term) for term in page.select("#heard + dl dt")}

    assert {"Pitcher", "Jick", "Trey", "Boss", "Renege"} <= heard("ten-point")
    assert "Jick" not in heard("cutthroat-3")
