"""What the forms for puzzles and for lessons share: a typed position, and its answers."""

import re
from contextlib import suppress
from typing import NamedTuple

from django.http import Http404
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from play.engine import PRESETS, PitchError, Rules, read_record
from play.engine.record.writer import write_rules
from play.variants.lookup import find_variant
from tutorial.exercises.base import ContentError, Exercise

RULES_LINE = re.compile(r"^[ \t]*(?:rules|variant)[ \t]*:", re.I | re.M)
RULES_KEY = re.compile(
    r"^([ \t]*(?:rules|variant)[ \t]*:[ \t]*)([~\w-]+)(?=[ \t]*(?:$|#|\w+ ?=))", re.I | re.M
)


def as_stored(record: str) -> str:
    return RULES_KEY.sub(_spelled_out, record.replace("\r\n", "\n").strip())


def _spelled_out(line: re.Match[str]) -> str:
    """Writes a staff variant out as its options, so a later edit cannot change the position."""
    label, key = line.groups()
    if key not in PRESETS:
        with suppress(Http404, PitchError):  # the record's reader will say what is wrong
            return label + write_rules(find_variant(key, with_drafts=True).rules)
    return line[0]


def under(rules: Rules, record: str) -> str:
    """Adds these rules to a record. They go last, so that a fault's line number stays right."""
    if not RULES_LINE.search(record):
        return f"{record}\nRules: {write_rules(rules)}"
    if read_record(record).table.rules != rules:
        raise ContentError(
            "Its Rules line is not the chosen variant's. Delete the line to use those."
        )
    return record


def without_rules(record: str) -> str:
    """Takes the Rules line out of a record, so that it is read under its lesson's rules."""
    lines = record.replace("\r\n", "\n").strip().split("\n")
    return "\n".join(line for line in lines if not RULES_LINE.match(line))


class Graded(NamedTuple):
    answer: str
    verdict: str
    reason: str


def graded_answers(exercise: Exercise) -> list[Graded]:
    """Lists each answer to an exercise with its verdict and its reason, the wrong ones last."""
    outcomes = {answer: exercise.grade(answer) for answer in exercise.answers()}
    rows = (Graded(" ".join(a), o.verdict or "goes on", o.reason) for a, o in outcomes.items())
    return sorted(rows, key=lambda row: row.verdict == "wrong")


def answers_of(exercise: Exercise) -> SafeString:
    items = format_html_join("", "<li><b>{}</b>: {}. {}</li>", graded_answers(exercise))
    return format_html('<ul class="answers">{}</ul>', items)
