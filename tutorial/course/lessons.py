"""The course under any rules, read from its content files."""

import tomllib
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache
from math import ceil
from pathlib import Path
from typing import Any, NamedTuple

from play.engine import PRESETS, Rules
from play.engine.stages import RuleStage
from play.games.practice import Practice
from play.table.help import Help
from tutorial.course.placeholders import Placeholders
from tutorial.course.positions.samples import Samples
from tutorial.course.step_reader import Entry, StepReader, faults_at
from tutorial.course.traits import chosen, holds, traits_of, worded
from tutorial.course.workings import key_of
from tutorial.exercises.base import ContentError, look_up
from tutorial.exercises.on_paper import Passage, passage
from tutorial.exercises.steps import Step

CONTENT = Path(__file__).parents[1] / "content"
CLASSIC = Rules()
COURSES_KEPT = len(PRESETS) + 6
"""A process forgets the rest, and works one out again when it is next asked for."""
CARD_STAGES = (RuleStage.EXCHANGE, RuleStage.PLAY, RuleStage.POINTS)
"""Every lesson rests on these, as they decide who holds what and what each card can do."""
STEP_SECONDS, STRATEGY_SECONDS, QUESTION_SECONDS = 40, 60, 30
"""The time allowed for a step on the rules, a step on strategy, and a question in a check."""


class Hands(NamedTuple):
    """The practice hands that end a lesson."""

    about: str
    preset: str
    """The slug of the rules to deal them under, or empty for the lesson's own."""
    practice: Practice
    is_like_real_cards: bool = False


@dataclass(frozen=True, eq=False)
class Lesson:
    """A lesson under one set of rules. Its steps are laid out when they are first needed."""

    slug: str
    data: dict[str, Any]
    rules: Rules
    left_out: frozenset[str] = field(default=frozenset(), kw_only=True)
    """The ids of the spare steps for which its unit has no room under these rules."""

    @property
    def file(self) -> str:
        return f"lessons/{self.slug}.toml"

    @property
    def follows_the_rules(self) -> bool:
        """Whether it is laid out afresh for each game. A strategy lesson is not."""
        return "when" in self.data

    @property
    def is_preview(self) -> bool:
        """Whether it only shows what is to come. Nothing rests on it, and it has no check."""
        return bool(self.data.get("is_preview"))

    @property
    def subjects(self) -> list[RuleStage]:
        """The stages of a hand on which its written positions and its advice rest."""
        return [*CARD_STAGES, *map(RuleStage, self.data["subjects"])]

    @cached_property
    def title(self) -> str:
        return self._said("title", self.data["title"])

    @cached_property
    def summary(self) -> str:
        return self._said("summary", self.data["summary"])

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        return self._read("step", Samples(self.rules), self.data.get("opening", ""))

    @cached_property
    def checks(self) -> tuple[Step, ...]:
        """Its questions in the unit's check. Each has deals of its own, and no help.

        One on the score keeps the row of points, or it would ask for every point in a hand at once.
        """
        return tuple(
            replace(step, help=Help.POINTS if step.exercise.starts_from_points else Help.NONE)
            for step in self._read("check", Samples(self.rules, self.slug))
        )

    @cached_property
    def passages(self) -> tuple[Passage, ...]:
        """Its steps as its article has them. They are kept, as the reasons are slow to word."""
        return tuple(map(passage, self.steps))

    def planned(self, table: str) -> list[Entry]:
        """Lists the entries of its steps or its checks that apply, without laying them out.

        Once it is laid out it may have fewer, as a finder can come up empty.
        """
        if not self.follows_the_rules:
            return list(self.data.get(table, ()))
        traits = {**traits_of(self.rules), **self._nothing_had(table)}
        planned: list[Entry] = []
        for entry in self._entries(table):
            is_written = "position" in entry and self._is_like_classic
            has_position = is_written or chosen(entry.get("find", ""), traits)
            if has_position and holds(entry.get("when", ""), traits | {"opens": not planned}):
                planned.append(entry)
                traits[f"had-{entry['id']}"] = True
        return planned

    @cached_property
    def minutes(self) -> int:
        each = STEP_SECONDS if self.follows_the_rules else STRATEGY_SECONDS
        return int(self.data.get("minutes") or ceil(len(self.planned("step")) * each / 60))

    @property
    def teaches(self) -> list[str]:
        """The themes for which the coach and the puzzles send a player to this lesson."""
        return list(self.data.get("teaches", ()))

    @property
    def themes(self) -> list[str]:
        """The themes whose puzzles its last page links to."""
        return list(self.data.get("themes", self.teaches))

    @property
    def drills(self) -> list[str]:
        return list(chosen(self.data.get("drills", ()), traits_of(self.rules)))

    @property
    def advice(self) -> list[str]:
        return list(self.data.get("advice", ()))

    @cached_property
    def hands(self) -> Hands:
        """Its practice hands. In a lesson that follows the rules they are moved from classic's."""
        entry = dict(self.data["hands"])
        about, preset = self._said("hands", entry.pop("about")), entry.pop("rules", "")
        rules = look_up(PRESETS, preset).rules if preset else self.rules
        turn, totals = entry.pop("turn", 1), entry.pop("score", ())
        is_like_real_cards = entry.pop("real_cards", False)
        holdings = {seat: chosen(ranks, traits_of(rules)) for seat, ranks in entry.items()}
        practice = Practice(turn, chosen(totals, traits_of(rules)), holdings, self.slug)
        is_as_written = preset or not self.follows_the_rules
        practice = practice if is_as_written else practice.moved_to(rules)
        return Hands(about, preset, practice, is_like_real_cards)

    @cached_property
    def _is_like_classic(self) -> bool:
        return self.rules.agrees_with(CLASSIC, self.subjects)

    def _entries(self, table: str) -> list[Entry]:
        left_out = self.left_out if table == "step" else ()
        return [entry for entry in self.data.get(table, ()) if entry["id"] not in left_out]

    def _nothing_had(self, table: str) -> dict[str, bool]:
        return {f"had-{entry['id']}": False for entry in self.data.get(table, ())}

    def _said(self, key: str, text: Any) -> str:
        with faults_at(f"{self.file}, {key}"):
            return worded(text, traits_of(self.rules)).format_map(Placeholders(self.rules))

    def _read(self, table: str, samples: Samples, opening: Any = "") -> tuple[Step, ...]:
        is_home = self.rules == CLASSIC or not self.follows_the_rules
        reader = StepReader(samples, traits_of(self.rules), is_home, self._is_like_classic)
        steps: list[Step] = []
        had = self._nothing_had(table)
        for entry in self._entries(table):
            with faults_at(place_of(self.file, table, entry["id"])):
                step = reader.read(
                    {"show": self.data["show"]} | entry,
                    "" if steps else opening,
                    had | {"opens": not steps},
                )
            if step:
                steps.append(step)
                had[f"had-{step.id}"] = True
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
    def check_minutes(self) -> int:
        asked = sum(len(lesson.planned("check")) for lesson in self.lessons)
        return ceil(asked * QUESTION_SECONDS / 60)

    @property
    def questions(self) -> list[tuple[Lesson, Step]]:
        """The questions of its check, mixed so that the order gives nothing away."""
        asked = [(lesson, step) for lesson in self.lessons for step in lesson.checks]
        return sorted(asked, key=lambda pair: key_of(pair[0].slug, pair[1].id))


def place_of(file: str, table: str, step_id: object) -> str:
    """Names a step for its author, as in 'lessons/tricks.toml, step "follow"'."""
    return f'{file}, {table} "{step_id}"'


def read_content(name: str) -> dict[str, Any]:
    """Reads a content file, given its name with no ending, as in "lessons/tricks"."""
    try:
        return tomllib.loads((CONTENT / f"{name}.toml").read_text(encoding="utf-8-sig"))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise ContentError(f"{name}.toml: {error}") from None


def lesson_slugs() -> list[str]:
    return sorted(file.stem for file in (CONTENT / "lessons").glob("*.toml"))


shipped_content = cache(read_content)
"""Its results are shared by every course, so they must never be changed."""


@cache
def _strategy_lesson(slug: str) -> Lesson:
    data = shipped_content(f"lessons/{slug}")
    return Lesson(slug, data, look_up(PRESETS, data.get("game", "classic")).rules)


def lesson_for(slug: str, rules: Rules) -> Lesson | None:
    """Returns the lesson if these rules are offered it.

    One with no `when` is played in its own `game`, and only by those whose rules agree.
    """
    data = shipped_content(f"lessons/{slug}")
    if "when" not in data:
        lesson = _strategy_lesson(slug)
        return lesson if rules.agrees_with(lesson.rules, lesson.subjects) else None
    return Lesson(slug, data, rules) if holds(data["when"], traits_of(rules)) else None


def _cut_down(lessons: list[Lesson], most: int) -> list[Lesson]:
    """Leaves spare steps out until the lessons and their check have at most so many exercises.

    The sparest go first, and among those the last step of the longest lesson.
    """
    steps = {lesson: lesson.planned("step") for lesson in lessons}
    room = most - sum(len(lesson.planned("check")) for lesson in lessons)
    left_out: dict[Lesson, set[str]] = {lesson: set() for lesson in lessons}
    while sum(map(len, steps.values())) > room:
        every = [(lesson, entry) for lesson in lessons for entry in reversed(steps[lesson])]
        lesson, entry = max(every, key=lambda pair: (pair[1].get("spare", 0), len(steps[pair[0]])))
        if "spare" not in entry:
            break
        steps[lesson].remove(entry)
        left_out[lesson].add(entry["id"])
    return [replace(lesson, left_out=frozenset(ids)) for lesson, ids in left_out.items()]


def units(rules: Rules = CLASSIC) -> dict[str, Unit]:
    return _units(rules)


@lru_cache(maxsize=COURSES_KEPT)
def _units(rules: Rules) -> dict[str, Unit]:
    def read_unit(
        slug: str, title: str, about: str, lessons: list[str], most_exercises: int = 0
    ) -> Unit:
        offered = [*filter(None, (lesson_for(each, rules) for each in lessons))]
        fitted = _cut_down(offered, most_exercises) if most_exercises else offered
        return Unit(slug, title, about, fitted)

    read = (read_unit(**entry) for entry in shipped_content("course")["unit"])
    return {unit.slug: unit for unit in read if unit.lessons}


def course(rules: Rules = CLASSIC) -> dict[str, Lesson]:
    return {lesson.slug: lesson for unit in units(rules).values() for lesson in unit.lessons}
