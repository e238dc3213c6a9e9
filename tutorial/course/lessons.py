"""The course under any rules, read from its content files."""

import tomllib
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from math import ceil
from pathlib import Path
from typing import Any, NamedTuple

from play.engine import PRESETS, PitchError, Rules
from play.games.practice import Practice
from play.wording.english import listed
from tutorial.course.placeholders import Placeholders
from tutorial.course.positions.samples import Samples
from tutorial.course.step_reader import StepReader
from tutorial.course.traits import agree, chosen, holds, traits_of, worded
from tutorial.course.workings import key_of
from tutorial.exercises.base import ContentError, look_up
from tutorial.exercises.steps import Step

CONTENT = Path(__file__).parents[1] / "content"
CLASSIC = Rules()
COURSES_KEPT = len(PRESETS) + 6
"""A process forgets the rest, and works one out again when it is next asked for."""
NEEDED_KEYS = {"title", "summary", "subjects", "show", "step", "check", "hands"}
LESSON_KEYS = NEEDED_KEYS | {"when", "game", "opening", "themes", "drills", "advice"}


class Hands(NamedTuple):
    """The practice hands that end a lesson."""

    about: str
    preset: str
    """Empty for the rules of the lesson."""
    practice: Practice


@dataclass(frozen=True, eq=False)
class Lesson:
    """Its steps are laid out only when they are first needed."""

    slug: str
    data: dict[str, Any]
    rules: Rules

    @property
    def follows_the_rules(self) -> bool:
        """Any other lesson is played under the rules that its positions name."""
        return "when" in self.data

    @cached_property
    def title(self) -> str:
        return self._said(self.data["title"])

    @cached_property
    def summary(self) -> str:
        return self._said(self.data["summary"])

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        return self._read("step", Samples(self.rules), self.data.get("opening", ""))

    @cached_property
    def checks(self) -> tuple[Step, ...]:
        """Its questions in the unit's check. Each has deals of its own."""
        return self._read("check", Samples(self.rules, self.slug))

    @cached_property
    def minutes(self) -> int:
        """A guess that does not lay the steps out. One on strategy takes twice as long."""
        if not self.follows_the_rules:
            return len(self.data["step"])
        entries = self.data["step"]
        traits = {**traits_of(self.rules), "opens": False} | {
            f"had-{e['id']}": True for e in entries
        }
        return ceil(sum(holds(entry.get("when", ""), traits) for entry in entries) / 2)

    @property
    def themes(self) -> list[str]:
        return list(self.data.get("themes", ()))

    @property
    def drills(self) -> list[str]:
        return list(chosen(self.data.get("drills", ()), traits_of(self.rules)))

    @property
    def advice(self) -> list[str]:
        return list(self.data.get("advice", ()))

    @cached_property
    def hands(self) -> Hands:
        """A lesson that follows the rules gives seats and totals for classic's table."""
        entry = dict(self.data["hands"])
        about, preset = self._said(entry.pop("about")), entry.pop("rules", "")
        rules = look_up(PRESETS, preset).rules if preset else self.rules
        turn, totals = entry.pop("turn", 1), entry.pop("score", ())
        if unknown := entry.keys() - {*CLASSIC.seat_names, *rules.seat_names}:
            raise ContentError(f"{self.slug}, hands: Unknown: {listed(sorted(unknown))}.")
        holdings = {seat: chosen(ranks, traits_of(rules)) for seat, ranks in entry.items()}
        practice = Practice(turn, chosen(totals, traits_of(rules)), holdings, self.slug)
        is_as_written = preset or not self.follows_the_rules
        return Hands(about, preset, practice if is_as_written else practice.moved_to(rules))

    def _said(self, text: Any) -> str:
        return worded(text, traits_of(self.rules)).format_map(Placeholders(self.rules))

    def _read(self, table: str, samples: Samples, opening: Any = "") -> tuple[Step, ...]:
        is_home = self.rules == CLASSIC or not self.follows_the_rules
        is_alike = agree(self.rules, CLASSIC, self.data["subjects"])
        reader = StepReader(samples, traits_of(self.rules), is_home, is_alike)
        steps: list[Step] = []
        had: dict[str, bool] = {}
        for number, entry in enumerate(self.data[table], 1):
            place = f"{self.slug}, {table} {number}"
            try:
                shown = {"show": self.data["show"]} | entry
                step = reader.read(shown, "" if steps else opening, had)
                had[f"had-{entry['id']}"] = step is not None
            except PitchError as error:
                raise ContentError(f"{place}: {error}") from None
            except KeyError as error:
                raise ContentError(f"{place}: {error} is missing.") from None
            steps += [step] if step else []
        return tuple(steps)


class Unit(NamedTuple):
    slug: str
    title: str
    about: str
    lessons: list[Lesson]

    @property
    def has_check(self) -> bool:
        return any("check" in lesson.data for lesson in self.lessons)

    @property
    def questions(self) -> list[tuple[Lesson, Step]]:
        """Mixed, so that the order does not say what each one is about."""
        asked = [(lesson, step) for lesson in self.lessons for step in lesson.checks]
        return sorted(asked, key=lambda pair: key_of(pair[0].slug, pair[1].id))


def read_content(name: str) -> dict[str, Any]:
    return tomllib.loads((CONTENT / f"{name}.toml").read_text(encoding="utf-8"))


shipped_content = cache(read_content)
"""Shared by every course, so never to be changed."""


def read_lesson(slug: str, data: dict[str, Any], rules: Rules = CLASSIC) -> Lesson:
    if unknown := data.keys() - LESSON_KEYS:
        raise ContentError(f"{slug}: Unknown: {listed(sorted(unknown))}.")
    if missing := NEEDED_KEYS - data.keys():
        raise ContentError(f"{slug}: '{min(missing)}' is missing.")
    return Lesson(slug, data, rules)


@cache
def _strategy_lesson(slug: str) -> Lesson:
    data = shipped_content(f"lessons/{slug}")
    return read_lesson(slug, data, look_up(PRESETS, data.get("game", "classic")).rules)


def _lesson_for(slug: str, rules: Rules) -> Lesson | None:
    """One with no `when` is played in its own `game`, and only by those whose rules agree."""
    data = shipped_content(f"lessons/{slug}")
    if "when" not in data:
        lesson = _strategy_lesson(slug)
        return lesson if agree(rules, lesson.rules, data["subjects"]) else None
    return read_lesson(slug, data, rules) if holds(data["when"], traits_of(rules)) else None


def units(rules: Rules = CLASSIC) -> dict[str, Unit]:
    return _units(rules)


@lru_cache(maxsize=COURSES_KEPT)
def _units(rules: Rules) -> dict[str, Unit]:
    def read_unit(slug: str, title: str, about: str, lessons: list[str]) -> Unit:
        return Unit(slug, title, about, [*filter(None, (_lesson_for(s, rules) for s in lessons))])

    read = (read_unit(**entry) for entry in shipped_content("course")["unit"])
    return {unit.slug: unit for unit in read if unit.lessons}


def course(rules: Rules = CLASSIC) -> dict[str, Lesson]:
    return {lesson.slug: lesson for unit in units(rules).values() for lesson in unit.lessons}
