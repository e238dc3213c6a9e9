"""The processor time of a review, a hint and a move against Experts, under the heaviest rules.

uv run python -m tests.benchmarks.budgets [RULE_SETS [HEAVIEST]]
"""

import os
import statistics
import sys
import time
from random import Random

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import django

from play.bots import Level
from play.bots.driver import play_out
from play.bots.search.work import Prices
from play.coach import verdicts
from play.coach.turns import turns_of
from play.engine import Hand, Record, Rules, read_record
from play.engine.record.writer import write_rules
from tests.hands import CASES, random_rules


def seconds(work, *args):
    verdicts._first_look.cache_clear()
    started = time.process_time()
    result = work(*args)
    return time.process_time() - started, result


def played(rules, seed=0):
    """One hand with Club and Beginner in alternate seats, so that there are faults to find."""
    rng = Random(seed)
    bots = [(Level.CLUB, Level.BEGINNER)[seat % 2].turn for seat in range(rules.players)]
    while True:
        hand = play_out(Hand.deal(rules, 0, (0,) * rules.columns, rng), bots, rng)
        if not hand.table.is_thrown_in:
            return hand


def weight(hand):
    """The work of playing every choice of every turn out on one deal."""
    views = [turn.view for turn in turns_of(Record.of(hand)) if turn.view]
    return sum(Prices.at(view.table).line * len(view.legal_moves) for view in views)


def slowest_move(hand):
    """The longest that Experts take to reply to a seat that plays as Beginner does."""
    from play.games.seating import Seating

    seating, hand, slowest = Seating(1, Level.EXPERT, Level.EXPERT), hand.restart(), 0
    while not hand.table.is_over:
        taken, (*_, hand) = seconds(seating.bots_move, hand)
        slowest = max(slowest, taken)
        if not hand.table.is_over:
            hand = hand.play(*Level.BEGINNER.turn(hand.view(1)))
    return slowest


def measured(hand):
    from tutorial.reviews.notes import review

    turns = turns_of(Record.of(hand))
    views = [turn.view for turn in turns if turn.view]
    hints = [seconds(verdicts.advise, view)[0] for view in views[:4] + views[4::6]]
    taken, notes = seconds(lambda: list(review(turns)))
    return taken, max(hints), slowest_move(hand), f"{len(notes)} of {len(views)}", notes[0].is_rough


def main(count=200, heaviest=4):
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    hands = {f"Classic {seed}": played(Rules(), seed) for seed in range(5)}
    for path in sorted((CASES / "heavy").iterdir()):
        hands[path.stem] = read_record(path.read_text()).hand()
    drawn = [played(random_rules(Random(seed))) for seed in range(count)]
    for hand in sorted(drawn, key=weight, reverse=True)[:heaviest]:
        hands[write_rules(hand.table.rules)] = hand
    print("| A review | The slowest hint | The slowest move | Judged | Rough | Rules |")
    reviews = []
    for name, hand in hands.items():
        *times, judged, is_rough = measured(hand)
        reviews.append(times[0])
        print("|", *(f"{each:.2f} s |" for each in times), judged, "|", is_rough, "|", name, "|")
    classic = statistics.median(reviews[:5])
    print(f"The slowest review is {max(reviews) / classic:.1f} classic ones, of {classic:.2f} s.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
