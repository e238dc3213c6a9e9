"""How far Club is from unbeatable: trains a copy to beat it, and plays whole games between them.

uv run python -m tests.benchmarks.best_response PRESET DEALS GAMES
"""

import os
import sys
from functools import partial

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np
from tqdm import trange

from play.bots.policy import Nets, likings, load, tie_breaks
from play.bots.sim.deals import Deals, at
from play.bots.sim.layout import layout_of
from play.bots.sim.options import NONE, options
from play.bots.sim.outcome import NOBODY, outcome
from play.bots.training.rounds import finished, fresh_learners, learn, rate_at
from play.bots.training.selfplay import Rival, favorites, self_play
from play.engine import PRESETS, Phase

DEALS_A_ROUND = 2000
RATE = 0.0006
MOST_HANDS = 200


def club_moves(policy, deals, moves):
    """As at a table, where Club also settles near ties."""
    liking, is_move = likings(policy, deals, moves), moves != NONE
    liking[is_move] -= tie_breaks.penalties(deals, np.nonzero(is_move)[0], moves[is_move])
    return at(moves, liking.argmax(1))


def learners_like(club):
    learners = fresh_learners(0)
    del learners["chances"]
    if not club.quick.is_brief:
        learners["quick-play"].widen(learners["club-play"])
    for name, learner in learners.items():
        size, phase = name.split("-")
        net = [layer.copy() for layer in getattr(club, size).nets[Phase(phase)]]
        net[0][0] += sum((w * c).sum(0) for w, c in zip(net, learner.centers, strict=False))
        learner.net = [*(w / s for w, s in zip(net, learner.scales, strict=False)), *net[2:]]
    return learners


def best_response(rules, deals, rng):
    club, rounds = load(rules), deals // DEALS_A_ROUND
    learners = learners_like(club)
    rival = Rival(partial(club_moves, club.club), partial(favorites, club.quick))

    def nets():
        return Nets.from_named(finished(learners) | {"chances": club.chances})

    for number in trange(rounds):
        sets = self_play(nets(), rules, DEALS_A_ROUND, rng, rival)
        moves = [(name, examples) for name, examples in sets if name != "chances"]
        learn(learners, [moves], RATE * rate_at(number, rounds), rng)
    return nets()


def wins(ours, theirs, rules, games, rng):
    """For each game between two teams, whether ours wins it. Each deals first in half of them."""
    scores, column = np.zeros((games, 2), int), np.arange(games) % 2
    won = []
    for _ in range(MOST_HANDS):
        deals = Deals.deal(layout_of(rules), scores, rng)
        while deals.phase is not Phase.OVER:
            moves, is_ours = options(deals), deals.turn % 2 == column
            chosen = np.zeros(len(deals), np.int64)
            for bot, rows in ((ours, np.flatnonzero(is_ours)), (theirs, np.flatnonzero(~is_ours))):
                if len(rows):
                    chosen[rows] = bot(deals.take(rows), moves[rows])
            deals.play(chosen)
        ended = outcome(deals)
        goes_on = ended.winner == NOBODY
        won += (ended.winner == column)[~goes_on].tolist()
        if not goes_on.any():
            break
        # Seats count from the dealer's left, so passing the deal swaps the columns.
        scores, column = ended.scores[goes_on, ::-1], 1 - column[goes_on]
    return np.array(won)


if __name__ == "__main__":
    slug, deals, games = sys.argv[1:]
    rules, rng = PRESETS[slug].rules, np.random.default_rng(1)
    response = partial(favorites, best_response(rules, int(deals), rng).club)
    won = wins(response, partial(club_moves, load(rules).club), rules, int(games), rng)
    print(
        f"It wins {won.mean():.1%} ± {100 * won.std() / len(won) ** 0.5:.1f} of {len(won)} games."
    )
