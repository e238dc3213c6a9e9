"""Writes docs/lesson-names.md, the reference of the names that a lesson may use."""

from collections.abc import Iterable, Sequence
from typing import Any

from play.coach.themes import THEMES
from play.engine import PRESETS
from play.engine.rules import CHOICES, WORDS_OR_NUMBER
from tutorial.authoring.value_checks import SHOWN_PARTS
from tutorial.course.changes import ASPECTS
from tutorial.course.drills import DRILLS
from tutorial.course.guide_sheet import HEADINGS
from tutorial.course.lessons import lesson_slugs, shipped_content
from tutorial.course.placeholders import (
    GUIDE_ROWS,
    OF_THE_GUIDE,
    OF_THE_POSITION,
    OF_THE_RULES,
    Placeholders,
)
from tutorial.course.positions import FINDERS
from tutorial.course.traits import NAMED
from tutorial.exercises.base import ContentError
from tutorial.exercises.kinds import TASKS

EXAMPLE_GAMES = ("classic", "ten-point")
PAGE = """\
# The names in a lesson

This page lists the names that a lesson file may use, and [Writing lessons](content.md) says how to
use them. Do not edit it: `pitch lesson_names > docs/lesson-names.md` writes it from the code.

## Traits

A condition lists traits that must all hold. With `no-` before it, a trait must not hold.

{traits}

Each value of these [options](variants.md#options) is a trait too.

{choices}

Inside a step there are three more. `opens` holds if the step is the first in its lesson, and
`had-<id>` holds if the earlier step with that id was kept. `paper` holds for the words of the
lesson's [article](content.md#words-for-paper).

In `changes.toml`, `was-<trait>` holds if the old game has the trait. `differs-<name>` holds if
the two games differ in a trait, in an option, or in one of these groups of options:
{aspects}.

## Placeholders

A capital first letter, as in `{{Trumps}}`, gives the value a capital too. It is a fault to use a
placeholder where it has no value.

### From the rules

{of_the_rules}

### From the bidding guide

{of_the_guide}

### From the position

Only a step and the lesson's opening may use these.

{of_the_position}

## Tasks

{tasks}

## Finders

A finder supplies a step's position under any rules. To see what one finds, run `pitch show_lesson`
on the lesson of a step that uses it, with `--rules` for a game other than classic.

{finders}

## Themes

{themes}

## Drills

{drills}

## Parts of the table

`show` takes any of {parts}.
"""


def write_reference() -> str:
    of_the_guide = [(f"`{{{name}}}`", each.about) for name, each in OF_THE_GUIDE.items()]
    of_the_guide += [
        (f"`{{{name}_<bid>}}`", f'The count that the bid needs, in the column "{HEADINGS[row]}"')
        for name, row in GUIDE_ROWS.items()
    ]
    choices = sorted((CHOICES | WORDS_OR_NUMBER).items())
    return PAGE.format(
        traits=_table(("Trait", "Holds when"), ((f"`{n}`", t.about) for n, t in NAMED.items())),
        choices=_table(
            ("Option", "Traits"),
            ((f"`{o}`", _names(f"{o}-{value}" for value in values)) for o, values in choices),
        ),
        aspects=_names(ASPECTS),
        of_the_rules=_table(
            ("Placeholder", "Gives", *(f"In {game}" for game in EXAMPLE_GAMES)),
            ((f"`{{{n}}}`", each.about, *_examples(n)) for n, each in OF_THE_RULES.items()),
        ),
        of_the_guide=_table(("Placeholder", "Gives"), of_the_guide),
        of_the_position=_table(
            ("Placeholder", "Gives"),
            ((f"`{{{name}}}`", each.about) for name, each in OF_THE_POSITION.items()),
        ),
        tasks=_table(("Key", "Tasks"), ((f"`{kind}`", _names(TASKS[kind])) for kind in TASKS)),
        finders=_table(("Finder", "Used by"), _finder_rows()),
        themes=_table(("Theme", "Title"), ((f"`{n}`", t.title) for n, t in THEMES.items())),
        drills=_table(("Drill", "Title"), ((f"`{n}`", d.title) for n, d in DRILLS.items())),
        parts=_names(SHOWN_PARTS),
    )


def _names(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(row)} |" for row in (headings, *rows)]
    return "\n".join([lines[0], "|---" * len(headings) + "|", *lines[1:]])


def _examples(placeholder: str) -> list[str]:
    values = []
    for game in EXAMPLE_GAMES:
        try:
            values.append(str(Placeholders(PRESETS[game].rules)[placeholder]))
        except ContentError:
            values.append("(no value)")
    return values


def _finder_rows() -> list[tuple[str, str]]:
    users: dict[str, list[str]] = {name: [] for name in FINDERS}
    for file in (*(f"lessons/{slug}" for slug in lesson_slugs()), "changes"):
        data = shipped_content(file)
        for entry in (*data["step"], *data.get("check", ())):
            for name in _finders_in(entry.get("find", "")):
                users[name].append(f"{file.removeprefix('lessons/')}/{entry['id']}")
    return [(f"`{name}`", ", ".join(dict.fromkeys(steps))) for name, steps in users.items()]


def _finders_in(cases: Any) -> list[str]:
    if isinstance(cases, dict):
        return [name for case in cases.values() for name in _finders_in(case)]
    return [cases] if cases else []
