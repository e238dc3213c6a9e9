"""A hand as one seat saw it, under rules with a kitty, discards or a draw."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from play.engine.moves import Choice
from play.engine.record.account import Account
from play.engine.view import SeatView


class Moment(NamedTuple):
    """Anyone's turn, and what the one seat knew before it. Discards are only those named."""

    view: SeatView
    choice: Choice


@dataclass(frozen=True)
class OneSide:
    """Every card in these views is real, so one may have fewer than the seat held."""

    account: Account
    moments: tuple[Moment, ...]
    view: SeatView
    """Where the record stops."""
    assumed: tuple[str, ...] = ()
    """A sentence for each thing that the seat saw and the record leaves out."""


def unnamed(view: SeatView) -> int:
    """Counts the cards that a seat holds and its view does not name."""
    return view.table.cards_held(view.seat) - len(view.cards)


def with_stand_ins(view: SeatView) -> SeatView:
    """Fills a hand up with the smallest plain cards. Such a view is to work with, never to show."""
    table = view.table
    gone = {*view.discarded, *table.plain_face_up}
    plain = (card for card in view.unseen if not table.is_trump(card))
    spare = sorted(plain, key=lambda card: (card in gone, card))
    return replace(view, cards=(*view.cards, *spare[: unnamed(view)]))
