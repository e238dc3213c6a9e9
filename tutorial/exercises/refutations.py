"""Finds, for each wrong move, a deal on which it fails and the right one works."""

from collections.abc import Mapping
from itertools import islice
from random import Random
from typing import NamedTuple

from play.bots import Level
from play.bots.driver import play_out
from play.bots.search.sample_deals import sample_hands
from play.coach.figures import Gain
from play.coach.turns import moves_of
from play.engine import Hand, Move, Phase, SeatView, score
from play.engine.moves import Choice
from play.wording.moves import named
from tutorial.exercises.standards import Unfair, Values

MOST_DEALS = 120


class Refutation(NamedTuple):
    """One deal, as Club plays it to the end after the wrong move and after the best."""

    deal: Hand
    bad: Hand
    good: Hand


def refutations(view: SeatView, values: Values, wrong: Mapping[Choice, Gain]) -> list[Refutation]:
    """Finds for each wrong move a deal that shows the reason, or else any on which it fails."""
    best = next(iter(values))
    found, waiting = dict[Choice, Refutation](), dict(wrong)
    for deal in islice(sample_hands(view), MOST_DEALS):
        good = played_out(deal, best, values[best].lead)
        for move, gain in list(waiting.items()):
            if move in found and not _works(view, good, gain):
                continue
            tried = Refutation(deal, played_out(deal, move, values[move].lead), good)
            if not shows_failure(view, tried):
                continue
            found.setdefault(move, tried)
            if _shows_reason(view, tried, gain):
                found[move] = tried
                del waiting[move]
        if not waiting:
            break
    if missing := [move for move in wrong if move not in found]:
        raise Unfair(f"No deal was found that beats {named(view, missing[0])}.")
    return list(found.values())


def shows_failure(view: SeatView, tried: Refutation) -> bool:
    """Whether a learner would see it go wrong. A bid that makes has not, unless it was too low."""
    _, bad, good = tried
    (bad_end, worse), (good_end, better) = standing(view, bad), standing(view, good)
    if bad_end or good_end:
        return bad_end < good_end
    if view.table.phase is not Phase.AUCTION or worse >= better:
        return worse < better
    if bad.table.is_thrown_in or score(bad.table).made != _is_ours(view, bad):
        return True
    is_higher = good.table.bid > bad.table.bid and score(good.table).made
    return is_higher and _is_ours(view, bad) and _is_ours(view, good)


def standing(view: SeatView, hand: Hand) -> tuple[int, float]:
    """Rates how a hand ended for this seat: by the game won or lost, then by the points gained."""
    result = score(hand.table)
    ours = result.change[view.column]
    theirs = (sum(result.change) - ours) / (len(result.change) - 1)
    return {view.column: 1, None: 0}.get(result.winner, -1), ours - theirs


def played_out(deal: Hand, move: Choice, lead: Move | None) -> Hand:
    """Makes a move and, after a call, the lead that it was valued with. Club then plays on."""
    after = deal.play(*moves_of(deal.table, move))
    if lead is not None:
        after = after.play(lead)
    return play_out(after, [Level.CLUB.turn] * len(deal.held), Random(0))


def _is_ours(view: SeatView, hand: Hand) -> bool:
    return hand.table.bidding_side == hand.table.side_of(view.seat)


def _shows_reason(view: SeatView, tried: Refutation, gain: Gain) -> bool:
    _, bad, good = tried
    if not _works(view, good, gain) or (any(gain) and _works(view, bad, gain)):
        return False
    if view.table.phase is not Phase.AUCTION:
        return True
    # The higher of the two bids must stand, or the deal turns on what somebody else bid.
    bolder = max(bad, good, key=lambda hand: hand.table.bids[len(view.table.bids)])
    return bolder.table.bidder == view.seat


def _works(view: SeatView, hand: Hand, gain: Gain) -> bool:
    """Whether the hand brought what the explanation promises."""
    table, result = hand.table, score(hand.table)
    if gain.point:
        side = table.side_of(view.seat)
        return any(award.point == gain.point and award.side == side for award in result.awards)
    if gain.bid:
        return result.made == _is_ours(view, hand)
    if gain.survives:
        return result.winner in (None, view.column)
    if gain.wins_now:
        return result.winner == view.column
    return view.table.phase is not Phase.AUCTION or result.made or not _is_ours(view, hand)
