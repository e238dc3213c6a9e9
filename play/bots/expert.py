"""Expert: Club's opinion of each move, corrected by playing the move out."""

from math import inf

import numpy as np

from play.bots import club
from play.bots.policy import pace
from play.bots.search.rollouts import try_lines, worth_of_a_point
from play.bots.search.work import THINNER, Prices
from play.bots.sim.bits import Array
from play.bots.sim.position import Line, engine_moves, position
from play.engine import Move, Phase, SeatView

BUDGET = 32_000
"""Moves played in the simulator for one decision."""
MOST_WORK = 200_000
"""For one decision, under rules that make those moves dear."""
TO_WEIGH = 4
"""What it costs, in such moves, to weigh a past move for each deal and its spares."""
FEWEST, MOST_PER_TRICK = 12, 100
"""Deals for one move. The more tricks are left, the more the results vary."""
CARD_DOUBT, OTHER_DOUBT = 0.16, 0.2
"""How far Club's opinion tends to be from the truth. Like those below, in quarters of a hand."""
CONTENDER = 0.3
"""A move further than this behind Club's choice gets only the fewest deals."""
MARGIN = 0.04
"""What a move must gain to displace Club's choice, which has the sounder habits."""


def choose_turn(view: SeatView) -> tuple[Move, ...]:
    return search(view)[0]


def search(view: SeatView, allowance: float = inf) -> tuple[tuple[Move, ...], float]:
    """Gives Expert's turn and the work that it took. Past the allowance, the turn is Club's."""
    liked = club.opinions(view)
    favorite = club.favorite(liked)
    if len(liked) == 1:
        return engine_moves(view.table, favorite), 0
    behind = {line: opinion.liking - liked[favorite].liking for line, opinion in liked.items()}
    prices, ranked = Prices.at(view.table), sorted(liked, key=liked.__getitem__, reverse=True)
    samples = _thinned(_share_out(view, behind), ranked, prices)
    work = prices.work(list(samples.values()))
    if work > allowance:
        return engine_moves(view.table, favorite), 0
    results = try_lines(view, samples)
    points = view.table.rules.hand_points
    quarter = worth_of_a_point(view, points) * points / 4
    doubt = CARD_DOUBT if view.table.phase is Phase.PLAY else OTHER_DOUBT

    def merit(line: Line) -> float:
        if line == favorite:
            return MARGIN
        worth = results[line].worth
        gains = (worth - results[favorite].worth[: len(worth)]) / quarter
        return _blend(behind[line], doubt, gains - liked[line].penalty + liked[favorite].penalty)

    return engine_moves(view.table, max(samples, key=merit)), work


def _share_out(view: SeatView, behind: dict[Line, float]) -> dict[Line, int]:
    deals = position(view.table)
    to_play = len(deals.layout.steps) - deals.step
    to_weigh = len(view.table.bids) + len(view.table.plays)
    contenders = [line for line, gap in behind.items() if gap > -CONTENDER]
    budget = int(BUDGET * pace(view.table.rules))
    spare = budget - FEWEST * to_play * (len(behind) - len(contenders))
    each = spare // (len(contenders) * to_play + TO_WEIGH * to_weigh) if contenders[1:] else FEWEST
    most = MOST_PER_TRICK * (view.table.rules.hand_size - len(view.table.tricks))
    return dict.fromkeys(behind, FEWEST) | dict.fromkeys(contenders, min(max(each, FEWEST), most))


def _thinned(samples: dict[Line, int], ranked: list[Line], prices: Prices) -> dict[Line, int]:
    """Cuts the deals and drops Club's least liked lines, until the search fits or two are left."""
    for worst in reversed(ranked[2:]):
        if prices.work(list(samples.values())) <= MOST_WORK:
            break
        samples = {
            line: max(FEWEST, int(THINNER * deals))
            for line, deals in samples.items()
            if line != worst
        }
    return samples


def _blend(opinion: float, doubt: float, gains: Array) -> float:
    """Averages the opinion and the mean gain, each weighted by how sure it is."""
    # As if one deal had differed by a whole hand: a few deals that agree prove little.
    noise = (np.var(gains) + 16 / len(gains)) / len(gains)
    return float(opinion + (gains.mean() - opinion) * doubt**2 / (doubt**2 + noise))
