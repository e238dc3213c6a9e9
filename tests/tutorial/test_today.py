"""The day's session, taken through its own pages."""

from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from random import Random
from unittest.mock import patch

import pytest
from django.test import Client
from django.urls import get_resolver
from django.utils import timezone

from play.engine import PRESETS, Rules
from play.models import Player, SavedGame, Variant
from play.variants.links import write_key
from tests.pages import HTMX, LEGAL_MOVE, press, soup, text, verdict
from tests.pitchsite.visits import PUZZLES, data_of, sign_in, sign_up, solve
from tests.tutorial.standing.rows import add_hands
from tutorial.course.drills import DRILLS
from tutorial.course.lessons import course
from tutorial.course.progress import finish_step, lesson_progress
from tutorial.models import (
    DailySession,
    Mistake,
    PracticeDay,
    PuzzleAttempt,
    Skill,
    StaffLesson,
    StaffPuzzle,
    StepDone,
)
from tutorial.today.days import PRACTICE_PAGES
from tutorial.today.planning import plan_for
from tutorial.today.sessions import sitting_of

pytestmark = pytest.mark.django_db
CLASSIC = Rules()
NOON = datetime(2027, 3, 10, 12, tzinfo=UTC)
GO, SKIP, NEXT = "main .gold", '[name="skip"]', ".controls a.primary"
PREVIEW, TRICKS = list(course(CLASSIC).values())[:2]


@pytest.fixture(autouse=True)
def at(monkeypatch):
    """Sets the time, which starts at noon UTC."""
    monkeypatch.setattr("tutorial.today.planning.rng", Random(7))

    def at(**later):
        monkeypatch.setattr(timezone, "now", lambda: NOON + timedelta(**later))

    at()
    return at


@pytest.fixture
def player(client):
    """Someone who has just begun the course."""
    client.post("/rules/classic/mine/")
    client.post(f"/learn/{PREVIEW.slug}/1/", {"do": "solution"})
    return client.session["player"]


def get(client, address):
    return soup(client.get(address, follow=True))


def start(client, address="/today/"):
    return press(client, get(client, address), GO)


def titles(page):
    return [text(title) for title in page.select(".stops strong")]


def labels(page):
    return [text(label) for label in page.select(".stops small")]


def practiced(page):
    return [day["data-day"] for day in page.select("[data-practiced]")]


def give_up(client, page):
    """Asks for a task's solution, and follows Next."""
    shown = soup(client.post(page.select_one("form.exercise")["action"], {"do": "solution"}))
    return get(client, shown.select_one(NEXT)["href"])


def make_due(player, *names, **fields):
    for place, name in enumerate(names):
        due = NOON - timedelta(days=len(names) - place)
        Skill.objects.create(player_id=player, name=name, due=due, **fields)


def add_mistake(player, puzzle=PUZZLES[0]):
    position = {"position": puzzle.position, "working": puzzle.working, "key": puzzle.id}
    return Mistake.objects.create(player_id=player, due=NOON, **position)


def finish(player, lesson, rules=CLASSIC):
    entry = lesson_progress(player, rules, lesson)
    for step in lesson.steps:
        finish_step(player, entry, step.id)


def skip_to_the_hand(client):
    page = get(client, DailySession.objects.get().get_absolute_url())
    while "Deal the hand" not in text(page):
        page = press(client, page, SKIP)
    return page


@pytest.mark.parametrize(
    "game",
    [
        "classic",
        *(pytest.param(game, marks=pytest.mark.thorough) for game in ("ten-point", "call-partner")),
    ],
)
def test_a_session_leads_from_the_home_page_to_its_end(client, player, game):
    client.post(f"/rules/{game}/mine/")
    make_due(player, "name-trump", "count-game")
    add_mistake(player)
    done = StepDone.objects.count()
    (button,) = get(client, "/").select(".gold, .button.primary:not(noscript *)")
    plan = get(client, button["href"])
    assert (titles(plan)[0], titles(plan)[-1]) == ("Revisit", "Play a hand")
    page, asked = press(client, plan, GO), []
    while not page.select("form.game"):
        assert page.address.startswith("/today/")
        if page.select("form.exercise"):
            asked.append(text(page.h1))
            page = give_up(client, page)
        else:
            page = press(client, page, GO)
    assert asked[0] == "From your game"
    assert asked[1].startswith("Puzzle ")
    assert asked[2] == DRILLS["count-game"].title
    assert asked.count(TRICKS.title) == len(course(PRESETS[game].rules)[TRICKS.slug].steps)
    assert StepDone.objects.count() - done >= asked.count(TRICKS.title) > 0
    assert SavedGame.objects.get().lesson == StepDone.objects.latest("pk").lesson
    assert SavedGame.objects.get().rules == PRESETS[game].rules
    assert not get(client, "/").select(".resume")

    while not page.select("#result"):
        page = press(client, page, LEGAL_MOVE)
    end = get(client, page.select_one(".onward .gold")["href"])
    assert text(end.h1) == "That is all for today"
    assert set(labels(end)) == {"Done"}
    assert text(get(client, "/today/").h1) == text(get(client, "/").h1) == text(end.h1)


@pytest.mark.thorough
def test_a_right_answer_counts_as_it_does_on_its_own_page(client, player):
    make_due(player, "name-trump")
    mistake = add_mistake(player)
    page = press(client, start(client), f'[value="{PUZZLES[0].working["right"][0]}"]')
    assert verdict(page) == "right"
    mistake.refresh_from_db()
    assert mistake.due is None
    page = get(client, page.select_one(NEXT)["href"])
    shown = soup(client.post(page.address, {"do": "solution"}))
    assert text(page.h1) == f"Puzzle {PuzzleAttempt.objects.get().puzzle}"
    study = get(client, shown.find("a", string="Study it")["href"])
    assert get(client, study.select_one(".masthead .aside")["href"]).select(".stops")


def test_a_newcomer_is_offered_the_course_and_reading_stores_nothing(client):
    assert text(get(client, "/").select_one(".hero .gold")) == "Start learning"
    assert titles(get(client, "/today/"))[0] == f"Lesson: {PREVIEW.title}"
    assert not Player.objects.exists()
    client.post("/pad/", {"name-0": "Ada"})
    assert text(get(client, "/").select_one(".hero .gold")) == "Start learning"


def test_someone_who_practiced_before_days_were_noted_is_welcomed_back(client):
    client.post("/play/")
    assert get(client, "/").select_one(".hero .gold")["href"] == "/today/"


def test_it_is_resumed_in_another_browser_and_a_second_tap_starts_nothing(client, player):
    sign_up(client)
    first = start(client)
    assert start(client).address == soup(client.post("/today/", follow=True)).address
    second = give_up(client, first)
    give_up(client, first)  # after Back
    other = Client()
    sign_in(other)
    assert "Continue" in text(get(other, "/").select_one(".hero .gold"))
    assert start(other).address == second.address != first.address
    assert get(other, second.address.removesuffix("2/") + "5/").address == second.address
    assert get(Client(), second.address).address == "/today/"


def test_skipping_twice_skips_one_part_and_dealing_twice_deals_one_hand(client, player):
    start(client)
    page = get(client, "/today/")
    for _ in range(2):
        assert labels(press(client, page, SKIP)).count("Skipped") == 1
    page = skip_to_the_hand(client)
    table = press(client, page, GO)
    assert press(client, page, GO).address == table.address
    assert get(client, table.select_one("a.back")["href"]).select(".stops")
    client.post(f"{table.address}abandon/")
    assert labels(get(client, "/today/"))[-1] == "Skipped"


@pytest.mark.thorough
@pytest.mark.parametrize("due", [0, 1, 22])
def test_a_plan_takes_about_ten_minutes_at_every_point_in_the_course(player, due):
    for puzzle in PUZZLES[:due]:
        add_mistake(player, puzzle)
    variant, lessons = Variant.objects.get(slug="classic"), list(course(CLASSIC).values())[1:]
    for lesson in (*lessons, None):
        parts = plan_for(player, variant).parts
        assert 7 <= sum(part.minutes for part in parts) <= 13, lesson
        assert (parts[0].title == "Revisit") == bool(due)
        if lesson:
            assert f"Lesson: {lesson.title}" in [part.title for part in parts]
            rows = (StepDone(player_id=player, lesson=lesson.slug, step=s.id) for s in lesson.steps)
            StepDone.objects.bulk_create(rows)


def test_the_worst_leak_takes_turns_with_the_course(client, player, at):
    add_hands(player, 30, habit="passing")
    leak = get(client, "/progress/").select_one("[data-leak]")
    lesson = course(CLASSIC)[leak.select("a")[1]["href"].split("/")[2]]
    plan = get(client, "/today/")
    assert f"Lesson: {lesson.title}" in titles(plan)
    assert "You passed" in text(plan.select_one(".stops"))
    finish(player, lesson)
    assert "Passing good hands" in titles(get(client, "/today/"))
    start(client)
    press(client, skip_to_the_hand(client), SKIP)
    at(days=1)
    assert "You passed" not in text(get(client, "/today/").select_one(".stops"))


def test_someone_who_already_plays_is_not_taught_what_a_trick_is(client, player):
    StepDone.objects.all().delete()
    add_hands(player, 12, cost=0)
    strategy = next(each for each in course(CLASSIC).values() if not each.follows_the_rules)
    assert f"Lesson: {strategy.title}" in titles(get(client, "/today/"))


@patch.dict(DRILLS)  # which, unlike monkeypatch, puts them back in their order
def test_what_is_withdrawn_is_left_out(client, player):
    make_due(player, "count-game", "a-drill-that-has-gone")
    mistake = add_mistake(player)
    page = start(client)
    mistake.delete()
    del DRILLS["count-game"]
    sent = client.post(page.address, {"do": "solution"}, headers=HTMX)
    page = get(client, sent["HX-Redirect"])
    assert "withdrawn" in text(page.select_one(".messages"))
    assert labels(page)[0] == "Skipped"


def add_ungradable_mistake(player, monkeypatch):
    """Adds the longest overdue mistake, which the grader refuses when it is first opened."""
    monkeypatch.setattr("tutorial.exercises.standards.MOST_WORK", 0)
    due = NOON - timedelta(days=9)
    Mistake.objects.create(player_id=player, due=due, position=PUZZLES[0].position, key="close")


def test_a_mistake_that_cannot_be_graded_gives_way_to_the_next(client, player, monkeypatch):
    make_due(player, "count-game", "trick-winner", "bid-or-pass", "how-high")
    add_ungradable_mistake(player, monkeypatch)
    client.post("/today/")
    spare = add_mistake(player)
    page = start(client)
    assert (text(page.h1), page.select(".messages li")) == ("From your game", [])
    assert sitting_of(player).tasks[0].name == str(spare.key)
    give_up(client, page)
    sitting = sitting_of(player)
    assert (sitting.place, sitting.tasks[0].is_skipped) == (1, False)


def test_a_mistake_that_cannot_be_graded_is_not_called_withdrawn(client, player, monkeypatch):
    add_ungradable_mistake(player, monkeypatch)
    assert text(start(client).select_one(".messages")).startswith("We could not grade a position")


def test_the_card_reading_drill_is_asked_when_it_is_due(client, player):
    make_due(player, "read-the-cards")
    page = start(client)
    assert text(page.h1) == "Read the cards"
    asked = press(client, page, '[name="do"][value="play"]')
    assert asked.select_one("form.exercise")["action"] == page.address
    option = asked.select_one('button[name="answer"]')
    client.post(page.address, {"answer": option["value"] if option else "5", "level": "1"})
    skill = Skill.objects.get(name="read-the-cards")
    assert (skill.tried, skill.due > NOON) == (1, True)
    assert labels(give_up(client, asked))[0] == "Done"


def test_a_withdrawn_puzzle_is_left_out_and_rates_nothing(client, player, monkeypatch):
    fields = {"record": PUZZLES[0].position, "working": PUZZLES[0].working, "estimate": 900}
    staffs = StaffPuzzle.objects.create(is_published=True, themes=["name-trump"], **fields)
    monkeypatch.setattr("tutorial.views.puzzles.next_puzzle", lambda *args: staffs.number)
    make_due(player, "name-trump")
    page = start(client)
    StaffPuzzle.objects.update(is_published=False)
    assert "withdrawn" in client.post(page.address, {"do": "solution"}, follow=True).text
    assert not PuzzleAttempt.objects.exists()


def test_a_withdrawn_lesson_is_left_out_and_its_hand_is_any_hand(client, player, monkeypatch):
    monkeypatch.setattr("tutorial.today.planning._lessons_to_do", only_the_last)
    lesson = StaffLesson.objects.create(
        title="Ours", variant=Variant.objects.get(slug="classic"), is_published=True
    )
    step = {"task": "best move", "record": PUZZLES[0].position, "working": PUZZLES[0].working}
    for _ in range(2):
        lesson.steps.create(**step)
    page = start(client)
    assert text(page.h1) == "Ours"
    lesson.delete()
    page = get(client, page.address)
    assert len(page.select(".messages li")) == 1
    assert press(client, skip_to_the_hand(client), GO).select("form.game")
    assert SavedGame.objects.get().lesson == ""


def only_the_last(progress, has_played):
    return iter(list(progress.values())[-1:])


def test_steps_done_elsewhere_since_are_not_asked_again(client, player):
    page = start(client)
    finish(player, TRICKS)
    assert labels(get(client, page.address))[0] == "Done"


@pytest.mark.thorough
def test_it_keeps_its_rules_when_the_player_changes_game(client, player):
    task = start(client)
    client.post("/rules/smear/mine/")
    assert get(client, task.address).select_one("[data-rules]")["data-rules"] == "classic"
    plan = get(client, "/today/")
    assert get(client, plan.select_one(".callout a")["href"]).select(SKIP)
    assert press(client, plan, GO).select_one("[data-rules]")["data-rules"] == "smear"
    done = StepDone.objects.count()
    assert client.post(task.address, {"do": "solution"}).url == "/today/"
    assert StepDone.objects.count() == done


def test_it_keeps_its_rules_when_staff_change_the_game(client, player):
    task = start(client)
    Variant.objects.filter(slug="classic").update(options=replace(CLASSIC, target=15).options())
    assert get(client, task.address).select_one("[data-rules]")["data-rules"] == write_key(CLASSIC)


def test_a_drill_comes_back_under_the_rules_of_its_miss(client, player):
    make_due(player, "trick-winner", missed_under=write_key(PRESETS["smear"].rules))
    assert start(client).select_one("[data-rules]")["data-rules"] == "smear"


def test_a_session_outlasts_midnight_but_not_the_night(client, player, at):
    at(hours=11, minutes=58)
    page = give_up(client, start(client))
    at(hours=12, minutes=2)
    assert start(client).address == page.address
    give_up(client, page)
    assert practiced(get(client, "/")) == ["2027-03-10", "2027-03-11"]
    at(hours=20)
    assert text(get(client, "/today/").select_one(GO)) == "Start"
    start(client)
    assert DailySession.objects.get().day == date(2027, 3, 11)


@pytest.mark.parametrize(
    ("cookie", "day"),
    [("-480", "09"), ("345", "10"), ("", "10"), ("99999", "10"), ("Mars/Olympus", "10")],
)
def test_a_day_goes_by_the_browsers_clock(client, at, cookie, day):
    at(hours=-9)
    client.cookies["pitch_clock"] = cookie
    solve(client, PUZZLES[0])
    del client.cookies["pitch_clock"]  # Safari drops a script's cookie after a week
    page = get(client, "/today/")
    assert practiced(page) == [page.select_one(".days [aria-current]")["data-day"]]
    assert practiced(page) == [f"2027-03-{day}"]


def test_the_clock_can_be_set_without_a_script(client, at):
    at(hours=-9)
    page = get(client, "/today/")
    assert text(page.select_one("#offset [selected]")) == "Wednesday, 3:00 a.m."
    evening = page.find("option", string=lambda label: "Tuesday, 9:00 p.m." in label)["value"]
    press(client, page, ".clock button", offset=evening)
    solve(client, PUZZLES[0])
    assert PracticeDay.objects.get().day == date(2027, 3, 9)


def test_the_days_shown_start_at_the_week_of_the_first_and_stop_at_four(client, player):
    for ago, shown in ((6, 7), (7, 14), (27, 28), (28, 28)):
        PracticeDay.objects.create(player_id=player, day=NOON.date() - timedelta(ago))
        assert len(get(client, "/today/").select(".days li")) == shown
    assert "on 4 days" in text(get(client, "/today/").main)


def test_each_page_that_counts_as_practice_exists():
    assert set(get_resolver().reverse_dict) >= PRACTICE_PAGES


@pytest.mark.thorough
@pytest.mark.parametrize(("guests_day", "kept"), [(-1, 0), (0, 2), (1, 2)])
def test_signing_in_joins_the_days_and_keeps_the_later_or_further_session(
    client, at, guests_day, kept
):
    sign_up(client)
    solve(client, PUZZLES[0])
    start(client)
    at(days=guests_day)
    guest = Client()
    guest.post(f"/learn/{PREVIEW.slug}/1/", {"do": "solution"})
    give_up(guest, give_up(guest, start(guest)))
    sign_in(guest)
    assert sitting_of(client.session["player"]).place == kept
    data = data_of(client)
    assert [session["place"] for session in data["daily_sessions"]] == [kept]
    days = {str(NOON.date() + timedelta(later)) for later in (0, guests_day)}
    assert sorted(row["day"] for row in data["practice_days"]) == sorted(days)
