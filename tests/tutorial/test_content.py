import tomllib

import pytest
from django.core.management import call_command

from tutorial.check import course_faults, step_faults
from tutorial.exercises import KINDS, count
from tutorial.exercises.base import ContentError, Judgment
from tutorial.lessons import course, read_content, read_lesson
from tutorial.puzzles import GOALS, puzzles, read_puzzle


def changed(slug, number, **changes):
    data = read_content(f"lessons/{slug}")
    data["step"][number - 1] |= changes
    return read_lesson(slug, data)


def position(slug, number):
    return read_content(f"lessons/{slug}")["step"][number - 1]["position"]


def test_the_shipped_content_is_sound(capsys):
    call_command("check_content")
    assert "are sound" in capsys.readouterr().out


def test_the_course_uses_every_exercise_type():
    steps = [step for lesson in course().values() for step in lesson.steps]
    assert {step.exercise.kind for step in steps} == set(KINDS)


def test_there_are_puzzles_for_every_goal():
    entries = read_content("puzzles")["puzzle"]
    assert {entry["goal"] for entry in entries} == set(GOALS)
    assert len(puzzles()) == len(entries) >= 30


def test_an_illegal_position_fails():
    revoke = position("tricks", 3).replace("JD 5D", "JD QS")
    with pytest.raises(ContentError, match="tricks, step 3: line 6: South revokes"):
        changed("tricks", 3, position=revoke)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"pick": "win"}, '"win" is not one of'),
        ({"count": "trick-points"}, "exactly one of"),
        ({"hnit": "x"}, "Unknown: hnit"),
        ({"text": "{total}"}, "'total' is missing"),
    ],
)
def test_a_mistyped_step_fails(changes, message):
    with pytest.raises(ContentError, match=message):
        changed("tricks", 1, **changes)


@pytest.mark.parametrize(
    ("number", "changes", "fault"),
    [
        (2, {"position": position("tricks", 2).replace("KH", "2H")}, "No answer is right."),
        (6, {"play": "tricks 4"}, "No line reaches the goal."),
        (1, {"notes": {"KS": "No."}}, "There is a note for KS"),
        (1, {"text": "[[trick]] [[lead]] [[follow suit]] " * 20}, "more than 60 words"),
        (1, {"then": "A trump wins."}, '"trump" is used before it is taught.'),
        (1, {"then": "[[kitty]]"}, '"kitty" is not in the glossary.'),
        (1, {"hint": ""}, "There is no hint."),
        (2, {"id": "follow"}, "Two steps share an id."),
    ],
)
def test_a_faulty_step_fails(number, changes, fault):
    assert fault in "\n".join(course_faults([changed("tricks", number, **changes)]))


def test_a_wrong_answer_with_no_explanation_fails(monkeypatch):
    monkeypatch.setattr(count.Sum, "judge", lambda self, guess: Judgment(guess == self.total, ""))
    assert "The answer 6 has no explanation." in step_faults(course()["counting-points"].steps[1])


def test_the_miner_prints_sound_puzzles(capsys, monkeypatch):
    command = "tutorial.management.commands.mine_puzzles"
    monkeypatch.setattr(f"{command}.LEVELS", [3])
    monkeypatch.setattr(f"{command}.GOALS", ["game"])
    call_command("mine_puzzles", rounds=1, first_id=900)
    (entry,) = tomllib.loads(capsys.readouterr().out)["puzzle"]
    puzzle = read_puzzle(**entry)
    assert (puzzle.id, list(step_faults(puzzle.step))) == (900, [])
