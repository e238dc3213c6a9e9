"""Works out who has each point so far, for the row under the table."""

from typing import NamedTuple

from play.engine import SeatView
from play.engine.cards import Cards
from play.engine.scoring import awards, card_points
from play.facts import Facts
from play.table.pieces import Face
from play.wording.points import brief_title, point_title
from play.wording.seats import brief
from play.wording.sides import side_name

ROOMY = 5
"""Up to this many points fit across a phone with their full names."""


class Standing(NamedTuple):
    title: str
    brief_title: str
    worth: int
    face: Face | None
    side: str
    is_ours: bool
    lead: str
    """For Game, the leader's count and the next best."""
    is_crowded: bool
    says_so_far: bool
    may_change: bool


def tally(view: SeatView) -> list[Standing]:
    table, rules = view.table, view.table.rules
    most, second = sorted(card_points(table), reverse=True)[:2]
    points = len(rules.points)
    says_so_far = points < ROOMY and not table.is_over
    sure, possible = ((), ()) if says_so_far else _still_to_come(view)
    so_far = awards(table, sure)
    at_last = awards(table, possible) if possible else so_far
    return [
        Standing(
            point_title(rules, award.point),
            brief_title(rules, award.point),
            award.point.value,
            Face.of(award.card) if award.card and award.side is not None else None,
            "" if award.side is None else brief(side_name(view, award.side)),
            award.side == view.side,
            f"{most}–{second}" if award.point.name == "game" else "",
            is_crowded=points > ROOMY,
            says_so_far=says_so_far,
            may_change=award.side is not None and not (says_so_far or last.settled),
        )
        for award, last in zip(so_far, at_last, strict=True)
    ]


def _still_to_come(view: SeatView) -> tuple[Cards, Cards]:
    """Lists the trumps that this seat knows will fall, and all the cards that might."""
    table = view.table
    if table.is_over:
        return (), ()
    facts = Facts(view)
    in_sight = (*view.cards, *(table.trick.cards if table.trick else ()))
    possible = (*in_sight, *facts.unseen)
    sure = possible if facts.is_every_trump_dealt else in_sight
    return tuple(filter(table.is_trump, sure)), possible
