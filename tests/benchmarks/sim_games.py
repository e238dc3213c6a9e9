"""Whole games between two choosers in the simulator, which is far quicker than the arena."""

import numpy as np

from play.bots.policy import likings
from play.bots.policy.features.penalties import at_the_table
from play.bots.sim.deals import Deals, at
from play.bots.sim.layout import layout_of
from play.bots.sim.options import NONE, options
from play.bots.sim.outcome import NOBODY, outcome
from play.engine import Phase

MOST_HANDS = 200


def club_moves(policy, deals, moves):
    """As at a table, where Club also settles near ties."""
    liking, is_move = likings(policy, deals, moves), moves != NONE
    liking[is_move] -= at_the_table(deals, np.nonzero(is_move)[0], moves[is_move])
    return at(moves, liking.argmax(1))


def wins(ours, theirs, rules, games, rng):
    """For each game, whether ours wins it. It takes each column of the score sheet in turn."""
    scores, column = np.zeros((games, rules.columns), int), np.arange(games) % rules.columns
    won = []
    for _ in range(MOST_HANDS):
        deals = Deals.deal(layout_of(rules), scores, rng)
        while deals.phase is not Phase.OVER:
            moves, is_ours = options(deals), deals.turn % rules.columns == column
            chosen, has_choice = moves.max(1), (moves != NONE).sum(1) > 1
            for bot, has_turn in ((ours, is_ours), (theirs, ~is_ours)):
                if len(rows := np.flatnonzero(has_turn & has_choice)):
                    chosen[rows] = bot(deals.take(rows), moves[rows])
            deals.play(chosen)
        ended = outcome(deals)
        goes_on = ended.winner == NOBODY
        won += (ended.winner == column)[~goes_on].tolist()
        if not goes_on.any():
            break
        # Seats count from the dealer's left, so passing the deal moves the columns along.
        stays = ended.is_thrown_in & (rules.all_pass == "redeal")
        scores = np.where(stays[:, None], ended.scores, np.roll(ended.scores, -1, 1))[goes_on]
        column = ((column - ~stays) % rules.columns)[goes_on]
    return np.array(won)


def share(won):
    return f"{won.mean():.1%} ± {100 * won.std() / len(won) ** 0.5:.1f}"
