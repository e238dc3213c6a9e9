"""The coach's speed, how true its make rates are, and how often it cries wolf.

uv run python -m tests.benchmarks.coach speed | calibration [PLOT.svg] | alarms
"""

import os
import sys
import time
from pathlib import Path
from random import Random

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np
from tqdm import tqdm

from play.arena.workers import in_parallel
from play.bots import Level, plain
from play.bots.driver import play_out
from play.bots.valuation import value_choices
from play.coach import verdicts
from play.coach.turns import turns_of
from play.coach.verdicts import Grade, advise, grade_of, judge, samples_for
from play.engine import Game, Record, Rules, score
from tutorial.reviews.notes import review

BIDS, ALARMS, HANDS = 10_000, 400, 40
CLUBS = [Level.CLUB.turn] * 4
LEARNERS = [Level.BEGINNER.turn, plain.choose_turn, Level.CLUB.turn, plain.choose_turn]


def hands_of_a_game(bots, seed):
    rng = Random(seed)
    game = Game.start(Rules(), rng)
    while True:
        game = Game((play_out(game.hand, bots, rng),))
        yield game.hand
        if game.winner is not None:
            return
        game = game.deal(rng)


def gathered(work, count):
    found = []
    with in_parallel() as each, tqdm(total=count) as bar:
        for more in each(work, range(count)):
            found += more
            bar.update(len(more))
            if len(found) >= count:
                return found[:count]
    return found


def speed():
    hands = [hand for seed in range(9) for hand in hands_of_a_game(LEARNERS, seed)][:HANDS]
    seconds = {"A hint": [], "A hand's review": []}
    for hand in hands:
        turns = turns_of(Record.of(hand))
        for view in (turn.view for turn in turns if turn.view and turn.seat == 0):
            started = time.perf_counter()
            advise(view)
            seconds["A hint"].append(time.perf_counter() - started)
        verdicts._first_look.cache_clear()
        started = time.perf_counter()
        list(review(turns))
        seconds["A hand's review"].append(time.perf_counter() - started)
    for name, taken in seconds.items():
        median, slow = 1000 * np.percentile(taken, [50, 95])
        print(f"| {name} | {len(taken)} | {median:,.0f} ms | {slow:,.0f} ms |")


def forecasts(seed):
    """For each bid that stood: how often the coach says that it makes, and whether it did."""
    found = []
    for hand in hands_of_a_game(CLUBS, f"calibration {seed}"):
        table, start = hand.table, hand.restart()
        before = start.play(*table.bids[: list(table.bids_by_seat).index(table.bidder)])
        view = before.view(table.bidder)
        # The deals do not depend on which moves are valued, so this is the coach's own figure.
        samples = samples_for(view, len(view.legal_moves))
        made = value_choices(view, [table.bid], samples, seed=0)[table.bid].made
        found += [] if made is None else [(made, score(table).made)]
    return found


def calibration(plot=None):
    said, made = np.array(gathered(forecasts, BIDS)).T
    bands, rows = np.minimum(said * 10, 9).astype(int), []
    for band in sorted(set(bands)):
        inside = bands == band
        rows.append((inside.sum(), 100 * said[inside].mean(), 100 * made[inside].mean()))
        print(
            "| {} to {}% | {:,} | {:.1f}% | {:.1f}% |".format(10 * band, 10 * band + 10, *rows[-1])
        )
    if plot:
        Path(plot).write_text(drawn(rows))


def drawn(rows):
    def place(x, y):
        return 50 + 3 * x, 310 - 3 * y

    parts = ['<rect width="370" height="356" fill="#fff"/>']
    for mark in range(0, 101, 20):
        x, y = place(mark, mark)
        parts.append(f'<path d="M{x} 10V310M50 {y}H350" stroke="#ddd"/>')
        parts.append(f'<text x="{x}" y="326">{mark}%</text><text x="32" y="{y + 4}">{mark}%</text>')
    parts.append('<path d="M50 310 350 10" stroke="#888" stroke-dasharray="4"/>')
    for count, said, made in rows:
        x, y = place(said, made)
        fill = "#17654a" if count >= 1000 else "#fff"
        parts.append(f'<circle cx="{x:.0f}" cy="{y:.0f}" r="5" fill="{fill}" stroke="#17654a"/>')
    parts.append('<text x="200" y="348">The coach says that the bid makes</text>')
    parts.append('<text transform="translate(11 160) rotate(-90)">It makes</text>')
    style = 'font-family="sans-serif" font-size="12" text-anchor="middle"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 370 356" width="370" {style}>'
    return "\n".join([head, *parts, "</svg>\n"])


def second_opinions(seed):
    """For each move called a mistake or worse, its grade on twenty times the deals."""
    found = []
    for hand in hands_of_a_game(LEARNERS, f"alarms {seed}"):
        for turn in turns_of(Record.of(hand)):
            verdict = turn.view and turn.seat != 2 and judge(turn.view, turn.choice)
            if verdict and verdict.grade in (Grade.MISTAKE, Grade.BLUNDER):
                samples = 20 * verdicts.deeper_samples(turn.view, len(verdict.values))
                values = value_choices(turn.view, (verdict.best, turn.choice), samples, seed=3)
                found.append(grade_of(values[turn.choice]))
    return found


def alarms():
    grades = gathered(second_opinions, ALARMS)
    print(", ".join(f"{grade}: {grades.count(grade)}" for grade in Grade), f"of {len(grades)}")


if __name__ == "__main__":
    {"speed": speed, "calibration": calibration, "alarms": alarms}[sys.argv[1]](*sys.argv[2:])
