"""The commands that print for an author, and the output of theirs that is kept in the project."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from play.engine import Rules
from play.variants.links import write_key
from tests.hands import CASES

ROOT = Path(__file__).parents[2]
STORED = [
    ("high-low-jack", "classic"),
    ("bidding", "classic"),
    ("at-the-table", "ten-point"),
    ("trumps", "ten-point"),
    ("made-or-set", "cutthroat-3"),
    ("calling-a-partner", "call-partner"),
]


@pytest.mark.parametrize(("slug", "game"), STORED)
def test_a_lesson_reads_as_it_was_stored(capsys, slug, game):
    call_command("show_lesson", slug, f"--rules={game}")
    file = CASES / "lessons" / f"{slug}.{game}.txt"
    mend = f"If the change is meant: pitch show_lesson {slug} --rules {game} > {file}"
    assert capsys.readouterr().out == file.read_text(encoding="utf-8"), mend


def test_the_reference_of_names_is_current(capsys):
    call_command("lesson_names")
    stored = (ROOT / "docs/lesson-names.md").read_text(encoding="utf-8")
    assert capsys.readouterr().out == stored, "Run: pitch lesson_names > docs/lesson-names.md"


@pytest.mark.thorough
def test_a_link_needs_no_database(tmp_path):
    key = write_key(Rules().changed({"target": "15"}))
    command = [
        sys.executable,
        ROOT / "manage.py",
        "show_lesson",
        "defending-past-21",
        "--rules",
        key,
    ]
    env = os.environ | {"PITCH_DATA_DIR": str(tmp_path / "data"), "PYTHONUTF8": "1"}
    env.pop("DJANGO_SETTINGS_MODULE", None)
    shown = subprocess.run(command, env=env, capture_output=True, check=True, encoding="utf-8")
    assert "A whole game is played to 15." in shown.stdout
    assert not list(tmp_path.iterdir())


def test_another_games_lesson_is_shown_in_that_game_unless_rules_are_given(capsys):
    call_command("show_lesson", "catching-the-three")
    assert "Rules: ten-point" in capsys.readouterr().out
    with pytest.raises(CommandError, match=r'has no "catching-the-three"\. These do: ten-point'):
        call_command("show_lesson", "catching-the-three", "--rules=classic")


def test_a_lesson_that_does_not_exist():
    with pytest.raises(CommandError, match=r'no lesson "trix"\. This game\'s are: first-hand'):
        call_command("show_lesson", "trix")
