"""Finds a position for a step under any rules. A step names its finder as `find`."""

from tutorial.course.positions import (
    auctions,
    customs,
    endings,
    exchanges,
    open_hands,
    points,
    tricks,
    whole_hand,
)
from tutorial.course.positions.samples import Finder

FINDERS: dict[str, Finder] = {
    **tricks.FINDERS,
    **points.FINDERS,
    **auctions.FINDERS,
    **exchanges.FINDERS,
    **endings.FINDERS,
    **open_hands.FINDERS,
    **whole_hand.FINDERS,
    **customs.FINDERS,
}
