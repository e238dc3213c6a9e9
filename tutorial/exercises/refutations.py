"""Finds, for each wrong move, a deal on which it fails and the right one works."""

from collections.abc import Iterator, Mapping
from itertools import islice
from random import Random

from play.bots import Level
from play.bots.driver import play_out
from play.bots.search.sample_deals import sample_hands
from play.coach.figures import Gain
from play.engine import Hand, Move, SeatView, score
from play.wording.moves import named
from tutorial.exercises.grading import Unfair

MOST_DEALS = 80


def beating_deals(
    view: SeatView, best: Move, wrong: Mapping[Move, Gain]
) -> Iterator[tuple[Hand, list[Hand]]]:
    """Each deal, with Club's play of it after the best move and after each move that it beats."""
    waiting = dict(wrong)
    for deal in islice(sample_hands(view), MOST_DEALS):
        good = _played(deal, best)
        tried = {move: _played(deal, move) for move in waiting if _works(view, good, waiting[move])}
        beaten = [bad for move, bad in tried.items() if _fails(view, bad, good, waiting[move])]
        if beaten:
            yield deal, [good, *beaten]
        for bad in beaten:
            del waiting[bad.moves[0]]
        if not waiting:
            return
    raise Unfair(f"No deal was found that beats {named(view, next(iter(waiting)))}.")


def _played(deal: Hand, move: Move) -> Hand:
    return play_out(deal.after(move), [Level.CLUB.turn] * len(deal.held), Random(0))


def _works(view: SeatView, hand: Hand, gain: Gain) -> bool:
    """Whether the hand brought what the explanation promises."""
    table, result = hand.table, score(hand.table)
    side = table.side_of(view.seat)
    if gain.point:
        return any(award.point == gain.point and award.side == side for award in result.awards)
    if gain.bid:
        return result.made == (table.bidding_side == side)
    if gain.survives:
        return result.winner in (None, view.column)
    return result.winner == view.column or not gain.wins_now


def _fails(view: SeatView, bad: Hand, good: Hand, gain: Gain) -> bool:
    is_shown = not any(gain) or not _works(view, bad, gain)
    return is_shown and standing(view, bad) < standing(view, good)


def standing(view: SeatView, hand: Hand) -> tuple[int, float]:
    """How well a hand ended for this seat: the game won or lost, then the points gained."""
    result = score(hand.table)
    ours = result.change[view.column]
    theirs = (sum(result.change) - ours) / (len(result.change) - 1)
    return {view.column: 1, None: 0}.get(result.winner, -1), ours - theirs
