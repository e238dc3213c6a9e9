"""Decides whether what was done under one game's rules counts under another's."""

from contextlib import suppress
from functools import lru_cache
from string import Formatter
from typing import Any

from play.engine import Rules
from play.variants.links import read_key, write_key
from tutorial.course.lessons import COURSES_KEPT, Lesson, shipped_content
from tutorial.course.placeholders import Placeholders
from tutorial.course.traits import Traits, holds, traits_of, worded
from tutorial.exercises.base import ContentError

TEACHING_KEYS = ("text", "ask", "then")
OPENING = ""
"""Stands for the words that are said before whichever step comes first."""
LESSONS_KEPT = 16 * COURSES_KEPT

Teaching = dict[str, list[str]]
"""By each step's id, what it says of the rules."""


def rules_key(lesson: Lesson) -> str:
    """Gives the key that progress in a lesson is stored under.

    It is empty for a lesson that reads the same in every game, and such progress always counts.
    """
    return write_key(lesson.rules) if lesson.follows_the_rules else ""


def changed_steps(lesson: Lesson, key: str) -> set[str]:
    """Finds the steps that teach something here which they did not under the rules of this key."""
    if key in ("", rules_key(lesson)) or not lesson.follows_the_rules:
        return set()
    then, now = _teaching(lesson.slug, key), _teaching(lesson.slug, rules_key(lesson))
    steps = [entry["id"] for entry in lesson.planned("step")]
    changed = {step for step in steps if now.get(step) != then.get(step)}
    return changed if now[OPENING] == then[OPENING] else {*changed, *steps[:1]}


@lru_cache(maxsize=LESSONS_KEPT)
def _teaching(slug: str, key: str) -> Teaching:
    """Words a lesson under some rules. It looks for no positions, as that takes time."""
    data, rules = shipped_content(f"lessons/{slug}"), read_key(key)
    traits = {**traits_of(rules), "opens": False, "paper": False}
    traits |= {f"had-{entry['id']}": False for entry in data["step"]}
    teaching = {OPENING: [_said(data.get("opening", ""), rules, traits)]}
    for entry in data["step"]:
        if holds(entry.get("when", ""), traits):
            texts = [entry.get(name, "") for name in TEACHING_KEYS]
            teaching.setdefault(entry["id"], []).append(_said(texts, rules, traits))
    return teaching


def _said(texts: Any, rules: Rules, traits: Traits) -> str:
    """Fills in the placeholders that these rules give a value, and leaves out the rest."""
    parts = []
    for words, name, _, _ in Formatter().parse(worded(texts, traits)):
        parts.append(words)
        if name:
            with suppress(ContentError):
                parts.append(str(Placeholders(rules)[name]))
    return "".join(parts)
