"""Gives hints at the table and stops blunders, and counts each against the seat."""

from typing import Any

from django.db import transaction
from django.db.models import F

from play.bots.club import choice_of
from play.coach.turns import has_choice, write_choice
from play.coach.verdicts import COACHED_MOVE, Grade, advise, judge
from play.engine import Hand, IllegalMove, Phase, SeatView, read_cards, read_move
from play.engine.moves import Choice
from play.games.people import People
from play.games.seating import lineup_for
from play.games.table_changes import tell_the_table
from play.models import Seat
from play.table.coaching import Coaching

HINT = "hint"


class Blunder(Exception):
    """The coach has stopped a move."""

    def __init__(self, warning: Coaching) -> None:
        self.warning = warning


def hint(seat: Seat) -> Coaching:
    if not seat.game.allows_hints:
        raise IllegalMove("There are no hints at this table.")
    hand = seat.game.current().hand
    view = hand.view(seat.number)
    if not view.is_my_turn or not _can_ask(view):
        raise IllegalMove("There is nothing to decide here.")
    verdict = advise(view, lineup_for(seat))
    _count(seat, HINT)
    return Coaching(People(seat).view(hand), verdict)


def stop_blunder(seat: Seat, before: Hand, after: Hand, warned_of: str) -> dict[str, Any]:
    """Raises Blunder for a bad move in a coached game, unless the player insists on it.

    Returns the changes to their seat: a warning that was overruled is not counted as help.
    """
    if not (seat.is_coached and seat.game.allows_hints):
        return {}
    view = before.view(seat.number)
    choice = choice_of(view, after.moves[len(before.moves) :])
    written = write_choice(view, choice)
    is_judged = written != warned_of and _can_ask(view)
    verdict = judge(view, choice, lineup_for(seat), COACHED_MOVE) if is_judged else None
    if verdict and verdict.grade is Grade.BLUNDER:
        _count(seat, written)
        raise Blunder(Coaching(People(seat).view(before), verdict, stopped=choice))
    if (declined := _entry(seat, written)) not in seat.help_given:
        return {}
    kept = [given for given in seat.help_given if given != declined]
    return {"help_given": kept, "take_backs": seat.take_backs - 1}


def shown_again(seat: Seat, what: str) -> Coaching | None:
    """Repeats the hint or the warning that was open when news came, if it is of this turn."""
    if _entry(seat, what) not in seat.help_given or not (seat.is_here and seat.game.allows_hints):
        return None
    if what == HINT:
        return hint(seat)
    hand = seat.game.current().hand
    view = hand.view(seat.number)
    choice = _read_choice(view, what)
    verdict = judge(view, choice, lineup_for(seat), COACHED_MOVE)
    return Coaching(People(seat).view(hand), verdict, stopped=choice)


def _read_choice(view: SeatView, written: str) -> Choice:
    if view.table.phase is Phase.DISCARD:
        return frozenset(() if written == "none" else read_cards(written))
    return read_move(view.table.rules, written)


def has_helped(seat: Seat) -> bool:
    """Whether the coach has given a hint, or stopped a move, on this turn."""
    return any(given[1] == seat.game.revision for given in seat.help_this_hand)


def _can_ask(view: SeatView) -> bool:
    exchange = view.table.exchange
    return has_choice(view) and not (exchange and exchange.is_mid_turn)


def _entry(seat: Seat, what: str) -> list[int | str]:
    return [len(seat.game.hands), seat.game.revision, what]


def _count(seat: Seat, what: str) -> None:
    """Counts a hint or a stopped move against the seat, once a turn however often it is shown."""
    if (given := _entry(seat, what)) in seat.help_given:
        return
    tally = "hints" if what == HINT else "take_backs"
    as_read = Seat.objects.taken().filter(pk=seat.pk, hints=seat.hints, take_backs=seat.take_backs)
    seat.help_given = [*seat.help_this_hand, given]
    with transaction.atomic():
        tell_the_table(seat.game)
        as_read.update(help_given=seat.help_given, **{tally: F(tally) + 1})
