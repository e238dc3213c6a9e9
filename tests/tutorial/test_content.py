import json

import pytest
from django.core.management import call_command

from play.engine import PRESETS
from play.engine.families import MODELS
from play.engine.record.values import read_rules
from tests.hands import ALL_RULES, SOME_RULES
from tests.sweeps import sweep
from tutorial.authoring.content_check import course_faults, step_faults
from tutorial.course.lessons import CLASSIC, Lesson, course, read_content
from tutorial.course.theme_lessons import lesson_on
from tutorial.exercises.base import Judgment
from tutorial.exercises.kinds import KINDS, count

OTHER_PRESETS = [slug for slug in PRESETS if slug not in MODELS.values()]


def entry(data, step_id):
    return next(step for step in data["step"] if step["id"] == step_id)


def changed(step_id, **changes):
    slug = "trumps" if step_id == "play" else "tricks"
    data = read_content(f"lessons/{slug}")
    entry(data, step_id).update(changes)
    lesson = Lesson(slug, data, CLASSIC)
    assert lesson.steps
    return lesson


def position(step_id):
    return entry(read_content("lessons/tricks"), step_id)["position"]


@pytest.mark.thorough
def test_the_puzzles_and_the_model_games_courses_are_sound(capsys):
    call_command("check_content")
    assert "are sound" in capsys.readouterr().out


# The thorough run has the model games in the test above.
@pytest.mark.parametrize("slug", sweep(["classic", "draw"], OTHER_PRESETS))
def test_the_course_is_sound_in_a_preset(slug, capsys):
    call_command("check_content", f"--rules={slug}")
    assert "are sound" in capsys.readouterr().out


@pytest.mark.thorough
@pytest.mark.parametrize("name", [name for name in SOME_RULES if name not in PRESETS])
def test_the_course_is_sound_under_odd_rules(name):
    assert not list(course_faults(course(ALL_RULES[name]).values()))


def test_the_kitty_is_taught_where_it_leaves_the_bidder_more_trumps_than_a_hand_holds():
    rules = read_rules(
        "classic players=7 sides=called removed_ranks=10 off_cards=A,J,5,3 jokers=1 hand_size=3 "
        "kitty=6 points=2,Q dealer_match=below_top all_pass=redeal slam=none trump_by=name "
        "discard=non_trumps follow=trump_only scoring=bid target=11 discards_face=up hands=1"
    )
    assert course(rules)["the-draw"].steps[0].id == "kitty"


def test_the_joker_is_taught_where_few_hands_are_played_with_one():
    rules = read_rules(
        "classic players=2 sides=solo removed_ranks=K off_cards=J,5 jokers=1 deal=3 hand_size=3 "
        "kitty=6 points=J,A,9,10/h,6 min_bid=3 dealer_match=never trump_by=name_after_kitty "
        "stock=bidder follow=strict floor=zero target=5 auction=rounds discards_face=up stuck_bid=1"
    )
    assert "jokers" in [step.id for step in course(rules)["extra-trumps"].steps]


def test_two_players_are_taught_the_dealers_match_in_a_step_that_is_never_left_out():
    first = course(read_rules("classic players=2 sides=solo"))["bidding"].steps[0]
    assert "[[match]]" in first.then


def test_the_step_on_trumping_is_short_enough_to_open_its_lesson():
    data = read_content("lessons/trumps")
    (step, *_) = Lesson("trumps", data | {"step": data["step"][1:]}, CLASSIC).steps
    assert step.id == "follow-or-trump"
    assert not list(step_faults(step))


def test_a_word_for_what_the_rules_lack_fails():
    data = read_content("lessons/tricks")
    entry(data, "follow")["then"] = "This counts for [[Game]]."
    lesson = Lesson("tricks", data, PRESETS["ten-point"].rules)
    assert 'These rules have no "Game".' in "".join(course_faults([lesson]))


def test_a_themes_lesson_is_the_nearest_that_the_game_has():
    def lessons_on(theme):
        return [lesson_on(theme, PRESETS[game].rules) for game in ("classic", "ten-point", "draw")]

    assert lessons_on("how-high") == ["four-and-smudge", "before-the-draw", "bidding"]
    assert lessons_on("trump-the-ten") == ["trumping-tens", "", "trumping-tens"]
    assert lessons_on("hold-back") == ["setting-the-bidder", "scoring-cards", ""]


def test_the_course_uses_every_exercise_type():
    steps = [step for lesson in course().values() for step in lesson.steps]
    assert {step.exercise.kind for step in steps} == set(KINDS)


@pytest.mark.thorough
def test_the_kept_workings_are_those_that_the_grader_finds(monkeypatch, tmp_path):
    lesson = Lesson("the-jack", read_content("lessons/the-jack"), CLASSIC)
    kept = {s.exercise.key: s.exercise.working for s in (*lesson.steps, *lesson.checks)}
    monkeypatch.setattr("tutorial.management.commands.work_lessons.course", lambda _: {"": lesson})
    monkeypatch.setattr("tutorial.course.workings.WORKINGS", tmp_path / "workings")
    call_command("work_lessons", "--all")
    found = dict(map(json.loads, (tmp_path / "workings").read_text().splitlines()))
    assert found.keys() == {key for key, working in kept.items() if working}
    for key, working in found.items():
        # Expert's figures may differ in the last place from one processor to another.
        assert working.get("right", working) == kept[key].get("right", kept[key])


@pytest.mark.parametrize(
    ("step", "changes", "fault"),
    [
        ("take", {"position": position("take").replace("KH", "2H")}, "No answer is right."),
        ("play", {"play": "tricks 7"}, "No line reaches the goal."),
        ("follow", {"notes": {"KS": "No."}}, "There is a note for KS"),
        ("follow", {"text": "[[trick]] [[lead]] [[follow suit]] " * 20}, "more than 60 words"),
        ("follow", {"then": "A trump wins."}, '"trump" is used before it is taught.'),
        ("follow", {"then": "[[finesse]]"}, '"finesse" is not in the glossary.'),
        ("follow", {"hint": "Play a black card."}, "Name the suits, not their color"),
        ("follow", {"hint": "What does {next} hold?"}, "written for another seat"),
        ("follow", {"hint": ""}, "There is no hint."),
        ("play", {"play": "tricks 2"}, "Run `pitch work_lessons`."),
    ],
)
def test_a_faulty_step_fails(step, changes, fault):
    assert fault in "\n".join(course_faults([changed(step, **changes)]))


def test_two_check_questions_on_one_deal_fail():
    data = read_content("lessons/high-low-jack")
    data["check"].append(data["check"][0] | {"id": "high", "choose": "high"})
    faults = course_faults([Lesson("high-low-jack", data, CLASSIC)])
    assert 'high-low-jack.toml, check "high": It has the same cards as' in "".join(faults)


def test_we_did_take_two_of_the_three_tens():
    step = course()["counting-points"].steps[2]
    view = step.exercise.view
    takers = [t.winner for t in view.table.tricks for card in t.cards if card.face == "10"]
    assert sorted(map(view.is_friend, takers)) == [False, True, True]
    assert "two of the three tens" in step.then


def test_a_wrong_answer_with_no_explanation_fails(monkeypatch):
    monkeypatch.setattr(count.Sum, "judge", lambda self, guess: Judgment(guess == self.total, ""))
    assert "The answer 6 has no explanation." in step_faults(course()["counting-points"].steps[1])
