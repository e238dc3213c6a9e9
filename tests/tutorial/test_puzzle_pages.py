import re
from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise
from random import Random

import pytest
from django.test import Client
from django.utils import timezone

from play.engine import Rules, read_record
from play.models import Player
from play.variants.links import write_key
from tests.hands import reshuffled
from tests.pages import HTMX, press, soup, text, verdict
from tests.tutorial.answering import a_wrong_answer, give
from tutorial.course.drills import DRILLS, deal_drill
from tutorial.models import Mistake, PuzzleAttempt, PuzzleRating, PuzzleReport, Skill, StaffPuzzle
from tutorial.puzzles.bank import in_rotation, shipped
from tutorial.puzzles.picking import daily_puzzle, listings
from tutorial.puzzles.ratings import Rating
from tutorial.puzzles.skills import practice

pytestmark = pytest.mark.django_db


def on_theme(theme, is_open=False):
    return [p for p in in_rotation() if p.themes[0] == theme and p.is_open == is_open]


TABLE, OPEN = on_theme("save-low")[0], on_theme("save-low", is_open=True)[0]


def attempt(client, puzzle, is_right, query=""):
    exercise = puzzle.exercise
    answer = exercise.solution() if is_right else a_wrong_answer(exercise)
    return give(client, soup(client.get(f"/puzzles/{puzzle.id}/{query}")), exercise, answer)


def served(client, address):
    return shipped()[int(client.get(address).url.split("/")[2])]


def travel(monkeypatch, **later):
    then = timezone.now() + timedelta(**later)
    monkeypatch.setattr(timezone, "now", lambda: then)


@pytest.mark.parametrize("puzzle", [p for p in shipped().values() if not p.is_open][::40])
def test_the_page_is_the_same_whatever_the_answer_and_the_hidden_cards(client, puzzle, monkeypatch):
    def source():
        return re.sub(r'"\w{64}"', "", client.get(f"/puzzles/{puzzle.id}/").text)

    before = source()
    later = {"then": puzzle.working["then"]} if puzzle.goal == "plan" else {}  # it counts the moves
    blind = replace(puzzle, themes=["win-game"], rating=1, working={"right": [], **later})
    blind.exercise.hand = reshuffled(read_record(puzzle.position).hand(), 2, Random(1))
    monkeypatch.setitem(shipped(), puzzle.id, blind)
    assert source() == before
    assert not Player.objects.exists()


def test_a_wrong_move_is_beaten_trick_by_trick_and_then_the_best_one_is_played(client):
    page = attempt(client, TABLE, is_right=False)
    assert "We take Low on" in text(page.select_one('[data-verdict="wrong"]'))
    assert not page.select(".felt.open")
    page, captions = press(client, page, '[name="watch"]'), []
    assert len(page.select(".felt.open .tiles")) == 3
    while True:
        captions.append(text(page.select_one(".feedback")))
        if not page.select('.primary[name="watch"]'):
            break
        page = press(client, page, '.primary[name="watch"]')
    tricks_left = 6 - len(TABLE.exercise.view.table.tricks)
    assert len(captions) == 2 * (1 + tricks_left)
    assert "Low" not in captions[tricks_left]
    assert "Low" in captions[-1]
    page = press(client, page, '[value="retry"]')
    assert verdict(give(client, page, TABLE.exercise, TABLE.exercise.solution())) == "right"


def test_a_wrong_card_in_an_open_hand_is_shown_how_it_is_beaten(client):
    page = attempt(client, OPEN, is_right=False)
    assert "which is Low" in text(page.select_one('[data-verdict="wrong"]'))
    assert page.select(".line tbody tr")
    assert press(client, page, '[name="watch"]', headers=HTMX).find("template")
    assert "The only way to start" in text(attempt(client, OPEN, is_right=True))


def test_only_the_first_attempt_is_rated(client):
    page = attempt(client, TABLE, is_right=False)
    first = PuzzleAttempt.objects.get()
    assert first.rating < Rating().rating
    assert f"{first.rating:.0f} (−{-first.change})" in text(page.select_one(".rated"))
    assert PuzzleRating.objects.get().rating > TABLE.rating

    assert not attempt(client, TABLE, is_right=True).select(".rated")
    again = PuzzleAttempt.objects.get()
    assert (again.rating, again.solved, again.right_first_time) == (first.rating, True, False)
    assert "solved 1 of" in text(soup(client.get("/puzzles/")))


def test_a_retired_puzzle_keeps_its_link_and_its_attempts_but_is_not_served(client, monkeypatch):
    attempt(client, TABLE, is_right=False)
    kept, count = PuzzleAttempt.objects.values().get(), len(listings())
    today = daily_puzzle(date(2026, 1, 1))
    for number in {TABLE.id, today}:
        monkeypatch.setitem(shipped(), number, replace(shipped()[number], is_retired=True))
    assert "retired" in text(soup(client.get(f"/puzzles/{TABLE.id}/")))
    assert verdict(attempt(Client(), TABLE, is_right=True)) == "right"
    assert PuzzleAttempt.objects.values().get() == kept
    assert len(listings()) == count - len({TABLE.id, today})
    assert today not in {daily_puzzle(date(2026, 1, 1) + timedelta(n)) for n in range(count)}


@pytest.mark.parametrize(
    "data", [{"do": "solution"}, {"do": "hint"}, {"watch": f"{TABLE.working['tempting']} 0"}]
)
def test_help_counts_as_a_miss(client, data):
    client.post(f"/puzzles/{TABLE.id}/", data)
    assert not PuzzleAttempt.objects.get().solved


def test_a_card_that_may_not_be_played_says_why_and_is_no_attempt(client):
    puzzle = next(p for p in on_theme("save-low") if len(p.working["facts"]) == 2)
    view = puzzle.exercise.view
    barred = next(card for card in view.cards if card not in view.legal_cards)
    page = soup(client.post(f"/puzzles/{puzzle.id}/", {"move": barred.code}))
    assert "were led" in text(page.select_one(".feedback"))
    assert not verdict(page)
    assert not PuzzleAttempt.objects.exists()


def test_the_rating_follows_glickos_formula():
    rated = Rating(1500, 200).after(Rating(1400, 30), has_won=True)
    assert rated == pytest.approx((1563.4, 175.2), abs=0.1)


def test_the_next_puzzle_is_new_and_near_the_rating(client):
    seen = []
    for _ in range(12):
        rating = PuzzleAttempt.objects.order_by("id").last() or Rating()
        seen.append(served(client, "/puzzles/next/"))
        assert abs(seen[-1].rating - rating.rating) < 120
        assert verdict(attempt(client, seen[-1], is_right=True)) == "right"
    assert len({puzzle.id for puzzle in seen}) == len(seen)
    assert all(a.themes[0] != b.themes[0] for a, b in pairwise(seen))
    assert seen[-1].rating > seen[0].rating + 300


def test_practice_by_theme_stays_on_it_and_never_runs_out(client, monkeypatch):
    few = {puzzle.id: puzzle for puzzle in on_theme("name-trump")[:2]}
    monkeypatch.setattr("tutorial.puzzles.selection.in_rotation", lambda _: [*few.values(), TABLE])
    address, seen = "/puzzles/next/?theme=name-trump", []
    for _ in range(4):
        seen.append(served(client, address).id)
        page = attempt(client, few[seen[-1]], True, "?on=name-trump")
        assert page.select_one(".controls .primary")["href"] == address
    assert set(seen[:2]) == few.keys()


def test_the_daily_puzzle_is_everyones_and_changes_each_day(client):
    assert client.get("/puzzles/daily/").url == Client().get("/puzzles/daily/").url
    assert len({daily_puzzle(date(2027, 1, 1) + timedelta(n)) for n in range(200)}) == 200


def test_a_missed_skill_returns_as_new_positions_at_growing_gaps(client, monkeypatch):
    attempt(client, TABLE, is_right=False)
    assert client.get("/progress/review/").url == "/progress/"
    seen, gaps = {TABLE.id}, []
    for _ in range(3):
        gaps.append(Skill.objects.get(name="save-low").due - timezone.now())
        travel(monkeypatch, seconds=gaps[-1].total_seconds() + 1)
        assert "1 due" in text(soup(client.get("/puzzles/")))
        assert "save-low" in served(client, "/puzzles/next/").themes
        puzzle = served(client, "/progress/review/")
        assert "save-low" in puzzle.themes
        assert puzzle.id not in seen
        seen.add(puzzle.id)
        page = attempt(client, puzzle, True, "?on=review")
        assert page.select_one(".controls .primary")["href"] == "/progress/review/"
    assert gaps[0] < timedelta(hours=1) < gaps[1] < gaps[2]


def test_a_missed_drill_returns_too(client, monkeypatch):
    client.post("/drills/count-game/1/", {"answer": "999"})
    travel(monkeypatch, hours=1)
    page = client.get("/progress/review/", follow=True)
    assert re.match(r"/drills/count-game/\d{2,}/", page.redirect_chain[-1][0])


@pytest.mark.parametrize("key", ["ten-point", write_key(Rules().changed({"target": "15"}))])
def test_a_missed_drill_keeps_its_rules(client, monkeypatch, key):
    page = soup(client.post(f"/drills/count-game/1/?rules={key}", {"answer": "999"}))
    drills = soup(client.get(page.select_one("a.back")["href"]))
    assert drills.select_one("#rules [selected]")["value"] == key

    travel(monkeypatch, hours=1)
    in_classic = deal_drill("count-game", Rules(), 2).exercise.solution()
    assert verdict(soup(client.post("/drills/count-game/2/", {"answer": in_classic}))) == "right"
    assert f"rules={key}&" in client.get("/progress/review/").url


def test_everything_that_is_coming_back_is_listed(client):
    attempt(client, TABLE, False)
    player, tomorrow = Player.objects.get(), timezone.now() + timedelta(days=1)
    for drill in DRILLS:
        practice(player.pk, [drill], False)
    Mistake.objects.create(player=player, due=tomorrow)
    listed = soup(client.get("/progress/")).select(".sentences li")
    assert len(listed) == len(DRILLS) + 2
    assert text(listed[-1]).startswith("1 position from your games, in 23")


def test_a_deleted_puzzle_no_longer_counts(client):
    fields = {"record": TABLE.position, "themes": TABLE.themes, "working": TABLE.working}
    staffs = StaffPuzzle.objects.create(is_published=True, estimate=900, **fields)
    for puzzle in (TABLE, replace(TABLE, id=staffs.number)):
        attempt(client, puzzle, True)
    for count in (2, 1):
        assert f"solved {count} of" in text(soup(client.get("/puzzles/")))
        assert f"{count} of {count} right first time" in text(soup(client.get("/progress/")))
        StaffPuzzle.objects.all().delete()


def test_the_progress_page(client):
    assert not soup(client.get("/progress/")).select(".chart")
    for theme, is_right in (("name-trump", True), ("opening-lead", False)):
        for puzzle in on_theme(theme)[:3]:
            attempt(client, puzzle, is_right)
    page = soup(client.get("/progress/"))
    assert text(page.select_one("#rating")) == f"{PuzzleAttempt.objects.latest('id').rating:.0f}"
    heights = [float(point.split(",")[1]) for point in page.polyline["points"].split()]
    assert heights[0] > heights[3] < heights[6]
    ranked = {text(h): text(h.find_next("strong")) for h in page.select("h3:has(+ .rows)")}
    assert ranked == {"Strongest themes": "Name trump", "Weakest themes": "The opening lead"}


def test_an_answer_takes_as_many_queries_after_many_attempts(client, django_assert_num_queries):
    puzzles = on_theme("name-trump")
    attempt(client, puzzles[0], is_right=True)
    for before in (puzzles[1:2], puzzles[2:22]):
        for puzzle in before[:-1]:
            attempt(client, puzzle, is_right=True)
        with django_assert_num_queries(17):
            client.post(f"/puzzles/{before[-1].id}/", {"move": before[-1].working["right"][0]})


def test_a_report_reaches_the_admin_as_text(client, admin_client):
    link = soup(client.get("/puzzles/7/")).find("a", string="This looks wrong")
    form = soup(client.get(link["href"]))
    for _ in range(2):
        page = press(client, form, ".questions button", note="<script>No</script>")
    assert "Thank you" in text(page)
    assert PuzzleReport.objects.get().puzzle == 7
    listing = soup(admin_client.get("/admin/tutorial/puzzlereport/")).select_one("#result_list")
    assert "<script>No</script>" in text(listing)
    assert listing.select('a[href="/puzzles/7/"]')
    replies = [client.post(link["href"], {"note": str(n)}) for n in range(5)]
    assert [reply.status_code for reply in replies] == [302] * 4 + [429]


@pytest.mark.parametrize(
    "address", ["0/", "1000001/", f"{10**30}/", "0/report/", "next/?theme=none"]
)
def test_what_does_not_exist(client, address):
    assert client.get(f"/puzzles/{address}").status_code == 404
