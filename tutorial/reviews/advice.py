"""The coach's advice where an entered hand stops, with the lesson that it rests on."""

from typing import NamedTuple

from play.coach.turns import view_on_turn
from play.coach.verdicts import advise
from play.engine import Record, SeatView
from play.web.links import Link
from play.wording.moves import order
from tutorial.course.theme_lessons import lesson_link, lesson_on


class Advice(NamedTuple):
    order: str
    reason: str
    figures: str
    lesson: Link | None
    is_rough: bool
    assumed: tuple[str, ...] = ()
    """What the seat saw and the record leaves out."""


def advice_on(record: Record) -> Advice | None:
    """Advises the seat on turn where a record stops, if it tells enough."""
    view = view_on_turn(record)
    return advice_for(view)._replace(assumed=record.side_assumed) if view else None


def advice_for(view: SeatView) -> Advice:
    verdict = advise(view)
    lesson = lesson_link(lesson_on(verdict.topic, view.table.rules), view.table.rules)
    return Advice(
        order(view, verdict.best), verdict.reason, verdict.figures, lesson, verdict.is_rough
    )
