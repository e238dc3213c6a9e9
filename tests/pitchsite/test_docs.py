"""The examples in the docs run."""

import doctest
import re
import tomllib
from pathlib import Path

import pytest
from django.core.management import call_command

from play.bots import choose_move
from play.bots.protocol import read_request, write_answer
from play.engine import Rules
from tutorial.authoring.content_check import step_faults
from tutorial.course.lessons import CLASSIC, Lesson

DOCS = Path(__file__).parents[2] / "docs"


def block(page, language):
    source = (DOCS / page).read_text(encoding="utf-8")
    return re.search(rf"```{language}\n(.*?)```", source, re.DOTALL)[1]


def rounded(output):
    """Another processor may round the bots' arithmetic differently."""
    return re.sub(r"\d+%|\d\.\d", "#", output)


@pytest.mark.parametrize("page", ["engine.md", "bots.md"])
def test_the_python_examples(page):
    results = doctest.testfile(str(DOCS / page), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed


def test_the_protocol_example():
    request, answer = block("arena.md", "json").splitlines()
    assert write_answer(Rules(), choose_move(read_request(Rules(), request.encode()))) == answer


@pytest.mark.parametrize(("page", "shown"), [("hand-record.md", str), ("coach.md", rounded)])
def test_the_record_example(tmp_path, monkeypatch, capsys, page, shown):
    monkeypatch.chdir(tmp_path)
    Path("hand.txt").write_text(block(page, "text"))
    for session in block(page, "console").split("$ pitch ")[1:]:
        command, _, output = session.partition("\n")
        call_command(*command.split())
        assert shown(capsys.readouterr().out) == shown(output)


def test_the_lesson_example():
    lesson = Lesson("example", tomllib.loads(block("content.md", "toml")), CLASSIC)
    assert [list(step_faults(step)) for step in (*lesson.steps, *lesson.checks)] == [[], []]
