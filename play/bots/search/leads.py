"""Chooses the lead that goes with each call.

Club leads as if it had called the highest trump that it lacks, for it is not told which card was
called. After any other call its lead can throw the hand away, which is no fault of the call.
"""

from collections.abc import Collection

from play.bots import club
from play.bots.search.lineup import Lineup
from play.bots.search.rollouts import try_lines
from play.bots.search.work import deals_for_a_lead
from play.bots.sim.bits import Array
from play.bots.sim.position import Line, sim_moves
from play.engine import SeatView
from play.engine.cards import Card

OTHER_DEALS = 1 << 63
"""Added to a seed. A lead that was chosen on the deals that value it would be paid for its luck."""


def with_best_leads(
    view: SeatView, calls: Collection[Card], samples: int, seed: int, lineup: Lineup
) -> dict[Card, Line]:
    """Gives each call and its lead as one line, for a look at that many deals with that seed.

    One lead serves for all the deals, as the bidder cannot tell them apart.
    """
    liked = club.opinions(view.after(view.legal_moves[0]))
    leads = sorted(liked, key=liked.__getitem__, reverse=True)
    # Every call that no other seat can answer leaves the bidder alone, so one stands for them all.
    alone = [call for call in calls if call not in view.unseen]
    steps = {call: sim_moves(view.table, alone[0] if call in alone else call) for call in calls}
    lines = sorted({step + lead for step in steps.values() for lead in leads})
    sizes = dict.fromkeys(lines, deals_for_a_lead(samples))
    results = try_lines(view, sizes, seed + OTHER_DEALS, lineup)

    def best_line(step: Line) -> Line:
        clubs = results[step + leads[0]].worth
        return step + max(leads, key=lambda lead: _safe_gain(results[step + lead].worth - clubs))

    return {call: best_line(step) for call, step in steps.items()}


def _safe_gain(gains: Array) -> float:
    """Takes a standard error off the mean, so that Club's lead stands in a near tie."""
    return float(gains.mean() - gains.std(ddof=1) / len(gains) ** 0.5)
