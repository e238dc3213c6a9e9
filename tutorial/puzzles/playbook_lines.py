"""Finds the line of the playbook that speaks in a position, and whether its card is right."""

from collections.abc import Collection
from typing import NamedTuple

from play.engine import Card, Phase, SeatView
from play.engine.moves import Choice
from play.playbook import Pick, playbook_for
from tutorial.exercises.base import Exercise
from tutorial.exercises.kinds.best import Best


class LineUse(NamedTuple):
    """A line that decides a position."""

    line_id: str
    holds: bool
    """Whether its card is right. If not, the position is one of its exceptions."""


def playbook_pick(view: SeatView, wrong: Collection[Choice]) -> Pick | None:
    """Returns what the playbook plays, unless the choice is more than one of a card."""
    if view.table.phase is not Phase.PLAY:
        return None
    book = playbook_for(view.table.rules)
    if view.table.trump:
        return book.pick(view)
    # The lead names trump, and the playbook speaks only once the suit is chosen.
    suits = {card.suit for card in view.legal_cards if card not in wrong}
    is_at_issue = any(isinstance(card, Card) and card.suit in suits for card in wrong)
    return book.pick(view, suits.pop()) if len(suits) == 1 and is_at_issue else None


def line_use(view: SeatView, wrong: Collection[Choice]) -> LineUse | None:
    """Says which line decides here, and whether it keeps clear of the wrong cards."""
    pick = playbook_pick(view, wrong)
    return LineUse(pick.line.id, not {*pick.cards} & {*wrong}) if pick else None


def line_uses(exercise: Exercise) -> list[LineUse]:
    """Lists the lines that decide an exercise's moves. With every card face up, none does."""
    decisions = exercise.decisions if isinstance(exercise, Best) else []
    return list(dict.fromkeys(filter(None, (line_use(d.view, d.wrong) for d in decisions))))
