"""Expert: Club's opinion of each move, corrected by playing the move out."""

import numpy as np

from play.bots.club import Line, lines
from play.bots.search import try_lines, worth_of_a_point
from play.bots.sim.bits import Array
from play.bots.sim.position import engine_moves, position
from play.engine import Move, Phase, SeatView

BUDGET = 18_000
"""Moves played in the simulator for one decision."""
FEWEST, MOST = 16, 500
"""Deals for one move."""
CARD_DOUBT, OTHER_DOUBT = 0.08, 0.12
"""How far Club's opinion tends to be from the truth, in quarters of a hand."""
CONTENDER = 4
"""A move more than this many doubts behind Club's choice gets only the fewest deals."""
MARGIN = 0.01
"""What a move must gain to displace Club's choice, which has the sounder habits."""


def choose_turn(view: SeatView) -> tuple[Move, ...]:
    liked = lines(view)
    favorite = max(liked, key=liked.__getitem__)
    if len(liked) == 1:
        return engine_moves(view.table, favorite)
    doubt = CARD_DOUBT if view.table.phase is Phase.PLAY else OTHER_DOUBT
    behind = {line: liking - liked[favorite] for line, liking in liked.items()}
    results = try_lines(view, _share_out(view, behind, doubt))
    points = view.table.rules.hand_points
    quarter = worth_of_a_point(view, points) * points / 4

    def merit(line: Line) -> float:
        if line == favorite:
            return MARGIN
        worth = results[line].worth
        return _blend(
            behind[line], doubt, (worth - results[favorite].worth[: len(worth)]) / quarter
        )

    return engine_moves(view.table, max(liked, key=merit))


def _share_out(view: SeatView, behind: dict[Line, float], doubt: float) -> dict[Line, int]:
    deals = position(view.table)
    contenders = [line for line, gap in behind.items() if gap > -CONTENDER * doubt]
    affordable = BUDGET // (len(deals.layout.steps) - deals.step)
    each = (affordable - FEWEST * (len(behind) - len(contenders))) // len(contenders)
    each = min(max(each, FEWEST), MOST) if len(contenders) > 1 else FEWEST
    return {line: each if line in contenders else FEWEST for line in behind}


def _blend(opinion: float, doubt: float, gains: Array) -> float:
    """The opinion and the mean gain, each weighted by how sure it is."""
    # One deal with a gain of 1 is added, as a few deals that agree prove little.
    noise = (np.var(gains) + 1 / len(gains)) / len(gains)
    return float(opinion + (gains.mean() - opinion) * doubt**2 / (doubt**2 + noise))
