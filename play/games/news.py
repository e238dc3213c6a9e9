"""Works out what a browser has missed at a shared table, to be shown move by move."""

from collections.abc import Iterator
from copy import copy
from itertools import accumulate

from play.engine import Hand, Phase
from play.engine.moves import Draw
from play.games.page import GamePage
from play.games.seen import Seen
from play.models import Seat


def page_since(seat: Seat, seen: Seen) -> GamePage:
    saved = seat.game
    ahead = None
    if seen.hands == len(saved.hands) - 1 > 0 and saved.is_playing:
        ahead, seat = GamePage(seat), _a_hand_back(seat)
    elif seen.hands != len(saved.hands):
        return GamePage(seat)
    hand = seat.game.current().hand
    before = hand.restart().play(*hand.moves[: seen.moves])
    return GamePage(seat, list(_steps(before, hand)), before=before, ahead=ahead)


def from_the_deal(seat: Seat) -> GamePage:
    """Makes a page that shows the bids made while the last hand's summary was being read."""
    hand = seat.game.current().hand
    if hand.table.tricks:
        return GamePage(seat)
    return GamePage(seat, [hand.restart(), *_steps(hand.restart(), hand)])


def _steps(before: Hand, now: Hand) -> Iterator[Hand]:
    _, *steps = accumulate(now.moves[len(before.moves) :], Hand.after, initial=before)
    for step in steps:  # all the hands are refilled at once
        if not (step.table.phase is Phase.DRAW and isinstance(step.moves[-1], Draw)):
            yield step


def _a_hand_back(seat: Seat) -> Seat:
    """Copies the seat and its game as they were before the latest deal.

    So nobody's summary is taken away by another's deal. The form on it is stale, and deals none.
    """
    earlier, saved = copy(seat), copy(seat.game)
    saved.hands, saved.revision = saved.hands[:-1], saved.revision - 1
    saved.people = [copy(each) for each in saved.people]
    for each in (earlier, *saved.people):
        each.game = saved
    return earlier
