"""Answers worked out by reading each position, to hold the engine's to."""

import tomllib

import pytest

from play.engine import Unreadable, read_record
from tests.hands import CASES
from tutorial.course.lessons import course
from tutorial.exercises.kinds import KINDS

OTHERS = tomllib.loads((CASES / "exercises.toml").read_text(encoding="utf-8"))


def exercise(path):
    """Gives a lesson's step, or a case that no lesson has."""
    if case := OTHERS.get(path):
        return KINDS[case["kind"]](read_record(case["position"]), case["task"])
    slug, step_id = path.split("/")
    return next(step.exercise for step in course()[slug].steps if step.id == step_id)


@pytest.mark.parametrize(
    ("path", "right"),
    [
        ("tricks/follow", {"KS", "5S"}),
        ("tricks/off-suit", {"East"}),
        ("trumps/follow-or-trump", {"QC 5C JD 6D"}),
        ("corners/is-my-king-high", {"Can't tell yet"}),
        ("corners/lone-trump", {"Can't tell yet"}),
        ("high-low-jack/low", {"Them"}),
        ("counting-points/which-count", {"KH AS TC JD"}),
        ("a-pile", {"19"}),
        ("corners/tie", {"Nobody"}),
        ("all-four", {"3"}),
        ("sure-points", {"2"}),
        ("bidding/pass", {"pass"}),
        ("bidding/dealer-matches", {"3"}),
        ("made-or-set/set-costs", {"4"}),
        ("rare-endings/smudge", {"Set"}),
        ("corners/score", {"High: Them Low: Them Jack: Nobody Game: Us 7 -2"}),
        ("trumping-tens/is-it-safe", {"Not safe"}),
        ("out-of-trumps", {"Safe"}),
        ("your-turn", {"9D 6D"}),
        ("their-trick", {"9H", "6D"}),
        ("defending-past-21/not-yet", {"Play on"}),
        ("rare-endings/from-behind", {"They win"}),
        ("rare-endings/how-many", {"3"}),
        ("rare-endings/stop-them", {"2"}),
        ("at-the-table/deal", {"East"}),
        ("at-the-table/say", {"“Two”"}),
        ("at-the-table/talk", {"“What is trump?”"}),
        ("counting-a-hand/add", {"19"}),
        ("counting-a-hand/best-suit", {"Diamonds"}),
        ("counting-a-hand/open", {"2"}),
        ("is-my-king-high/king", {"61%"}),
        ("is-my-king-high/queen", {"37%"}),
        ("is-my-king-high/partner", {"74%"}),
        ("naming-trump/middle", {"9S"}),
        ("the-dealers-seat/partner", {"pass"}),
        ("the-dealers-seat/stuck", {"9H", "7H"}),
        ("four-and-smudge/odds", {"39%"}),
        ("drawing-trumps/who-is-out", {"East"}),
        ("drawing-trumps/count", {"1"}),
        ("setting-the-bidder/how-many", {"2"}),
        ("bidding-by-the-score/bolder", {"3"}),
        ("two-and-three-handed/king", {"87%"}),
        ("two-and-three-handed/low", {"You"}),
        ("the-draw-and-the-off-jack/off-jack", {"9S JC 3S"}),
        ("ten-point/worth", {"4"}),
        ("ten-point/total", {"7"}),
    ],
)
def test_the_right_answers(path, right):
    asked = exercise(path)
    assert {" ".join(a) for a in asked.answers() if asked.grade(a).verdict == "right"} == right


@pytest.mark.parametrize(
    ("path", "answer", "reason"),
    [
        ("trumping-tens/hold-it-back", "TS", "may trump even while holding a spade"),
        ("trumping-tens/hold-it-back", "TS", "West trumps with the 4♥, and the 10♠ goes with"),
        ("counting-a-hand/open", "3", "A bid of 3 needs 14 here"),
        ("the-draw-and-the-off-jack/rank", "You", "The J♦ is a trump here, just below the J♥"),
        ("two-and-three-handed/low", "North", "scores for the side that held it"),
        ("trumps/play", "4D", "makes diamonds trump"),
        ("counting-points/a-ten", "3", "The 10♣ is no small card"),
        ("counting-points/a-ten", "26", "count nothing"),
        ("a-pile", "10", "That is their pile."),
        ("made-or-set/made-scores-all", "6", "scores every point taken"),
        ("defending-past-21/not-yet", "We win", "only a side that bids and makes it can win"),
    ],
)
def test_a_wrong_answer_gets_its_own_reason(path, answer, reason):
    outcome = exercise(path).grade((answer,))
    assert outcome.verdict == "wrong"
    assert reason in outcome.reason


@pytest.mark.parametrize("typed", ["13", " 13 ", "+13", "13.0", "１３", "013"])
def test_a_number_as_people_type_it(typed):
    assert exercise("counting-points/a-ten").grade((typed,)).verdict == "right"


@pytest.mark.parametrize("typed", ["", "ten", "1.5", "9" * 5000])
def test_what_is_no_number_is_no_answer(typed):
    with pytest.raises(Unreadable):
        exercise("counting-points/a-ten").grade((typed,))


@pytest.mark.parametrize("line", ["AS KS QS JS", "JS QS KS AS"])
def test_play_accepts_any_line_that_works(line):
    assert exercise("trumps/play").grade(tuple(line.split())).verdict == "right"
