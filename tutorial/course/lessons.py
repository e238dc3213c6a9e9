"""The course, read from its content files."""

import tomllib
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from play.engine import PRESETS, PitchError, Rules, read_record
from play.games.practice import Practice
from play.table.board import PARTS
from play.variants.rulebook.prose import say_subject
from play.wording.english import listed
from tutorial.course.placeholders import placeholders
from tutorial.course.workings import key_of, workings
from tutorial.exercises.base import ContentError, look_up
from tutorial.exercises.kinds import KINDS
from tutorial.exercises.steps import Step

CONTENT = Path(__file__).parents[1] / "content"
STEP_KEYS = {"id", "text", "ask", "hint", "then", "position", "show", "notes", *KINDS}
LESSON_KEYS = {"title", "summary", "subjects", "show", "step", "check", "hands"}
LESSON_KEYS |= {"themes", "drills", "advice"}


class Hands(NamedTuple):
    """The practice hands that end a lesson."""

    about: str
    rules: str
    practice: Practice


@dataclass(frozen=True)
class Lesson:
    slug: str
    title: str
    summary: str
    steps: tuple[Step, ...]
    subjects: tuple[str, ...]
    """The rule options that the lesson teaches."""
    checks: tuple[Step, ...]
    """Its questions in the unit's check."""
    hands: Hands
    themes: list[str] = field(default_factory=list)
    drills: list[str] = field(default_factory=list)
    advice: list[str] = field(default_factory=list)

    def notes_for(self, rules: Rules) -> list[str]:
        """Where these rules differ from what the lesson teaches."""
        classic = Rules()
        pairs = ((say_subject(rules, s), say_subject(classic, s)) for s in self.subjects)
        return [theirs for theirs, taught in pairs if theirs and theirs != taught]


class Unit(NamedTuple):
    slug: str
    title: str
    about: str
    lessons: list[Lesson]

    @property
    def questions(self) -> list[tuple[Lesson, Step]]:
        """Mixed, so that the order does not say what each one is about."""
        asked = [(lesson, step) for lesson in self.lessons for step in lesson.checks]
        return sorted(asked, key=lambda pair: key_of(pair[0].slug, pair[1].id))


def read_content(name: str) -> dict[str, Any]:
    return tomllib.loads((CONTENT / f"{name}.toml").read_text(encoding="utf-8"))


@cache
def units() -> dict[str, Unit]:
    def read_unit(slug: str, title: str, about: str, lessons: list[str]) -> Unit:
        return Unit(
            slug, title, about, [read_lesson(s, read_content(f"lessons/{s}")) for s in lessons]
        )

    return {entry["slug"]: read_unit(**entry) for entry in read_content("course")["unit"]}


@cache
def course() -> dict[str, Lesson]:
    return {lesson.slug: lesson for unit in units().values() for lesson in unit.lessons}


def unit_of(lesson: Lesson) -> Unit:
    return next(unit for unit in units().values() if any(own is lesson for own in unit.lessons))


def read_lesson(slug: str, data: dict[str, Any]) -> Lesson:
    if unknown := data.keys() - LESSON_KEYS:
        raise ContentError(f"{slug}: Unknown: {listed(sorted(unknown))}.")
    try:
        steps, checks = (_read_steps(slug, data, table) for table in ("step", "check"))
        links = {key: data[key] for key in ("themes", "drills", "advice") if key in data}
        subjects, hands = tuple(data["subjects"]), _read_hands(slug, **data["hands"])
        return Lesson(slug, data["title"], data["summary"], steps, subjects, checks, hands, **links)
    except KeyError as error:
        raise ContentError(f"{slug}: {error} is missing.") from None


def _read_hands(
    slug: str, about: str, rules: str = "classic", turn: int = 1, score: Any = (), **holdings: str
) -> Hands:
    if unknown := holdings.keys() - look_up(PRESETS, rules).rules.seat_names:
        raise ContentError(f"{slug}, hands: Unknown: {listed(sorted(unknown))}.")
    return Hands(about, rules, Practice(turn, score, holdings, slug))


def _read_steps(slug: str, data: dict[str, Any], table: str) -> tuple[Step, ...]:
    steps = []
    for number, entry in enumerate(data[table], 1):
        try:
            steps.append(_read_step({"show": data["show"]} | entry))
        except PitchError as error:
            raise ContentError(f"{slug}, {table} {number}: {error}") from None
        except KeyError as error:
            raise ContentError(f"{slug}, {table} {number}: {error} is missing.") from None
    return tuple(steps)


def _read_step(entry: dict[str, Any]) -> Step:
    if unknown := entry.keys() - STEP_KEYS | set(entry["show"]) - PARTS - {"legend", "history"}:
        raise ContentError(f"Unknown: {listed(sorted(unknown))}.")
    kinds = entry.keys() & KINDS.keys()
    if len(kinds) != 1:
        raise ContentError(f"Give exactly one of {listed(KINDS, 'or')}.")
    kind = kinds.pop()
    exercise = KINDS[kind](read_record(entry["position"]), entry[kind])
    exercise.key = key_of(entry[kind], entry["position"])
    exercise.working = workings().get(exercise.key, {})
    values = placeholders(exercise.view)
    return Step(
        entry["id"],
        exercise,
        ask=entry["ask"].format_map(values),
        parts=frozenset(entry["show"]),
        text=entry.get("text", "").format_map(values),
        hint=entry.get("hint", "").format_map(values),
        then=entry.get("then", "").format_map(values),
        notes=tuple((k, note.format_map(values)) for k, note in entry.get("notes", {}).items()),
    )
