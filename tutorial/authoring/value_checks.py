"""Checks on one value in a content file: its type, its names, its cases and its sentences."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import partial
from string import Formatter
from typing import Any

from play.table.board import PARTS
from tutorial.course.glossary import TAUGHT, slugs
from tutorial.course.placeholders import (
    OF_THE_GUIDE,
    OF_THE_POSITION,
    OF_THE_RULES,
    placeholder_named,
)
from tutorial.course.positions import FINDERS
from tutorial.course.step_reader import Entry
from tutorial.exercises.kinds import KINDS, TASKS

SHOWN_PARTS = sorted(PARTS - {"sides"} | {"legend", "history"})
TYPE_NAMES = {
    str: "text in quotes",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "a table",
}

Check = Callable[[Any], Iterator[str]]
"""Yields what is wrong with one value."""


def typed(kind: type, check: Check | None = None) -> Check:
    """Makes a check that a value has this type, and then passes the other check."""

    def check_type(value: Any) -> Iterator[str]:
        if type(value) is not kind:
            yield f"It must be {TYPE_NAMES[kind]}."
        elif check:
            yield from check(value)

    return check_type


def each(check: Check) -> Check:
    """Makes a check that a value is a list, of which every item passes this check."""
    return typed(list, lambda values: (fault for value in values for fault in check(value)))


def _no_such(noun: str, name: str, known: Collection[str]) -> str:
    near = get_close_matches(name, known, n=1)
    return f'There is no {noun} "{name}".' + (f' Did you mean "{near[0]}"?' if near else "")


def one_of(noun: str, known: Collection[str]) -> Check:
    """Makes a check that a value is one of the known names."""

    def check_name(name: str) -> Iterator[str]:
        if name not in known:
            yield _no_such(noun, name, known)

    return typed(str, check_name)


def slug_faults(name: str) -> Iterator[str]:
    if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", name):
        yield "It must be small letters and digits, with hyphens between the words."


def key_faults(
    place: str, entry: Any, checks: Mapping[str, Check], needed: Collection[str]
) -> Iterator[str]:
    """Checks each key of a table, and that none of the needed ones is missing."""
    if not isinstance(entry, dict):
        yield f"{place}: It must be a table."
        return
    yield from (f'{place}: "{key}" is missing.' for key in needed if key not in entry)
    for key, value in entry.items():
        if key in checks:
            yield from (f"{place}, {key}: {fault}" for fault in checks[key](value))
        else:
            yield f"{place}: {_no_such('key', key, checks)}"


@dataclass(frozen=True)
class Scope:
    """The names that may be used at one place in a file."""

    traits: Collection[str]
    has_position: bool = False

    def condition(self, condition: str) -> Iterator[str]:
        words = condition.split()
        if not words:
            yield 'The condition is empty. For any rules, write "always".'
        for word in words:
            yield from one_of("trait", self.traits)(word.removeprefix("no-"))
            if f"no-{word}" in words:
                yield f'"{condition}" can never hold.'

    def cases(self, check: Check, value: Any, is_optional: bool = False) -> Iterator[str]:
        """Checks a plain value, or a table of cases and the value of each."""
        if not isinstance(value, dict):
            yield from check(value)
            return
        earlier: list[str] = []
        for condition, case in value.items():
            if condition != "else":
                yield from self.condition(condition)
            for before in earlier:
                if before == "else" or {*before.split()} <= {*condition.split()}:
                    yield f'The case "{condition}" is never used, as "{before}" comes before it.'
            earlier.append(condition)
            yield from self.cases(check, case)
        if "else" not in value and not (is_optional and len(value) == 1):
            yield 'Under some rules no case may hold. End with "else", which may be empty.'

    def text(self, value: Any) -> Iterator[str]:
        if isinstance(value, dict):
            yield from self.cases(self.text, value)
        elif isinstance(value, list):
            for part in value:
                yield from self.cases(self.text, part, is_optional=True)
        else:
            yield from typed(str, self._sentence)(value)

    def _sentence(self, sentence: str) -> Iterator[str]:
        try:
            fields = [field for _, *field in Formatter().parse(sentence) if field[0] is not None]
        except ValueError:
            yield "A brace is not paired."
            return
        for name, form, conversion in fields:
            if form or conversion:
                yield "Only a placeholder's name goes between braces."
            yield from self._placeholder(str(name))
        for word in TAUGHT.findall(sentence):
            yield from one_of("glossary term", slugs())(word)
        if re.search(r"[][]", TAUGHT.sub("", sentence)):
            yield "A glossary term needs two brackets on each side."

    def _placeholder(self, written: str) -> Iterator[str]:
        name = written[:1].lower() + written[1:]
        if name in OF_THE_POSITION:
            if not self.has_position:
                yield f"{{{written}}} needs a position, and there is none here."
        elif not placeholder_named(name):
            yield _no_such("placeholder", written, [*OF_THE_RULES, *OF_THE_GUIDE, *OF_THE_POSITION])

    def task(self, kind: str, task: str) -> Iterator[str]:
        """Checks a task's name. What follows it, as in "take {jack}", depends on the position."""
        name, _, argument = task.partition(" ")
        names = [known.split()[0] for known in TASKS[kind] if (" " in known) == bool(argument)]
        if name not in names:
            yield _no_such("task", task, TASKS[kind])
        yield from self._sentence(argument)

    def notes(self, notes: Entry) -> Iterator[str]:
        for note in notes.values():
            yield from self.text(note)

    def step_keys(self) -> dict[str, Check]:
        return {
            "id": typed(str, slug_faults),
            "when": typed(str, self.condition),
            "spare": typed(int),
            **dict.fromkeys(("text", "ask", "hint", "why", "then"), self.text),
            "notes": typed(dict, self.notes),
            "show": partial(self.cases, each(one_of("part of the table", SHOWN_PARTS))),
            "position": typed(str),
            "find": partial(self.cases, one_of("finder", [*FINDERS, ""])),
            **{kind: partial(self.cases, typed(str, partial(self.task, kind))) for kind in KINDS},
        }
