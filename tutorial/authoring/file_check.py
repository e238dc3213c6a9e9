"""Reads the content files as text, and lists the slips in them.

It lays nothing out, so it also sees the steps and the cases that a given game never reaches.
"""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import partial
from string import Formatter
from typing import Any

from play.coach.maxims import ADVICE
from play.coach.themes import NO_THEME, THEMES
from play.engine import PRESETS
from play.engine.options import COMPASS
from play.table.board import PARTS
from play.wording.english import listed
from tutorial.course.changes import filled_in, traits_of_change
from tutorial.course.drills import DRILLS
from tutorial.course.glossary import TAUGHT, slugs
from tutorial.course.lessons import CLASSIC, lesson_slugs, place_of, shipped_content
from tutorial.course.placeholders import (
    OF_THE_GUIDE,
    OF_THE_POSITION,
    OF_THE_RULES,
    placeholder_named,
)
from tutorial.course.positions import FINDERS
from tutorial.course.step_reader import Entry
from tutorial.course.traits import traits_of
from tutorial.exercises.base import ContentError
from tutorial.exercises.kinds import KINDS, TASKS

SHOWN_PARTS = sorted(PARTS - {"sides"} | {"legend", "history"})
TYPE_NAMES = {str: "text in quotes", int: "a whole number", list: "a list", dict: "a table"}

Check = Callable[[Any], Iterator[str]]
"""Yields what is wrong with one value."""


def file_faults() -> list[str]:
    """Lists the slips in every content file, each with its file, its step and its cause."""
    # The lessons link to the glossary, and the other two files point into the lessons.
    if faults := _in_file("glossary", _glossary):
        return faults
    for slug in lesson_slugs():
        faults += _in_file(f"lessons/{slug}", _lesson)
    return faults or _in_file("course", _course) + _in_file("changes", _changes)


def _in_file(name: str, check: Callable[[str, Entry], Iterator[str]]) -> list[str]:
    try:
        return list(check(f"{name}.toml", shipped_content(name)))
    except ContentError as error:
        return [str(error)]


def _typed(kind: type, check: Check | None = None) -> Check:
    def typed(value: Any) -> Iterator[str]:
        if type(value) is not kind:
            yield f"It must be {TYPE_NAMES[kind]}."
        elif check:
            yield from check(value)

    return typed


def _each(check: Check) -> Check:
    return _typed(list, lambda values: (fault for value in values for fault in check(value)))


def _no_such(noun: str, name: str, known: Collection[str]) -> str:
    near = get_close_matches(name, known, n=1)
    return f'There is no {noun} "{name}".' + (f' Did you mean "{near[0]}"?' if near else "")


def _one_of(noun: str, known: Collection[str]) -> Check:
    def one_of(name: str) -> Iterator[str]:
        if name not in known:
            yield _no_such(noun, name, known)

    return _typed(str, one_of)


def _slug(name: str) -> Iterator[str]:
    if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", name):
        yield "It must be small letters and digits, with hyphens between the words."


def _keys(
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
            yield from _one_of("trait", self.traits)(word.removeprefix("no-"))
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
            yield from _typed(str, self._sentence)(value)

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
            yield from _one_of("glossary term", slugs())(word)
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
            "id": _typed(str, _slug),
            "when": _typed(str, self.condition),
            **dict.fromkeys(("text", "ask", "hint", "then"), self.text),
            "notes": _typed(dict, self.notes),
            "show": partial(self.cases, _each(_one_of("part of the table", SHOWN_PARTS))),
            "position": _typed(str),
            "find": partial(self.cases, _one_of("finder", [*FINDERS, ""])),
            **{kind: partial(self.cases, _typed(str, partial(self.task, kind))) for kind in KINDS},
        }


def _step(place: str, entry: Entry, scope: Scope) -> Iterator[str]:
    checks = scope.step_keys()
    # A finder is chosen by the rules alone.
    by_rules = [trait for trait in scope.traits if not re.match(r"opens$|had-", trait)]
    checks["find"] = Scope(by_rules).step_keys()["find"]
    yield from _keys(place, entry, checks, ("id", "ask"))
    if len(entry.keys() & KINDS.keys()) != 1:
        yield f"{place}: Give exactly one of {listed(KINDS, 'or')}."
    if not entry.keys() & {"position", "find"}:
        yield f"{place}: Give a position, or a way to find one."
    if "notes" in entry and "position" not in entry:
        yield f"{place}: Notes are only shown with a written position, and it has none."


def _entries(file: str, data: Entry, table: str) -> Iterator[tuple[str, Entry]]:
    """Yields each [[step]] or [[check]] with its place. One with no id goes by its number."""
    entries = data.get(table)
    for number, entry in enumerate(entries if isinstance(entries, list) else (), 1):
        if isinstance(entry, dict):
            has_id = "id" in entry
            place = place_of(file, table, entry["id"]) if has_id else f"{file}, {table} {number}"
            yield place, entry


def _lesson(file: str, data: Entry) -> Iterator[str]:
    scope = Scope(traits_of(CLASSIC))
    in_a_step = Scope([*scope.traits, "opens"], has_position=True)
    checks: dict[str, Check] = {
        "title": scope.text,
        "summary": scope.text,
        "opening": replace(scope, has_position=True).text,
        "when": _typed(str, scope.condition),
        "game": _one_of("preset", PRESETS),
        "subjects": _each(_one_of("option", CLASSIC.options())),
        "show": scope.step_keys()["show"],
        "teaches": _each(_one_of("theme", [*THEMES, NO_THEME])),
        "themes": _each(_one_of("theme", THEMES)),
        "drills": partial(scope.cases, _each(_one_of("drill", DRILLS))),
        "advice": _each(_one_of("piece of advice", ADVICE)),
        "hands": _typed(dict),
        **dict.fromkeys(("step", "check"), _each(_typed(dict))),
    }
    needed = "title", "summary", "subjects", "show", "hands", "step", "check"
    yield from _keys(file, data, checks, needed)
    if "when" in data and "game" in data:
        yield f'{file}: A lesson with "when" follows the learner\'s rules, so it has no "game".'
    if isinstance(data.get("hands"), dict):
        yield from _hands(f"{file}, hands", data["hands"], scope)
    for table in ("step", "check"):
        earlier: list[str] = []
        for place, entry in _entries(file, data, table):
            had = f"had-{entry.get('id')}"
            if had in earlier and f"no-{had}" not in str(entry.get("when")).split():
                yield f'{place}: Two steps share an id. A stand-in needs when = "no-{had}".'
            yield from _step(place, entry, replace(in_a_step, traits=[*in_a_step.traits, *earlier]))
            earlier.append(had)


def _hands(place: str, entry: Entry, scope: Scope) -> Iterator[str]:
    checks: dict[str, Check] = {
        "about": scope.text,
        "rules": _one_of("preset", PRESETS),
        "turn": _typed(int),
        "score": partial(scope.cases, _each(_typed(int))),
        **dict.fromkeys(COMPASS, partial(scope.cases, _typed(str))),
    }
    yield from _keys(place, entry, checks, ["about"])


def _glossary(file: str, data: Entry) -> Iterator[str]:
    scope = Scope(traits_of(CLASSIC))
    checks = {"words": _each(_typed(str)), "when": _typed(str, scope.condition)}

    def faults(meaning: Check) -> Iterator[str]:
        for slug, entry in data.items():
            place = place_of(file, "term", slug)
            yield from _keys(place, entry, checks | {"meaning": meaning}, ("words", "meaning"))

    # A meaning can be checked only once every term's words can be read.
    yield from list(faults(lambda meaning: iter(()))) or faults(scope.text)


def _course(file: str, data: Entry) -> Iterator[str]:
    faults = list(_keys(file, data, {"unit": _each(_typed(dict))}, ["unit"]))
    checks = {"slug": _typed(str, _slug), "title": _typed(str), "about": _typed(str)}
    checks["lessons"] = _each(_one_of("lesson", lesson_slugs()))
    for place, unit in _entries(file, data, "unit"):
        faults += _keys(place, unit, checks, checks)
    if faults:
        yield from faults
        return
    listed_slugs = [slug for unit in data["unit"] for slug in unit["lessons"]]
    for slug in lesson_slugs():
        if listed_slugs.count(slug) != 1:
            yield f'{file}: The lesson "{slug}" must be in exactly one unit, once.'
    if len({unit["slug"] for unit in data["unit"]}) < len(data["unit"]):
        yield f"{file}: Two units share a slug."


def _changes(file: str, data: Entry) -> Iterator[str]:
    yield from _keys(file, data, {"step": _each(_typed(dict))}, ["step"])
    scope = Scope([*traits_of_change(CLASSIC, CLASSIC), "opens"], has_position=True)
    models = [
        f"{slug}/{step['id']}"
        for slug in lesson_slugs()
        for step in shipped_content(f"lessons/{slug}")["step"]
        if "find" in step
    ]
    checks = scope.step_keys() | {"like": _one_of("step with a finder", models)}
    del checks["position"], checks["notes"]
    for place, entry in _entries(file, data, "step"):
        faults = list(_keys(place, entry, checks, ("id", "when")))
        yield from faults or _step(place, filled_in(entry), scope)
