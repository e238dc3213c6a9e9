"""Reads the content files as text, and lists the slips in them.

It lays nothing out, so it also sees the steps and the cases that a given game never reaches.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from play.coach.maxims import ADVICE
from play.coach.themes import NO_THEME, THEMES
from play.engine import PRESETS
from play.engine.options import COMPASS
from play.engine.stages import RuleStage
from play.wording.english import listed
from tutorial.authoring.value_checks import (
    Check,
    Scope,
    each,
    key_faults,
    one_of,
    slug_faults,
    typed,
)
from tutorial.course.changes import filled_in, traits_of_change
from tutorial.course.drills import DRILLS
from tutorial.course.known_rules import TEACHABLE
from tutorial.course.lessons import CLASSIC, lesson_slugs, place_of, shipped_content
from tutorial.course.step_reader import Entry
from tutorial.course.traits import traits_of
from tutorial.exercises.base import ContentError
from tutorial.exercises.kinds import KINDS


def file_faults() -> list[str]:
    """Lists the slips in every content file, each with its file, its step and its cause."""
    # The lessons link to the glossary, and the other two files point into the lessons.
    if faults := _in_file("glossary", _glossary):
        return faults
    for slug in lesson_slugs():
        faults += _in_file(f"lessons/{slug}", _lesson)
    faults += _in_file("tonight", _tonight)
    return faults or _in_file("course", _course) + _in_file("changes", _changes)


def _in_file(name: str, check: Callable[[str, Entry], Iterator[str]]) -> list[str]:
    try:
        return list(check(f"{name}.toml", shipped_content(name)))
    except ContentError as error:
        return [str(error)]


def _step(place: str, entry: Entry, scope: Scope) -> Iterator[str]:
    checks = scope.step_keys()
    # A finder is chosen by the rules alone.
    by_rules = [trait for trait in scope.traits if not re.match(r"opens$|had-", trait)]
    checks["find"] = Scope(by_rules).step_keys()["find"]
    yield from key_faults(place, entry, checks, ("id", "ask"))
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
    in_a_step = Scope([*scope.traits, "opens", "paper"], has_position=True)
    checks: dict[str, Check] = {
        "title": scope.text,
        "summary": scope.text,
        "opening": replace(scope, has_position=True).text,
        "when": typed(str, scope.condition),
        "game": one_of("preset", PRESETS),
        "subjects": each(one_of("stage", [stage.value for stage in RuleStage])),
        "show": scope.step_keys()["show"],
        "teaches": each(one_of("theme", [*THEMES, NO_THEME])),
        "themes": each(one_of("theme", THEMES)),
        "drills": partial(scope.cases, each(one_of("drill", DRILLS))),
        "advice": each(one_of("piece of advice", ADVICE)),
        "hands": typed(dict),
        "is_preview": typed(bool),
        **dict.fromkeys(("minutes", "had_steps"), typed(int)),
        **dict.fromkeys(("step", "check"), each(typed(dict))),
    }
    needed = ["title", "summary", "subjects", "show", "hands", "step"]
    if not data.get("is_preview"):
        needed.append("check")
    yield from key_faults(file, data, checks, needed)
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
        "rules": one_of("preset", PRESETS),
        "turn": typed(int),
        "real_cards": typed(bool),
        "score": partial(scope.cases, each(typed(int))),
        **dict.fromkeys(COMPASS, partial(scope.cases, typed(str))),
    }
    yield from key_faults(place, entry, checks, ["about"])


def _glossary(file: str, data: Entry) -> Iterator[str]:
    scope = Scope(traits_of(CLASSIC))
    checks = {
        "words": each(typed(str)),
        "when": typed(str, scope.condition),
        "is_heard": typed(bool),
    }
    for slug, entry in data.items():
        place = place_of(file, "term", slug)
        yield from key_faults(place, entry, checks | {"meaning": scope.text}, ("words", "meaning"))


def _tonight(file: str, data: Entry) -> Iterator[str]:
    scope = Scope(traits_of(CLASSIC))
    checks = {"when": typed(str, scope.condition), "head": scope.text, "text": scope.text}
    tables = dict.fromkeys(("stage", "question"), each(typed(dict)))
    yield from key_faults(file, data, tables, tables)
    for table in tables:
        for place, entry in _entries(file, data, table):
            yield from key_faults(place, entry, checks, ("head", "text"))


def _course(file: str, data: Entry) -> Iterator[str]:
    faults = list(key_faults(file, data, {"unit": each(typed(dict))}, ["unit"]))
    checks = {"slug": typed(str, slug_faults), "title": typed(str), "about": typed(str)}
    checks["lessons"] = each(one_of("lesson", lesson_slugs()))
    for place, unit in _entries(file, data, "unit"):
        faults += key_faults(place, unit, checks | {"most_exercises": typed(int)}, checks)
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
    yield from key_faults(file, data, {"step": each(typed(dict))}, ["step"])
    scope = Scope([*traits_of_change(CLASSIC, CLASSIC), "opens"], has_position=True)
    models = [
        f"{slug}/{step['id']}"
        for slug in lesson_slugs()
        for step in shipped_content(f"lessons/{slug}")["step"]
        if "find" in step
    ]
    checks = scope.step_keys() | {"like": one_of("step with a finder", models)}
    checks["teaches"] = each(one_of("option", TEACHABLE))
    del checks["position"], checks["notes"]
    for place, entry in _entries(file, data, "step"):
        faults = list(key_faults(place, entry, checks, ("id", "when", "teaches")))
        yield from faults or _step(place, filled_in(entry), scope)
