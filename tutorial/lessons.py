"""The course, read from its content files."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from play.engine import PitchError, Rules, read_record
from play.engine.cards import CARD_POINTS, RANK_NAMES
from play.english import listed
from play.rulebook.prose import say_subject
from play.table.board import PARTS
from tutorial.exercises import KINDS
from tutorial.exercises.base import ContentError, Exercise

CONTENT = Path(__file__).parent / "content"
STEP_KEYS = {"id", "text", "ask", "hint", "then", "position", "show", "notes", *KINDS}


@dataclass(frozen=True)
class Step:
    id: str
    exercise: Exercise
    ask: str
    parts: frozenset[str]
    text: str = ""
    hint: str = ""
    then: str = ""
    """What to take away, shown with the right answer."""
    notes: tuple[tuple[str, str], ...] = ()
    """The author's addition to the engine's reason, for particular wrong answers."""


@dataclass(frozen=True)
class Lesson:
    slug: str
    title: str
    summary: str
    steps: tuple[Step, ...]
    subjects: tuple[str, ...]
    """The rule options that the lesson teaches."""

    def notes_for(self, rules: Rules) -> list[str]:
        """Where these rules differ from what the lesson teaches."""
        classic = Rules()
        pairs = ((say_subject(rules, s), say_subject(classic, s)) for s in self.subjects)
        return [theirs for theirs, taught in pairs if theirs and theirs != taught]


def read_content(name: str) -> dict[str, Any]:
    return tomllib.loads((CONTENT / f"{name}.toml").read_text(encoding="utf-8"))


@cache
def course() -> dict[str, Lesson]:
    slugs = read_content("course")["lessons"]
    return {slug: read_lesson(slug, read_content(f"lessons/{slug}")) for slug in slugs}


def read_lesson(slug: str, data: dict[str, Any]) -> Lesson:
    steps = []
    for number, entry in enumerate(data["step"], 1):
        try:
            steps.append(_read_step({"show": data["show"]} | entry))
        except PitchError as error:
            raise ContentError(f"{slug}, step {number}: {error}") from None
        except KeyError as error:
            raise ContentError(f"{slug}, step {number}: {error} is missing.") from None
    return Lesson(slug, data["title"], data["summary"], tuple(steps), tuple(data["subjects"]))


def _read_step(entry: dict[str, Any]) -> Step:
    if unknown := entry.keys() - STEP_KEYS | set(entry["show"]) - PARTS - {"legend"}:
        raise ContentError(f"Unknown: {listed(sorted(unknown))}.")
    kinds = entry.keys() & KINDS.keys()
    if len(kinds) != 1:
        raise ContentError(f"Give exactly one of {listed(KINDS, 'or')}.")
    kind = kinds.pop()
    exercise = KINDS[kind](read_record(entry["position"]), entry[kind])
    facts = _facts(exercise)
    return Step(
        entry["id"],
        exercise,
        ask=entry["ask"].format_map(facts),
        parts=frozenset(entry["show"]),
        text=entry["text"].format_map(facts),
        hint=entry.get("hint", "").format_map(facts),
        then=entry.get("then", "").format_map(facts),
        notes=tuple((k, note.format_map(facts)) for k, note in entry.get("notes", {}).items()),
    )


def _facts(exercise: Exercise) -> dict[str, object]:
    """The numbers that a lesson's text may name, so that it never states one itself."""
    view = exercise.view
    table, rules = view.table, view.table.rules
    return {
        "us": table.scores[view.side],
        "them": table.scores[rules.column_of(view.seat + 1)],
        "bid": table.bid_name,
        "target": rules.target,
        "min_bid": rules.min_bid,
        "points": rules.hand_points,
        "smudge": rules.top_bid,
        "dealt": rules.players * rules.hand_size,
        "values": listed(f"{RANK_NAMES[rank]} {value}" for rank, value in CARD_POINTS.items()),
    }
