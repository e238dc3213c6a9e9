"""How soberly the bots bid, and how far they are ahead of random card play, in each preset.

uv run python -m tests.benchmarks.bots [HANDS]
"""

import statistics
import sys
from random import Random

from play.bots import choose_move
from play.bots.driver import play_on, play_out
from play.engine import PRESETS, Hand, Phase, score


def with_random_cards(hand, rng, careless):
    """Plays the tricks out with one column playing at random."""
    while not hand.table.is_over:
        view = hand.view(hand.table.turn)
        is_careless = view.column == careless
        hand = hand.play(rng.choice(view.legal_moves) if is_careless else choose_move(view))
    return hand


def measure(rules, hands):
    rng, made, bids, gains = Random(1), [], [], []
    for number in range(hands):
        deal = Hand.deal(rules, number % rules.players, [0] * rules.columns, rng)
        lead = next((h for h in play_on(deal, rng) if h.table.phase is Phase.PLAY), None)
        if lead:
            result = score(play_out(lead, rng).table)
            made.append(result.made)
            bids.append(lead.table.bid)
            gains.append(result.change[0] - score(with_random_cards(lead, rng, 0).table).change[0])
    error = statistics.stdev(gains) / len(gains) ** 0.5
    return (
        f"{1 - len(made) / hands:.0%} | {statistics.mean(bids):.1f} of {rules.hand_points} | "
        f"{statistics.mean(made):.0%} | {statistics.mean(gains):+.2f} ± {error:.2f}"
    )


if __name__ == "__main__":
    print("| Preset | Thrown in | Mean bid | Made | Over random play |\n|---|---|---|---|---|")
    for slug, preset in PRESETS.items():
        print(f"| `{slug}` | {measure(preset.rules, int([*sys.argv, 300][1]))} |", flush=True)
