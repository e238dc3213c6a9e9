"""Puzzles in the learner's own game."""

import pytest

from play.bots.club import opinions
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
from tutorial.puzzles.selection import moved_to, selection_for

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


@pytest.mark.parametrize(("game", "target"), [("ten-point", "52"), ("classic", "15")])
def test_a_near_game_is_served_under_its_own_rules(client, game, target):
    key = write_key(PRESETS[game].rules.changed({"target": target}))
    assert solve_next(client, key).select_one("[data-rules]")["data-rules"] == key
    assert not soup(client.get("/puzzles/", {"rules": key})).select(".callout")


@pytest.mark.thorough
@pytest.mark.parametrize("slug", ["connecticut", "eleven", "setback", "seven-point"])
def test_a_puzzle_that_moves_has_the_same_answer_when_it_is_solved_afresh(slug):
    rules = PRESETS[slug].rules
    home = in_rotation("ten-point" if slug == "seven-point" else "classic")
    moved = list(filter(None, (moved_to(puzzle, rules) for puzzle in home[: sweep(60, 100)])))
    assert moved
    for puzzle in moved:
        fresh = set_up(read_record(puzzle.position), puzzle.goal)
        assert fresh.view.table.rules == rules
        for answer in puzzle.exercise.answers():
            assert fresh.grade(answer).verdict == puzzle.exercise.grade(answer).verdict


@pytest.mark.parametrize(
    ("game", "target"), [("ten-point", 52), ("ten-point", 21), ("classic", 11)]
)
def test_a_puzzle_at_the_table_is_the_same_race_to_another_target(game, target):
    model = PRESETS[game].rules
    rules = model.changed({"target": str(target)})
    served, met = selection_for(rules), set()
    assert served.rules == rules
    for puzzle in in_rotation(game)[:: sweep(40, 8)]:
        moved = moved_to(puzzle, rules)
        assert bool(moved) == (puzzle in served.puzzles)
        met.add(moved is not None and puzzle.goal)
        if moved and not puzzle.is_open:
            old, new = puzzle.exercise.view, moved.exercise.view
            assert [target - total for total in new.table.scores] == [
                model.target - total for total in old.table.scores
            ]
            assert opinions(new) == opinions(old)
            for answer in puzzle.exercise.answers():
                assert moved.exercise.grade(answer).verdict == puzzle.exercise.grade(answer).verdict
    assert met >= {False, "best"}


def test_a_game_that_names_trump_aloud_is_served_open_hands_that_name_it():
    rules = PRESETS["eleven"].rules
    served = selection_for(rules)
    assert served.rules == rules
    assert all(puzzle.is_open for puzzle in served.puzzles)
    hand = read_record(moved_to(served.puzzles[0], rules).position).hand()
    assert hand.moves[rules.players] is hand.table.trump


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
