"""Plans, discards, studying a puzzle, easier and harder ones, the streak, and a link's preview."""

from random import Random
from statistics import mean

import pytest
from django.test import Client

from play.engine import Phase, Record, read_record
from play.models import SavedGame
from tests.hands import reshuffled
from tests.pages import HTMX, press, soup, submission, text, verdict
from tests.pitchsite.visits import sign_in, sign_up
from tests.tutorial.answering import a_wrong_answer, give
from tutorial.exercises.kinds.best import Best
from tutorial.models import PuzzleAttempt, StaffPuzzle, Streak
from tutorial.puzzles.bank import in_rotation, shipped, shipped_puzzle

pytestmark = pytest.mark.django_db


def first(game, test):
    return next(puzzle for puzzle in in_rotation(game) if test(puzzle))


def plan(game="ten-point"):
    return first(game, lambda puzzle: puzzle.goal == "plan")


def discard():
    return first("smear", lambda puzzle: puzzle.themes == ["the-discard"])


def opened(client, puzzle):
    return soup(client.get(f"/puzzles/{puzzle.id}/"))


def solve(client, puzzle, page=None):
    return give(client, page or opened(client, puzzle), puzzle.exercise, puzzle.exercise.solution())


@pytest.mark.parametrize("game", ["classic", "ten-point"])
def test_a_plan_is_rated_only_once_its_last_move_is_made(client, game):
    puzzle = plan(game)
    start, *rest = puzzle.exercise.solution()
    page = give(client, opened(client, puzzle), puzzle.exercise, [start])
    assert (verdict(page), PuzzleAttempt.objects.count()) == (None, 0)
    assert "Right so far" in text(page.select_one(".feedback"))
    assert verdict(give(client, page, puzzle.exercise, rest)) == "right"
    assert PuzzleAttempt.objects.get().right_first_time


def test_a_wrong_second_move_is_tried_again_from_there(client):
    puzzle = plan()
    exercise, (start, *rest) = puzzle.exercise, puzzle.exercise.solution()
    (wrong,) = a_wrong_answer(exercise.decisions[1])
    page = give(client, opened(client, puzzle), exercise, [start, wrong])
    assert verdict(page) == "wrong"
    assert "one possible deal" in text(press(client, page, '[name="watch"]'))
    assert verdict(give(client, press(client, page, '[value="retry"]'), exercise, rest)) == "right"
    assert not PuzzleAttempt.objects.get().right_first_time


def test_a_plans_second_move_is_judged_on_what_the_player_has_seen():
    second = plan().exercise.decisions[1]
    other = reshuffled(second.hand, second.view.seat, Random(1))
    assert other.held != second.hand.held
    assert set(Best(Record.of(other), "move").right) == set(second.right)


def test_a_discard_is_chosen_from_a_few_sets_and_a_wrong_one_is_shown_failing(client):
    puzzle = discard()
    exercise, page = puzzle.exercise, opened(client, puzzle)
    assert exercise.view.table.phase is Phase.DISCARD
    assert len(page.select('[name="answer"]')) == len(exercise.figures) > 1
    missed = give(client, page, exercise, a_wrong_answer(exercise))
    assert "You discard" in text(press(client, missed, '[name="watch"]').select_one(".feedback"))
    assert "on offer" in text(press(client, page, '[name="answer"]', answer="2C"))
    assert verdict(solve(client, puzzle)) == "right"


@pytest.mark.parametrize(
    "find",
    [plan, discard, lambda: shipped_puzzle(9), lambda: first("classic", lambda p: p.is_open)],
)
def test_a_puzzle_is_laid_open_only_after_a_try_and_can_be_played_on(client, find):
    puzzle = find()
    exercise, dealt = puzzle.exercise, read_record(puzzle.position).hand()
    assert client.get(f"/puzzles/{puzzle.id}/study/").url == f"/puzzles/{puzzle.id}/"
    assert client.post(f"/puzzles/{puzzle.id}/play/").url == f"/puzzles/{puzzle.id}/"

    address = solve(client, puzzle).select_one('[href*="study"]')["href"]
    page = soup(client.get(address))
    others = [card for s, held in enumerate(dealt.held) if s != exercise.view.seat for card in held]
    shown = {tile["aria-label"].removesuffix(", trump") for tile in page.select(".seat .tile")}
    assert shown == {card.name for card in others}
    choices = page.select_one(".weighed")
    assert {mark["class"][0] for mark in choices.select("b")} == {"fine", "mistake"}
    assert all(map(text, choices.select("dd")))
    last = int(page.select_one("[name=at]")["data-last"])
    captions = [
        text(soup(client.get(address, {"go": n}, headers=HTMX)).select(".feedback p")[1])
        for n in range(last + 1)
    ]
    assert last > 0
    assert all(captions)

    form = submission(page.select_one("#play-on input"))
    assert client.post(*form).url == client.post(*form).url
    assert SavedGame.objects.get().current().hand == dealt
    assert soup(client.post(*form, follow=True)).select('.back[href*="/study/"]')


def test_easier_and_harder_move_the_next_puzzles(client):
    def served(level):
        page = press(client, soup(client.get("/puzzles/")), "#level button", level=level)
        assert page.select_one('[aria-pressed="true"]')["value"] == level
        numbers = (int(client.get("/puzzles/next/").url.split("/")[2]) for _ in range(5))
        return mean(shipped_puzzle(number).rating for number in numbers)

    assert served("easier") + 150 < served("normal") < served("harder") - 150


def run(client, length):
    """Solves so many, and gives the puzzle that is then waiting, with its page."""
    page = press(client, soup(client.get("/puzzles/streak/")), ".milestone button")
    for _ in range(length):
        done = solve(client, shipped_puzzle(int(page.address.split("/")[2])), page)
        page = soup(client.get(done.select_one(".controls .primary")["href"]))
    return shipped_puzzle(int(page.address.split("/")[2])), page


def miss(client, puzzle, page):
    return give(client, page, puzzle.exercise, a_wrong_answer(puzzle.exercise))


def test_a_streak_rises_until_the_first_miss_and_keeps_the_best(client):
    puzzle, page = run(client, 8)
    ratings = [shipped_puzzle(number).rating for number in Streak.objects.get().puzzles]
    assert mean(ratings[-3:]) > mean(ratings[:3]) + 200
    assert not miss(client, puzzle, page).select('[value="retry"]')
    solve(client, puzzle, page)  # in a second tab, which is too late
    result = soup(client.get("/puzzles/streak/"))
    assert (text(result.select_one("#best")), len(result.select(".streak-run a"))) == ("8", 9)

    miss(client, *run(client, 1))
    assert (Streak.objects.get().length, Streak.objects.get().best) == (1, 8)


def test_a_second_tap_neither_restarts_a_streak_nor_counts_twice(client):
    puzzle, page = run(client, 1)
    assert run(client, 0)[0] == puzzle
    for _ in range(2):
        solve(client, puzzle, page)
    assert Streak.objects.get().length == 2


@pytest.mark.parametrize("fate", ["withdrawn", "deleted", "retired"])
def test_a_streak_goes_on_without_a_puzzle_that_is_taken_away(client, fate):
    run(client, 1)
    draft = StaffPuzzle.objects.create()
    retired = next(number for number, puzzle in shipped().items() if puzzle.is_retired)
    gone = {"withdrawn": draft.number, "deleted": draft.number + 1, "retired": retired}[fate]
    Streak.objects.update(puzzles=[Streak.objects.get().puzzles[0], draft.number, gone])
    page = soup(client.get(f"/puzzles/{gone}/?on=streak", follow=True))
    assert "withdrawn" in text(page.select_one(".messages"))
    assert [link.has_attr("href") for link in page.select(".streak-run a")] == [True, False]
    run(client, 1)
    assert (Streak.objects.get().length, Streak.objects.get().is_over) == (3, False)


@pytest.mark.parametrize("query", ["", "?rules=ten-point", "?on=streak&rules=ten-point"])
def test_a_miss_ends_a_streak_by_any_link_to_its_puzzle(client, query):
    puzzle, _ = run(client, 1)
    miss(client, puzzle, soup(client.get(f"/puzzles/{puzzle.id}/{query}")))
    assert Streak.objects.get().is_over


def test_reporting_a_puzzle_leads_back_into_the_streak(client):
    _, page = run(client, 0)
    form = soup(client.get(page.find("a", string="This looks wrong")["href"]))
    assert form.find("a", string="this puzzle")["href"] == page.address
    assert press(client, form, ".questions .primary", note="Why?").address == page.address


def test_signing_in_keeps_the_longer_streak(client):
    sign_up(owner := Client())
    run(owner, 1)
    run(client, 2)
    sign_in(client)
    assert Streak.objects.get().best == 2


def test_a_link_to_a_puzzle_tells_of_its_position_and_not_its_answer(client):
    puzzle = shipped_puzzle(9)
    page = opened(client, puzzle)
    said = {tag["property"]: tag["content"] for tag in page.select("meta[property]")}
    assert said["og:title"] == "Puzzle 9"
    assert all(str(card) in said["og:description"] for card in puzzle.exercise.view.cards)
    assert said["og:description"].endswith(text(page.select_one(".ask")))
    assert said["og:image"].startswith("http://testserver/static/")
