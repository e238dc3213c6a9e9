"""The share of games that bidding by the guide wins against Club, in the simulator.

uv run python -m tests.benchmarks.guides GAMES [KEY...]
"""

import os
import sys
from functools import partial

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np

from play.bots.guide import in_bulk
from play.bots.guide.numbers import guide_for
from play.bots.policy import load
from play.bots.sim.options import NONE
from play.engine import PRESETS, Phase
from play.management.arguments import rules_named
from tests.benchmarks.sim_games import club_moves, share, wins


def guide_moves(deals, moves):
    rules = deals.layout.rules
    guide = guide_for(rules)
    if deals.phase is Phase.AUCTION:
        return np.array(rules.bids)[in_bulk.choose_bids(guide, rules, in_bulk.turns_of(deals))]
    if deals.phase is not Phase.TRUMP:
        return club_moves(load(rules).club, deals, moves)
    holdings = in_bulk.holdings_of(deals)
    counts = in_bulk.suit_counts(guide, rules, holdings)
    if guide.jack_from:
        with_jack = in_bulk.with_the_jack(rules, holdings, counts)
        counts = counts + (deals.bid >= guide.jack_from) * with_jack
    return np.where(moves == NONE, -np.inf, counts.T).argmax(1)


if __name__ == "__main__":
    for key in sys.argv[2:] or PRESETS:
        rules, rng = rules_named(key), np.random.default_rng(2)
        won = wins(guide_moves, partial(club_moves, load(rules).club), rules, int(sys.argv[1]), rng)
        print(f"| `{key}` | {share(won)} | {won.mean() * rules.columns:.2f} |", flush=True)
