"""The page of a player's progress, and the list of their games."""

from copy import copy
from datetime import timedelta
from uuid import uuid4

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from play.engine import PRESETS, Rules
from play.engine.families import family_of
from play.models import DealSet, SavedGame, Seat
from tests.hands import RECORD
from tests.pages import press, soup, text
from tests.pitchsite.visits import PUZZLES, solve
from tests.tutorial.standing.rows import add_hands
from tutorial.course.lessons import course
from tutorial.models import (
    CheckAnswer,
    HandReview,
    Mistake,
    PlayedHand,
    PracticeDay,
    PuzzleAttempt,
    Review,
    StepDone,
)
from tutorial.views.charts import Scale, level_chart, points, rating_chart

pytestmark = pytest.mark.django_db


@pytest.fixture
def player(client):
    client.post("/rules/classic/mine/")
    return client.session["player"]


def test_a_stranger_has_no_level(client):
    page = soup(client.get("/progress/"))
    assert not page.select("[data-level], [data-leak], [data-pending]")
    assert "Not known yet" in text(page.main)


def test_the_level_is_set_among_the_bots_and_its_leak_leads_somewhere(client, player):
    add_hands(player, 40, habit="passing", cost=3.0)
    page = soup(client.get("/progress/"))
    level = page.select_one("[data-level]")
    assert level["data-level"] == "Newcomer"
    assert "give up 3.00 points a hand" in text(level)
    assert [text(name) for name in level.select("dt")] == ["Club", "Graduate", "Beginner", "You"]
    widths = [float(bar["width"].rstrip("%")) for bar in level.select("rect")]
    assert widths == sorted(set(widths))
    (leak,) = page.select("[data-leak]")
    assert leak["data-leak"] == "bidding"
    _, lesson, practice = (link["href"] for link in leak.select("a"))
    assert [client.get(to, follow=True).status_code for to in (lesson, practice)] == [200, 200]
    assert len(page.select(".plot circle")) == 2


def test_hands_in_another_family_lead_to_their_own_level(client, player):
    add_hands(player, 6, family=family_of(PRESETS["ten-point"].rules).value, cost=0)
    page = soup(client.get("/progress/"))
    assert not page.select("[data-level]")
    other = page.select_one('.level-card a[href="/progress/?rules=ten-point"]')
    assert soup(client.get(other["href"])).select("[data-level]")


def test_the_page_says_that_hands_wait_until_its_loads_have_judged_them(
    client, player, monkeypatch
):
    def judge_one(player, family):
        PlayedHand.objects.filter(pk=PlayedHand.objects.filter(cost=None)[0].pk).update(cost=0)

    add_hands(player, 3, cost=None)
    monkeypatch.setattr("tutorial.views.progress.judge_pending", judge_one)
    loads = [soup(client.get("/progress/")).select("[data-pending]") for _ in range(3)]
    assert [[note["data-pending"] for note in notes] for notes in loads] == [["2"], ["1"], []]


@pytest.mark.parametrize("address", ["/", "/learn/tricks/1/", "/puzzles/9/", "/no-such-page/"])
def test_it_is_one_tap_from_a_page(client, address):
    assert soup(client.get(address)).select('.masthead > a[href="/progress/"]')


def test_a_lesson_is_marked_as_not_done_in_this_family_for_this_player(client, player):
    lesson, other = course(Rules())["tricks"], Client()
    for number in range(1, len(lesson.steps) + 1):
        client.post(f"/learn/tricks/{number}/", {"do": "solution"})
    for visitor, address in (
        (client, "/learn/tricks/1/?rules=smear"),
        (client, "/learn/trumps/1/"),
        (other, "/learn/tricks/1/"),
    ):
        visitor.post(address, {"do": "solution"})
    for step in lesson.checks:
        CheckAnswer.objects.create(player_id=player, lesson="tricks", step=step.id, is_right=True)
    page = soup(client.get("/progress/"))
    assert text(page.select_one('[href="#course"]')).startswith("2 of")  # with the preview
    for _ in range(2):
        after = press(client, page, ".lesson-done button")
        assert text(after.select_one('[href="#course"]')).startswith("1 of")
    assert (StepDone.objects.count(), CheckAnswer.objects.count()) == (3, 0)


def test_entered_hands_are_listed_among_the_games_by_date(client):
    one = client.post("/analyze/", {"record": RECORD}).url
    game = client.post("/play/").url
    two = client.post("/analyze/", {"record": f"{RECORD}\n{RECORD}"}).url
    rows = soup(client.get("/history/")).select(".rows a")
    assert [row["href"] for row in rows] == [two, game, one]
    assert text(rows[0].strong) == "Entered: 2 hands"
    assert not soup(Client().get("/history/")).select(".rows a")


def test_a_set_of_deals_is_listed_by_its_name_and_leads_to_its_page(client):
    client.post("/deals/daily/")
    (row,) = soup(client.get("/history/")).select(".rows a")
    assert text(row.strong) == "Daily deals: Classic Pitch"
    assert "0 of 5 deals played" in text(row)
    assert row["href"] == DealSet.objects.get().get_absolute_url()
    assert "Your set of deals is waiting" in text(soup(client.get("/")).select_one(".resume"))


def add_history(player, size):
    """Adds this many games, entered hands, attempts, mistakes, judged hands and days."""
    game, first = SavedGame.objects.first(), PracticeDay.objects.count()
    games = [copy(game) for _ in range(size)]
    for each in games:
        each.pk = uuid4()
    SavedGame.objects.bulk_create(games)
    bids = [["2", True, False]]
    Seat.objects.bulk_create(Seat(game=g, number=2, player_id=player, own_bids=bids) for g in games)
    reviews = Review.objects.bulk_create(Review(player_id=player, seat=2) for _ in range(size))
    HandReview.objects.bulk_create(HandReview(review=r, number=1, record=RECORD) for r in reviews)
    now, numbers = timezone.now(), range(first, first + size)
    result = {"right_first_time": True, "solved": True, "change": 0, "rating": 900, "deviation": 90}
    rows = {
        PuzzleAttempt: lambda n: {"puzzle": 5000 + n, **result},
        Mistake: lambda n: {"key": n, "due": now},
        PracticeDay: lambda n: {"day": now.date() - timedelta(n)},
    }
    for model, fields in rows.items():
        model.objects.bulk_create(model(player_id=player, **fields(n)) for n in numbers)
    add_hands(player, size)


def test_no_pages_queries_grow_with_ten_times_the_history(client, player):
    def queries(*addresses):
        counts = []
        for address in addresses:
            with CaptureQueriesContext(connection) as sent:
                assert client.get(address).status_code == 200
            counts.append(len(sent))
        return counts

    client.post("/play/")
    solve(client, PUZZLES[0])
    task = client.post("/today/?rules=smear").url
    pages = ("/", "/today/", "/today/?rules=smear", task, "/progress/", "/history/")
    add_history(player, 25)
    before = queries(*pages)
    add_history(player, 225)
    assert queries(*pages) == before
    listed = [soup(client.get(f"/history/?page={n}")).select(".rows a") for n in (1, 2)]
    assert len({row["href"] for rows in listed for row in rows}) == 40


@pytest.mark.parametrize("ratings", [[1000, 1000], [1000, 1130, 870], range(400, 2400, 40)])
def test_a_point_is_as_high_as_the_axis_says(ratings):
    chart = rating_chart(ratings)
    (bottom, at_bottom), *_, (top, at_top) = chart.up.marks
    assert (at_bottom, at_top) == (100, 0)
    read = [int(top) - (int(top) - int(bottom)) * y / 100 for _, y in chart.points]
    assert read == pytest.approx(list(ratings), abs=2)
    assert len(chart.up.marks) <= 6 >= len(chart.across.marks)


def test_a_cost_below_zero_is_drawn_and_written_as_one():
    assert [points(cost) for cost in (-0.25, -0.001, 0.5)] == ["−0.25", "0.00", "0.50"]
    scale = Scale.over([-1, 3])
    assert [scale.bar("", cost)[2:] for cost in (-1, 3)] == [(0, 25), (25, 75)]
    assert [mark for mark, _ in level_chart([-0.1, 0.2], 20).up.marks][:2] == ["−0.1", "0.0"]
