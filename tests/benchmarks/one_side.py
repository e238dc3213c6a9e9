"""How often South's verdicts from South's side alone agree with those from the whole record.

Run `python -m tests.benchmarks.one_side`. Beginner plays South, so that there are faults to find.
"""

from argparse import ArgumentParser
from collections import Counter
from random import Random

from play.bots import Level
from play.bots.driver import play_out
from play.coach.turns import read_for_review, turns_of
from play.coach.verdicts import Grade, judge_all
from play.engine import PRESETS, Hand, Record
from play.table.south import players_seat
from tests.one_side import souths_record, souths_taps


def hands(rules, size):
    levels = [Level.CLUB.turn] * rules.players
    levels[players_seat(rules)] = Level.BEGINNER.turn
    rng = Random(27)
    while size:
        start = Hand.deal(rules, size % rules.players, (0,) * rules.columns, rng)
        if (hand := play_out(start, levels, rng)).table.trump:
            size -= 1
            yield hand


def grades(record):
    """South's grades from the exchange on. The bids and trump never depend on what is assumed."""
    south = players_seat(record.table.rules)
    turns = [t for t in turns_of(record) if t.view and t.seat == south and t.view.table.exchange]
    verdicts = judge_all([(turn.view, turn.choice) for turn in turns])
    return {turn.choice: verdict.grade for turn, verdict in zip(turns, verdicts, strict=True)}


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=4, help="hands of each game with a draw")
    size = parser.parse_args().size
    tallies = {True: Counter(), False: Counter()}
    for slug, preset in PRESETS.items():
        print(slug, end=" ", flush=True)
        for hand in hands(preset.rules, size if preset.rules.discard != "excess" else 0):
            truth = grades(Record.of(hand))
            for has_draws, tally in tallies.items():
                (record,) = read_for_review(souths_record(hand, draws=has_draws))
                for choice, grade in grades(record).items():
                    was_fault, is_fault = truth[choice] != Grade.FINE, grade != Grade.FINE
                    tally["decisions"] += 1
                    tally["same grade"] += grade == truth[choice]
                    tally["faults"] += was_fault
                    tally["faults found"] += was_fault and is_fault
                    tally["new faults"] += is_fault and not was_fault
    print()
    for has_draws, tally in tallies.items():
        print("With the draws:" if has_draws else "Without them:", dict(tally))
    taps = sorted(len(souths_taps(hand).taps) + 1 for hand in hands(PRESETS["ten-point"].rules, 50))
    print(f"Taps for 50 ten-point hands: {taps[0]} to {taps[-1]}, median {taps[25]}")


if __name__ == "__main__":
    main()
