"""One level's lead over another in each preset, as `pitch arena` measures it.

uv run python -m tests.benchmarks.bots A B DEALS SEED [PRESET...]
"""

import os
import sys

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from play.arena.match import A, Match, play_match
from play.arena.report import lead_a_hand, milliseconds
from play.engine import PRESETS

if __name__ == "__main__":
    a, b, deals, seed, *slugs = sys.argv[1:]
    print("| Preset | Deals | Lead | Standard errors | Bids made | 95th percentile |")
    for slug in slugs or PRESETS:
        rules = PRESETS[slug].rules
        match = Match((a, b), rules, int(deals), False, int(seed))
        rounds = list(play_match(match))
        lead, time = lead_a_hand(rounds), milliseconds(rounds, A, 95)
        made = [c.made for played in rounds for c in played.contracts if c.bot == A]
        cells = [f"`{slug}`", match.rounds, f"{lead:+.2f}", f"{lead.mean / lead.error:.1f}"]
        cells += [f"{sum(made) / len(made):.0%}", f"{time:.1f} ms"]
        print("|", " | ".join(map(str, cells)), "|", flush=True)
