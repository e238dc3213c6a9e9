"""The grader, on positions whose answers can be read off the cards."""

import pytest

from play.bots import MoveValue, value_moves
from play.engine import read_cards
from tests.hands import view_after
from tutorial.exercises.standards import SAMPLES, Unfair, puzzle_standard
from tutorial.puzzles.puzzle import make_puzzle


def position(dealer, cards, bids, play="", score="NS 0, EW 0"):
    return f"Dealer: {dealer}\nScore: {score}\nSouth: {cards}\nBids: {bids}\nPlay: {play}"


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("given", "right", "themes"),
    [
        (("North", "QC JC KH TH 9H 8S", "3 p p p", "AC"), "QC", ["save-the-jack"]),
        (("North", "JS 5S 2S 2D TH 5H", "3 p p p", "AS"), "5S", ["save-low"]),
        (
            ("South", "QC 5C 8D 9H KS 4S", "3 p p p", "AC 8C 9C 5C 7H 2H JC"),
            "QC",
            ["catch-the-jack"],
        ),
        (
            ("South", "5H 9H KD 7D 6S 3C", "3 p p p", "KH 2H 8H 5H AD 4D TD"),
            "9H",
            ["trump-the-ten"],
        ),
        (("West", "8D 2D QS 9C 7H 5H", "3 p p p", "AD 6D"), "2D", ["feed-partner", "save-low"]),
        (("North", "KH QH 4H 7C 6D 7S", "2 3 p p", "KH TH 6H 5H"), "QH", ["draw-trumps"]),
        (("West", "AC QH JH 5H 4S 3S", "p p 3 p"), "QH", ["name-trump"]),
        (("West", "JD 7D 2D AC QH 8H", "p 2 3 p"), "7D", ["opening-lead"]),
        (("South", "KS 9S 6S AD 8H 5C", "p 3 p"), "pass", ["bid-or-pass", "dealers-seat"]),
        (("South", "7H 2S QD 2H 3D 9H", "p p 3", "", "NS 14, EW 24"), "3", ["bid-by-the-score"]),
    ],
)
def test_the_answer_and_its_themes(given, right, themes):
    puzzle = make_puzzle(position(*given), "best")
    assert puzzle.working["right"] == [right]
    assert puzzle.themes[: len(themes)] == themes


def test_the_coach_matches_a_bid_that_would_put_them_out():
    """Over 25,000 whole games of Clubs from here, matching wins 19.4% and passing 16.2%, ± 0.25."""
    view = view_after("p 2 3", "JC 3C 6D 3H KS QS", dealer=2, scores=(11, 18))
    assert value_moves(view, samples=SAMPLES)[0].move == 3


@pytest.mark.xfail(raises=Unfair, strict=True, reason="The coach underrates the cost of passing.")
def test_matching_a_bid_that_would_put_them_out_makes_a_puzzle():
    given = position("South", "JC 3C 6D 3H KS QS", "p 2 3", score="NS 11, EW 18")
    puzzle = make_puzzle(given, "best")
    assert (puzzle.working["right"], puzzle.themes[0]) == (["3"], "bid-by-the-score")


def test_every_right_answer_is_accepted():
    exercise = make_puzzle(position("East", "AC KC 6D 2D TH 5S", "3 p p p"), "best").exercise
    right = {a[0] for a in exercise.answers() if exercise.grade(a).verdict == "right"}
    assert right == {"AC", "KC"}


@pytest.mark.parametrize(
    ("cost", "error", "margin", "verdict"),
    [
        (0.1, 0.02, 0, "right"),
        (0.11, 0.02, 0, "unfair"),
        (0.49, 0.02, 0, "unfair"),
        (0.5, 0.02, 0, "wrong"),
        (0.8, 0.3, 0, "unfair"),
        (0.08, 0.02, 2, "unfair"),
        (0.52, 0.02, 2, "unfair"),
    ],
)
def test_the_standard(cost, error, margin, verdict):
    best, other = read_cards("AS KS")
    rates = (0.5, 0, 0, 1, 0.5, {})
    values = {best: MoveValue(best, 0, 0, *rates), other: MoveValue(other, cost, error, *rates)}
    try:
        right = puzzle_standard(view_after("2 pass pass pass", "AS KS"), values, margin)
    except Unfair:
        assert verdict == "unfair"
    else:
        assert verdict == ("right" if other in right else "wrong")
