"""Puzzles in the learner's own game."""

import pytest

from play.engine import PRESETS, Rules, read_record
from play.engine.families import MODELS
from play.variants.links import write_key
from tests.pages import soup, text, verdict
from tests.sweeps import sweep
from tests.tutorial.answering import give
from tutorial.models import PuzzleAttempt
from tutorial.puzzles.bank import in_rotation, shipped_puzzle
from tutorial.puzzles.puzzle import set_up
from tutorial.puzzles.ratings import Rating
from tutorial.puzzles.results import player_rating
from tutorial.puzzles.shelves import moved_to

pytestmark = pytest.mark.django_db


def solve_next(client, key, address="/puzzles/next/"):
    page = soup(client.get(address, {"rules": key}, follow=True))
    exercise = shipped_puzzle(int(page.address.split("/")[2])).exercise
    assert verdict(give(client, page, exercise, exercise.solution())) == "right"
    return page


@pytest.mark.parametrize("game", MODELS.values())
@pytest.mark.parametrize("address", ["/puzzles/next/", "/puzzles/daily/"])
def test_a_model_game_is_served_its_own(client, game, address):
    page = solve_next(client, game, address)
    assert page.select_one("[data-rules]")["data-rules"] == game
    assert "Not your rules" not in text(page)


def test_a_near_game_is_served_open_hands_under_its_own_rules(client):
    key = write_key(Rules().changed({"target": "15"}))
    assert solve_next(client, key).select_one("[data-rules]")["data-rules"] == key
    assert not soup(client.get("/puzzles/", {"rules": key})).select(".callout")


@pytest.mark.parametrize("slug", ["connecticut", "setback", "seven-point"])
def test_a_puzzle_that_moves_has_the_same_answer_when_it_is_solved_afresh(slug):
    rules = PRESETS[slug].rules
    home = in_rotation("ten-point" if slug == "seven-point" else "classic")
    moved = list(filter(None, (moved_to(puzzle, rules) for puzzle in home[: sweep(60, 300)])))
    assert moved
    for puzzle in moved:
        fresh = set_up(read_record(puzzle.position), puzzle.goal)
        assert fresh.view.table.rules == rules
        for answer in puzzle.exercise.answers():
            assert fresh.grade(answer).verdict == puzzle.exercise.grade(answer).verdict


def test_low_that_cannot_be_captured_is_no_goal():
    held = Rules().changed({"points": "high,low/h,J,game"})
    goals = {puzzle.goal for puzzle in in_rotation()[:200] if moved_to(puzzle, held)}
    assert goals == {"jack", "game"}


def test_with_too_few_that_fit_the_pages_name_the_rules_in_use(client):
    said = soup(client.get("/puzzles/?rules=cutthroat-4")).select_one(".callout")
    assert PRESETS["cutthroat-3"].name in text(said)
    page = solve_next(client, "cutthroat-4")
    assert page.select_one("[data-rules]")["data-rules"] == "cutthroat-3"
    assert "Not your rules" in text(page)


def test_ratings_are_kept_by_family(client):
    solve_next(client, "ten-point")
    attempt = PuzzleAttempt.objects.get()
    assert (attempt.family, player_rating(attempt.player_id)) == ("ten-point", Rating())
    assert soup(client.get("/progress/?rules=ten-point")).select("#rating")
    assert not soup(client.get("/progress/")).select("#rating")


def test_a_theme_that_the_game_lacks_is_not_listed_but_its_link_works(client):
    assert "Win Game" not in text(soup(client.get("/puzzles/?rules=ten-point")))
    served = client.get("/puzzles/next/?rules=ten-point&theme=win-game").url
    assert "win-game" in shipped_puzzle(int(served.split("/")[2])).themes
