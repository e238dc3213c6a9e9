"""How soberly the bots bid and how well they guard their points, in games among themselves.

uv run python -m tests.benchmarks.bots
"""

import statistics
import time
from collections import Counter
from random import Random

from play.bots import choose_move
from play.engine import PRESETS, Game, score

GAMES = 200


def play_game(rules, rng, times):
    game = Game.start(rules, rng)
    while game.winner is None:
        if game.hand.table.is_over:
            game = game.deal(rng)
        view = game.hand.view(game.hand.table.turn)
        started = time.perf_counter()
        move = choose_move(view)
        times.append(time.perf_counter() - started)
        game = game.play(move)
    return game


def kind_of_bid(table):
    if table.bidder == table.dealer and not any(table.bids[:-1]):
        return "stuck"
    rivals = [total for side, total in enumerate(table.scores) if side != table.bidding_side]
    return "end game" if max(rivals) >= table.rules.target - 4 else "free"


def main():
    for slug, preset in PRESETS.items():
        rng, times = Random(1), []
        tables = [h.table for _ in range(GAMES) for h in play_game(preset.rules, rng, times).hands]
        bids = Counter((kind_of_bid(table), table.bid) for table in tables)
        made = Counter((kind_of_bid(table), table.bid) for table in tables if score(table).made)
        slow = statistics.quantiles(times, n=20)[-1] * 1000
        print(f"{slug}: {len(tables)} hands, {slow:.1f} ms a move at the 95th percentile")
        for (kind, bid), count in sorted(bids.items()):
            print(f"  {kind:8} bid {bid}: {count:5} hands, {made[kind, bid] / count:4.0%} made")


if __name__ == "__main__":
    main()
