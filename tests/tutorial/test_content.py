import json

import pytest
from django.core.management import call_command

from play.engine import PRESETS
from tests.hands import ALL_RULES, SOME_RULES
from tutorial.authoring.content_check import course_faults, step_faults
from tutorial.course.lessons import course, read_content, read_lesson
from tutorial.exercises.base import ContentError, Judgment
from tutorial.exercises.kinds import KINDS, count


def entry(data, step_id):
    return next(step for step in data["step"] if step["id"] == step_id)


def changed(step_id, **changes):
    data = read_content("lessons/tricks")
    entry(data, step_id).update(changes)
    lesson = read_lesson("tricks", data)
    assert lesson.steps
    return lesson


def position(step_id):
    return entry(read_content("lessons/tricks"), step_id)["position"]


def test_the_shipped_content_is_sound(capsys):
    call_command("check_content")
    assert "are sound" in capsys.readouterr().out


@pytest.mark.parametrize("slug", PRESETS)
def test_the_course_is_sound_in_every_preset(slug, capsys):
    call_command("check_content", f"--rules={slug}")
    assert "are sound" in capsys.readouterr().out


@pytest.mark.parametrize("name", [name for name in SOME_RULES if name not in PRESETS])
def test_the_course_is_sound_under_odd_rules(name):
    assert not list(course_faults(course(ALL_RULES[name]).values()))


def test_a_word_for_what_the_rules_lack_fails():
    data = read_content("lessons/tricks")
    entry(data, "follow")["then"] = "This counts for [[Game]]."
    lesson = read_lesson("tricks", data, PRESETS["ten-point"].rules)
    assert 'These rules have no "Game".' in "".join(course_faults([lesson]))


def test_the_course_uses_every_exercise_type():
    steps = [step for lesson in course().values() for step in lesson.steps]
    assert {step.exercise.kind for step in steps} == set(KINDS)


@pytest.mark.thorough
def test_the_kept_workings_are_those_that_the_grader_finds(monkeypatch, tmp_path):
    lesson = read_lesson("the-jack", read_content("lessons/the-jack"))
    kept = {s.exercise.key: s.exercise.working for s in (*lesson.steps, *lesson.checks)}
    monkeypatch.setattr("tutorial.management.commands.work_lessons.course", lambda _: {"": lesson})
    monkeypatch.setattr("tutorial.course.workings.WORKINGS", tmp_path / "workings")
    call_command("work_lessons", "--all")
    found = dict(map(json.loads, (tmp_path / "workings").read_text().splitlines()))
    assert found.keys() == {key for key, working in kept.items() if working}
    for key, working in found.items():
        # Expert's figures may differ in the last place from one processor to another.
        assert working.get("right", working) == kept[key].get("right", kept[key])


def test_a_lesson_links_only_to_what_exists():
    lesson = read_lesson("tricks", read_content("lessons/tricks") | {"advice": ["bid-high"]})
    assert '"bid-high" is not one of' in "".join(course_faults([lesson]))


def test_an_illegal_position_fails():
    revoke = position("off-suit").replace("JD 5D", "JD QS")
    with pytest.raises(ContentError, match="tricks, step 4: line 6: South revokes"):
        changed("off-suit", position=revoke)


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
        changed("follow", **changes)


@pytest.mark.parametrize(
    ("step", "changes", "fault"),
    [
        ("take", {"position": position("take").replace("KH", "2H")}, "No answer is right."),
        ("play", {"play": "tricks 4"}, "No line reaches the goal."),
        ("follow", {"notes": {"KS": "No."}}, "There is a note for KS"),
        ("follow", {"text": "[[trick]] [[lead]] [[follow suit]] " * 20}, "more than 60 words"),
        ("follow", {"then": "A trump wins."}, '"trump" is used before it is taught.'),
        ("follow", {"then": "[[widow]]"}, '"widow" is not in the glossary.'),
        ("follow", {"hint": "Play a black card."}, "Name the suits, not their color"),
        ("follow", {"hint": "What does {next} hold?"}, "written for another seat"),
        ("follow", {"hint": ""}, "There is no hint."),
        ("play", {"play": "tricks 2"}, "Run `pitch work_lessons`."),
        ("legal", {"id": "follow"}, "Two steps share an id."),
    ],
)
def test_a_faulty_step_fails(step, changes, fault):
    assert fault in "\n".join(course_faults([changed(step, **changes)]))


def test_two_check_questions_on_one_deal_fail():
    data = read_content("lessons/high-low-jack")
    data["check"].append(data["check"][0] | {"id": "high", "choose": "high"})
    faults = course_faults([read_lesson("high-low-jack", data)])
    assert "high-low-jack, high: It has the same cards as" in "".join(faults)


def test_we_did_take_two_of_the_three_tens():
    step = course()["counting-points"].steps[4]
    view = step.exercise.view
    takers = [t.winner for t in view.table.tricks for card in t.cards if card.face == "10"]
    assert sorted(map(view.is_friend, takers)) == [False, True, True]
    assert "two of the three tens" in step.then


def test_a_wrong_answer_with_no_explanation_fails(monkeypatch):
    monkeypatch.setattr(count.Sum, "judge", lambda self, guess: Judgment(guess == self.total, ""))
    assert "The answer 6 has no explanation." in step_faults(course()["counting-points"].steps[1])
