"""How far Club is from unbeatable: trains a copy to beat it, and plays whole games between them.

uv run python -m tests.benchmarks.best_response PRESET DEALS GAMES
"""

import os
import sys
from functools import partial

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np
from tqdm import trange

from play.bots.policy import Nets, load
from play.bots.training.rounds import finished, fresh_learners, learn, rate_at
from play.bots.training.selfplay import Rival, favorites, self_play
from play.engine import PRESETS, Phase
from tests.benchmarks.sim_games import club_moves, share, wins

DEALS_A_ROUND = 2000
RATE = 0.0006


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


if __name__ == "__main__":
    slug, deals, games = sys.argv[1:]
    rules, rng = PRESETS[slug].rules, np.random.default_rng(1)
    response = partial(favorites, best_response(rules, int(deals), rng).club)
    won = wins(response, partial(club_moves, load(rules).club), rules, int(games), rng)
    print(f"It wins {share(won)} of {len(won)} games.")
