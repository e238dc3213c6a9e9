"""An author's slips, made in a copy of the files. Each is named with its file, step and cause."""

# ruff: noqa: E501

import shutil

import pytest
from django.core.management import CommandError, call_command

from play.engine import PRESETS
from tutorial.authoring import file_check
from tutorial.authoring.content_check import course_faults
from tutorial.course import changes, glossary, lessons
from tutorial.course.lessons import CLASSIC, Lesson, read_content
from tutorial.exercises.base import ContentError

TRICKS, TRUMPS, JACK = "lessons/tricks.toml", "lessons/trumps.toml", "lessons/the-jack.toml"
FOLLOW = f'{TRICKS}, step "follow"'
THEN = 'then = "{Players} cards, one from each player, make a trick."'
ASK = 'ask.only_trumps = "{Trumps} are trump. Play one."\n'
ELSE = 'ask.else = "{Leader} led the {lead}, a {led}. Follow suit."\n'
SHIPPED = lessons.CONTENT
IGNORED = shutil.ignore_patterns("*.jsonl")


@pytest.fixture
def slip(tmp_path, monkeypatch):
    """Changes a file in a copy of the content. The caches of the shipped content are left alone."""
    content = shutil.copytree(SHIPPED, tmp_path / "content", ignore=IGNORED)
    shipped, edited = lessons.shipped_content, set()

    def read(name):
        return read_content(name) if f"{name}.toml" in edited else shipped(name)

    def change(file, old, new):
        text = (content / file).read_text(encoding="utf-8")
        assert old in text
        (content / file).write_text(text.replace(old, new, 1), encoding="utf-8")
        edited.add(file)

    glossary.slugs()  # so that it is not filled from the copy
    monkeypatch.setattr(lessons, "CONTENT", content)
    for module in (file_check, changes, glossary):
        monkeypatch.setattr(module, "shipped_content", read)
    return change


def refusal(*command):
    with pytest.raises(CommandError) as raised:
        call_command(*command)
    return str(raised.value)


# fmt: off
IN_THE_TEXT = [
    (TRICKS, ASK, ASK.replace("Trumps", "Trumsp"), f'{FOLLOW}, ask: There is no placeholder "Trumsp".'),
    (TRICKS, ASK + ELSE, ELSE + ASK, f'{FOLLOW}, ask: The case "only_trumps" is never used, as "else"'),
    (TRICKS, ELSE, "", f"{FOLLOW}, ask: Under some rules no case may hold."),
    (TRICKS, 'subjects = ["trump"]', 'subjects = ["trmp"]', 'subjects: There is no stage "trmp". Did you mean "trump"?'),
    (TRICKS, THEN, 'then = [{ jokers = "A.", kitty = "B." }]', f"{FOLLOW}, then: Under some rules no case"),
    (TRICKS, ASK, ASK + 'ask."only_trumps jokers" = "A."\n', '"only_trumps jokers" is never used'),
    (TRICKS, THEN, 'then = [{ kitty = { jokrs = "A.", else = "" } }]', 'then: There is no trait "jokrs".'),
    (TRICKS, THEN, 'then = [{ "low no-low" = "A." }]', f'{FOLLOW}, then: "low no-low" can never hold.'),
    (TRICKS, THEN, 'then = [{ kitty = "[[finesse]]" }]', f'{FOLLOW}, then: There is no glossary term "finesse".'),
    (TRICKS, THEN, 'then = "A [[trick]."', f"{FOLLOW}, then: A glossary term needs two brackets"),
    (TRICKS, THEN, 'then = "A {led."', f"{FOLLOW}, then: A brace is not paired."),
    (TRICKS, THEN, 'then = "A {led!r}."', f"{FOLLOW}, then: Only a placeholder's name"),
    (TRICKS, THEN, "then = 4", f"{FOLLOW}, then: It must be text in quotes."),
    (TRICKS, THEN, 'hnit = "A."', f'{FOLLOW}: There is no key "hnit". Did you mean "hint"?'),
    (TRICKS, THEN, 'count = "trick-points"', f"{FOLLOW}: Give exactly one of"),
    (TRICKS, THEN, 'show = ["trmp"]', f'{FOLLOW}, show: There is no part of the table "trmp".'),
    (TRICKS, THEN, 'then = "A.', f"{TRICKS}: Illegal character '\\n' (at line "),
    (TRICKS, ASK + ELSE, "", f'{FOLLOW}: "ask" is missing.'),
    (TRICKS, 'id = "follow"\n', "", f'{TRICKS}, step 1: "id" is missing.'),
    (TRICKS, 'id = "legal"', 'id = "follow"', f"{FOLLOW}: Two steps share an id."),
    (TRICKS, 'pick = "legal"', 'pick = "win"', f'{FOLLOW}, pick: There is no task "win".'),
    (TRICKS, '"no-had-take"', '"no-had-legal"', 'step "trumped", when: There is no trait "had-legal".'),
    (TRICKS, '"has-no-joker"', '"has-no-jokr"', 'step "sides", find: There is no finder "has-no-jokr".'),
    (TRICKS, 'find = "has-no-joker"', "", 'step "sides": Give a position, or a way to find one.'),
    (TRICKS, '"has-no-joker"', '"has-no-joker"\nnotes = { You = "A." }', 'step "sides": Notes are only shown'),
    (TRICKS, 'title = "Tricks"', 'title = "{Leds}"', "title: {Leds} needs a position"),
    (TRICKS, "subjects =", 'drills = ["legal"]\nsubjects =', 'drills: There is no drill "legal".'),
    (TRICKS, "subjects =", 'themes = "win-game"\nsubjects =', "themes: It must be a list."),
    (TRICKS, "West = ", "Wets = ", 'hands: There is no key "Wets".'),
    (JACK, 'teaches = ["save-the-jack"', 'teaches = ["save-jack"', 'teaches: There is no theme "save-jack".'),
    ("lessons/naming-trump.toml", "advice = [", 'advice = ["bid-high", ', 'advice: There is no piece of advice "bid-high".'),
    (JACK, "subjects =", 'game = "tenpoint"\nsubjects =', 'game: There is no preset "tenpoint".'),
    ("course.toml", '"tricks",', '"trick",', 'unit 1, lessons: There is no lesson "trick".'),
    ("course.toml", '"tricks",', "", 'The lesson "tricks" must be in exactly one unit'),
    ("changes.toml", "tricks/legal", "tricks/legl", 'step "only-trumps", like: There is no step with'),
    ("changes.toml", "differs-floor", "differs-flor", 'step "floor", when: There is no trait "differs-flor"'),
    (TRICKS, "spare = 1", 'spare = "yes"', 'step "off-suit", spare: It must be a whole number.'),
    ("tonight.toml", "{min_bid}", "{minbid}", 'stage 2, text: There is no placeholder "minbid".'),
    ("glossary.toml", 'words = ["bidder"', 'word = ["bidder"', 'term "bidder": "words" is missing.'),
    ("glossary.toml", "{your_side}", "{yourside}", 'term "bid", meaning: There is no placeholder'),
]
IN_THE_LAYOUT = [
    (THEN, 'then = "The {called}."', f"{FOLLOW}: {{called}} has no value in this position."),
    (THEN, 'then = "{Strayer} is out."', f"{FOLLOW}: {{strayer}} has no value in this position."),
    (THEN, 'then = "It has {kitty}."', f"{FOLLOW}: {{kitty}} has no value under these rules."),
    (THEN, 'then = "Count {open_9}."', f"{FOLLOW}: {{open_9}} has no value under these rules."),
    ('title = "Tricks"', 'title = "{prize_name}"', f"{TRICKS}, title: {{prize_name}} has no value"),
    (ASK + ELSE, 'ask = [{ jokers = "Play." }]\n', f"{FOLLOW}: It asks nothing."),
    ("JD 5D", "JD QS", f'{TRICKS}, step "off-suit": line 6: South revokes'),
    ('pick = "legal"', 'pick = "top-bid"', f'{FOLLOW}: "top-bid" is not one of'),
    ('"A K 7"', '"A K K"', f"{TRICKS}, hands: A rank is given twice"),
    ('"A K 7"', '"A X"', f"{TRICKS}, hands: "),
    ("turn = 3", "turn = 5", f"{TRICKS}, hands: The turn to bid must be from 1 to 4."),
    ("turn = 3", "score = [1, 2, 3]", f"{TRICKS}, hands: The score must have 2 totals."),
    ("West = ", "Northeast = ", f"{TRICKS}, hands: Nobody sits Northeast"),
]
# fmt: on


@pytest.mark.parametrize(("file", "old", "new", "message"), IN_THE_TEXT)
def test_a_slip_in_the_text_is_named(slip, file, old, new, message):
    slip(file, old, new)
    lines = refusal("check_content", "--rules=classic").splitlines()
    assert any(line.startswith(file) and message in line for line in lines), lines


@pytest.mark.parametrize(("old", "new", "message"), IN_THE_LAYOUT)
def test_a_slip_that_shows_once_the_lesson_is_laid_out_is_named(slip, old, new, message):
    slip(TRICKS, old, new)
    lesson = Lesson("tricks", read_content("lessons/tricks"), CLASSIC)
    assert message in "\n".join(course_faults([lesson]))


def test_a_task_that_crashes_on_its_position_is_named():
    data = read_content("lessons/tricks")
    data["step"] = [{"id": "odd", "ask": "Who?", "choose": "game", "find": "any-hand"}]
    (fault,) = course_faults([Lesson("tricks", data, PRESETS["ten-point"].rules)])
    assert fault.startswith(f'{TRICKS}, step "odd": ')


def test_a_slip_in_what_changes_is_named(slip):
    slip("changes.toml", "never goes below zero here", "never goes below {called}")
    with pytest.raises(ContentError, match=r'changes\.toml, step "floor": \{called} has no value'):
        changes.what_changes(CLASSIC, CLASSIC.changed({"floor": "zero", "target": "22"}))


@pytest.mark.parametrize(
    "command", [["check_content"], ["work_lessons"], ["show_lesson", "trumps"]]
)
def test_each_command_lists_the_slips_of_every_lesson_at_once(slip, command):
    slip(TRICKS, "{Players}", "{Player}")
    slip(TRUMPS, '"only_trumps"', '"only_trmps"')
    assert [line.partition(",")[0] for line in refusal(*command).splitlines()] == [TRICKS, TRUMPS]


def test_a_file_saved_with_a_byte_order_mark_is_sound(slip):
    slip(TRICKS, "title", "\ufefftitle")
    assert file_check.file_faults() == []
