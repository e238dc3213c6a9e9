"""How often a hint is left undecided, and how long hints are, in Club's own games.

uv run python -m tests.benchmarks.hints [PRESET ...] [--size 200] [--read 50] [--seed 1]
"""

import os
from argparse import ArgumentParser
from collections import Counter
from itertools import islice
from random import Random

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from play.bots import Level
from play.bots.driver import play_out
from play.coach.claims.base import Idea
from play.coach.claims.ties import Undecided
from play.coach.turns import turns_of
from play.coach.verdicts import advise
from play.engine import PRESETS, Game, Phase, Record
from play.engine.notation import write_cards
from play.wording.moves import order

PRESETS_TRIED = ["classic", "ten-point", "smear", "call-partner"]
SHARE = 0.25
"""Of each hand's decisions, so that the hints come from many hands."""


def decisions(rules, rng):
    game = Game.start(rules, rng)
    while True:
        hand = play_out(game.hand, [Level.CLUB.turn] * rules.players, rng)
        yield from (t.view for t in turns_of(Record.of(hand)) if t.view and rng.random() < SHARE)
        game = Game((hand,))
        game = game.deal(rng) if game.winner is None else Game.start(rules, rng)


def kind_of(verdict):
    if any(isinstance(claim, Undecided) for claim in verdict.claims):
        return "undecided"
    if not verdict.theme:
        return "tie"
    return "idea" if any(isinstance(claim, Idea) for claim in verdict.claims) else "figure"


def described(view):
    table, names = view.table, view.table.rules.seat_names
    state = f"bids {table.bids} at {table.scores}"
    if table.phase is not Phase.AUCTION:
        trick = write_cards(table.trick.cards) if table.trick else "-"
        state = f"{names[table.bidder]} bid {table.bid}, trump {table.trump}, trick {trick}"
    return f"{names[view.seat]} holds {write_cards(view.cards)}; {state}"


def measure(preset, size, read, seed):
    kinds, longest = Counter(), 0
    views = islice(decisions(PRESETS[preset].rules, Random(f"{preset} {seed}")), size)
    for number, view in enumerate(views):
        verdict = advise(view)
        kinds[kind_of(verdict)] += 1
        longest = max(longest, len(verdict.reason))
        if number < read:
            print(f"{described(view)}\n    {order(view, verdict.best)}. {verdict.reason}")
    shares = (f"{kinds[kind] / size:.0%}" for kind in ("idea", "figure", "tie", "undecided"))
    return f"| `{preset}` | {size} | {' | '.join(shares)} | {longest} |"


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("presets", nargs="*", default=PRESETS_TRIED)
    parser.add_argument("--size", type=int, default=200, help="hints for each preset")
    parser.add_argument("--read", type=int, default=0, help="print this many of each")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    rows = [measure(preset, given.size, given.read, given.seed) for preset in given.presets]
    print("| Rules | Hints | An idea | Only a figure | A tie, and why | Undecided | Longest |")
    print("|---|---|---|---|---|---|---|", *rows, sep="\n")
