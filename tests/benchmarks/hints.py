"""What the hints in Club's own games say, and how much processor time they take.

uv run python -m tests.benchmarks.hints [PRESET ...] [--size 200] [--read 50] [--seed 1] [--check]
"""

import os
from argparse import ArgumentParser
from collections import Counter
from itertools import islice
from random import Random
from statistics import quantiles
from time import process_time

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from play.bots import Level
from play.bots.driver import play_out
from play.bots.valuation import value_choices
from play.coach.claims import asides, deductions, rates, ties
from play.coach.comparisons import behind_on_both_counts
from play.coach.grades import is_behind
from play.coach.turns import turns_of
from play.coach.verdicts import advise
from play.engine import PRESETS, Game, Phase, Record
from play.engine.families import MODELS
from play.engine.notation import write_cards
from play.wording.moves import order
from tests.coach.oracle import OTHERS, Dealt

SHARE = 0.25
"""Of each hand's decisions, so that the hints come from many hands."""


def decisions(rules, rng):
    game = Game.start(rules, rng)
    while True:
        hand = play_out(game.hand, [Level.CLUB.turn] * rules.players, rng)
        yield from (t for t in turns_of(Record.of(hand)) if t.view and rng.random() < SHARE)
        game = Game((hand,))
        game = game.deal(rng) if game.winner is None else Game.start(rules, rng)


LIKELY = deductions.LikelyHolds | deductions.LikelyOut
DEDUCED = LIKELY | deductions.TrumpCount | deductions.StillOut | deductions.CalledToFall
COLUMNS = "Undecided", "Level", "Needs a figure", "Deduces", "Cites the playbook"
"""The first two are shares of all hints, and the others of those for a card."""


def columns_of(verdict, is_card):
    said = [claim for claim in verdict.claims if not claim.is_figure]
    kinds = [ties.Undecided, ties.SameResult]
    if is_card:
        kinds += [rates.Gap, DEDUCED, asides.ByThePlaybook]
    pairs = zip(COLUMNS, kinds, strict=False)
    return [column for column, kind in pairs if any(isinstance(claim, kind) for claim in said)]


def described(view):
    table, names = view.table, view.table.rules.seat_names
    state = f"bids {table.bids} at {table.scores}"
    if table.phase is not Phase.AUCTION:
        trick = write_cards(table.trick.cards) if table.trick else "-"
        state = f"{names[table.bidder]} bid {table.bid}, trump {table.trump}, trick {trick}"
    return f"{names[view.seat]} holds {write_cards(view.cards)}; {state}"


def on_more_deals(view, verdict):
    """What each move really costs that is called worse only because Club's estimate agrees."""
    best, values = verdict.best, verdict.values
    behind = behind_on_both_counts(view, best, values)
    if not (moves := [move for move in behind if not is_behind(values[move], values[best])]):
        return []
    again = value_choices(view, (best, *moves), 2000, seed=77)
    return [round(again[move].cost - again[best].cost, 2) for move in moves]


def measure(preset, size, read, seed, check):
    counts, times, cards, guesses, costs = Counter(), [], 0, [], []
    turns = islice(decisions(PRESETS[preset].rules, Random(f"{preset} {seed}")), size)
    for number, turn in enumerate(turns):
        view, start = turn.view, process_time()
        verdict = advise(view)
        times.append(1000 * (process_time() - start))
        cards += (is_card := view.table.phase is Phase.PLAY)
        counts.update(columns_of(verdict, is_card))
        likely = (claim for claim in verdict.claims if isinstance(claim, LIKELY))
        guesses += (OTHERS[type(claim)](Dealt(turn.before, None), claim) for claim in likely)
        costs += on_more_deals(view, verdict) if check else []
        if number < read:
            print(f"{described(view)}\n    {order(view, verdict.best)}. {verdict.reason}")
    if check:
        print(f"{preset}: on 2,000 fresh deals, those moves cost {sorted(costs)}")
    shares = (f"{counts[name] / (size if n < 2 else cards):.1%}" for n, name in enumerate(COLUMNS))
    rest = f"{sum(guesses)} of {len(guesses)} | {quantiles(times, n=20)[-1]:.0f} ms"
    return f"| `{preset}` | {' | '.join(shares)} | {rest} |"


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("presets", nargs="*", default=list(MODELS.values()))
    parser.add_argument("--size", type=int, default=200, help="hints for each preset")
    parser.add_argument("--read", type=int, default=0, help="print this many of each")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--check", action="store_true", help="try Club's estimates on more deals")
    given = parser.parse_args()
    rows = [measure(p, given.size, given.read, given.seed, given.check) for p in given.presets]
    print(f"| Preset | {' | '.join(COLUMNS)} | “Likely” was true | 95th percentile |")
    print("|---|---|---|---|---|---|---|---|", *rows, sep="\n")
