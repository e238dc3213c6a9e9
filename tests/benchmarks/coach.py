"""How true the coach's figures are, how often it cries wolf, and its speed.

uv run python -m tests.benchmarks.coach [PART ...] [--presets NAME ...] [--size N]
"""
# ruff: noqa: E402

import os
import time
from argparse import ArgumentParser
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"

import django
import numpy as np
from tqdm import tqdm

django.setup()

from play.arena.workers import in_parallel
from play.bots import Level, rule_based, value_moves
from play.bots.driver import play_on, play_out
from play.bots.search.lineup import CLUBS
from play.bots.valuation import value_choices
from play.coach import verdicts
from play.coach.grades import LEAST_COSTS, Grade, grade_of
from play.coach.turns import turns_of
from play.coach.verdicts import advise, judge, samples_for
from play.engine import PRESETS, Game, Hand, Phase, Record, score
from play.games.seating import Seating
from tests.benchmarks.calibration_plot import drawn
from tests.benchmarks.redeals import made_on_other_deals
from tutorial.reviews.notes import review

FAMILIES = ["classic", "ten-point", "smear", "cutthroat-3", "call-partner"]
LEARNERS = [
    Level.BEGINNER.turn,
    rule_based.choose_turn,
    Level.CLUB.turn,
    rule_based.choose_turn,
] * 2
NEWCOMERS = Seating(0, Level.BEGINNER, Level.CLUB)
FEW_DEALS = 150
"""Where only the mean of many forecasts counts, each may be rough."""
MOST_HANDS = 20


def hands_of_a_game(rules, bots, rng):
    game = Game.start(rules, rng)
    for _ in range(MOST_HANDS):
        game = Game((play_out(game.hand, bots, rng),))
        if not game.hand.table.is_thrown_in:
            yield game.hand
        if game.winner is not None:
            return
        game = game.deal(rng)


def dealt_mid_game(rules, rng):
    scores = [rng.randrange(rules.target * 3 // 4) for _ in range(rules.columns)]
    return Hand.deal(rules, rng.randrange(rules.players), scores, rng)


def decisions(hand):
    return [turn for turn in turns_of(Record.of(hand)) if turn.view]


def gathered(work, rules, size, workers):
    """The first `size` things that `work` finds, given the rules and one seed after another."""
    with in_parallel(workers) as each:
        batches = each(partial(work, rules), range(100 * size))
        found = islice((thing for batch in batches for thing in batch), size)
        return list(tqdm(found, total=size, disable=None, leave=False))


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def compared(forecasts):
    """How many, what was said, what was made, and the gap with its standard error."""
    said, made = 100 * np.array(forecasts, float).T
    gap = f"{np.mean(said - made):+.1f}"
    gap += f" ± {np.std(said - made, ddof=1) / len(said) ** 0.5:.1f}" if said[1:].size else ""
    return f"{len(said):,}", f"{said.mean():.1f}%", f"{made.mean():.1f}%", gap


def bid_forecast(hand, lineup=CLUBS, samples=None):
    """How often the coach says that the bid which stood makes, and whether it did."""
    table = hand.table
    last = max(n for n, (seat, _) in enumerate(table.bidding) if seat == table.bidder)
    view = hand.restart().play(*table.bids[:last]).view(table.bidder)
    # The deals do not depend on which moves are valued, so this is the coach's own figure.
    samples = samples or samples_for(view, len(view.legal_moves))
    value = value_choices(view, [table.bid], samples, 0, lineup)[table.bid]
    return [] if value.made is None else [(value.made, score(table).made)]


def clubs_bids(rules, seed):
    """Each forecast, with the share made of the real deal and of others with the same auction."""
    rng, found = Random(f"calibration {seed}"), []
    for hand in hands_of_a_game(rules, [Level.CLUB.turn] * rules.players, rng):
        others = made_on_other_deals(hand, np.random.default_rng(rng.getrandbits(64)))
        found += [(said, np.mean([made, *others])) for said, made in bid_forecast(hand)]
    return found


def calibration(name, gather, options):
    """| Preset | Band | Bids | The coach says | Made | Gap |"""
    forecasts = np.array(gather(clubs_bids))
    bands, dots = np.minimum(forecasts[:, 0] * 10, 9).astype(int), []
    for band in sorted(set(bands)):
        inside = forecasts[bands == band]
        row(name, f"{10 * band} to {10 * band + 10}%", *compared(inside))
        dots.append((len(inside), *100 * inside.mean(0)))
    row(name, "All", *compared(forecasts))
    if options.plot and name.strip("`") == options.presets[0]:
        options.plot.write_text(drawn(dots))


def bots_of(seating, rules):
    """As at a table of the site, with Club in the player's seat."""
    return [Level.CLUB.turn, *[lambda view: seating.level(view).turn(view)] * (rules.players - 1)]


def seated_bids(seating, rules, seed):
    rng, bots = Random(f"bids {seed}"), bots_of(seating, rules)
    hands = play_on(dealt_mid_game(rules, rng), bots, rng)
    hand = next(hand for hand in hands if hand.table.phase is not Phase.AUCTION)
    if hand.table.is_over or hand.table.bidder != seating.players_seat:
        return []
    return bid_forecast(play_out(hand, bots, rng), seating.lineup, FEW_DEALS)


def seated_cards(seating, rules, seed):
    """The same for the hand's bid, whoever has it, at the player's first or second card."""
    rng = Random(f"cards {seed}")
    hand = play_out(dealt_mid_game(rules, rng), bots_of(seating, rules), rng)
    own = [t for t in decisions(hand) if t.seat == seating.players_seat and t.view.table.plays]
    found = []
    for turn in own[seed % 2 :][:1]:
        values = value_choices(turn.view, [turn.choice], FEW_DEALS, 0, seating.lineup)
        found.append((values[turn.choice].made, score(hand.table).made))
    return found


def seated(name, gather, options):
    """| Preset | At the player's | Hands | The coach says | Made | Gap |"""
    seating = Seating(0, options.opponents, options.partner)
    row(name, "Bid", *compared(gather(partial(seated_bids, seating))))
    row(name, "Card", *compared(gather(partial(seated_cards, seating), share=0.5)))


def second_opinion(view, verdict, choice):
    """On fresh deals: as many as the coach's, and ten times that if those leave any doubt."""
    deals = verdicts.deeper_samples(view, len(verdict.values))
    for seed, times in ((3, 1), (4, 10)):
        value = value_choices(view, (verdict.best, choice), times * deals, seed)[choice]
        if value.cost - 4 * value.error >= LEAST_COSTS[Grade.INACCURACY]:
            break
    return grade_of(value)


def second_opinions(rules, seed):
    """For each of the weaker bots' moves that is called a mistake or worse."""
    rng, found = Random(f"alarms {seed}"), []
    for turn in decisions(play_out(dealt_mid_game(rules, rng), LEARNERS, rng)):
        verdict = LEARNERS[turn.seat] != Level.CLUB.turn and judge(turn.view, turn.choice)
        if verdict and verdict.grade in (Grade.MISTAKE, Grade.BLUNDER):
            found.append(second_opinion(turn.view, verdict, turn.choice))
    return found


def alarms(name, gather, options):
    """| Preset | Called a mistake or worse | Cleared | Lowered to an inaccuracy |"""
    grades = gather(second_opinions)
    cleared = grades.count(Grade.FINE)
    row(
        name,
        len(grades),
        f"{cleared} ({cleared / len(grades):.1%})",
        grades.count(Grade.INACCURACY),
    )


def gaps_between_seeds(rules, seed):
    """For some positions, each move's gap in cost between two seeds, and its stated error."""
    rng, found = Random(f"errors {seed}"), []
    turns = decisions(play_out(dealt_mid_game(rules, rng), LEARNERS[::-1], rng))
    for turn in rng.sample(turns, min(3, len(turns))):
        one, other = ({v.move: v for v in value_moves(turn.view, seed=n)} for n in (1, 2))
        pairs = (
            (a.cost - other[m].cost, np.hypot(a.error, other[m].error)) for m, a in one.items()
        )
        found.append([(gap, error) for gap, error in pairs if error > 1e-6])
    return found


def errors(name, gather, options):
    """| Preset | Positions | Moves | Gap between seeds, in errors | Past 3 errors |"""
    positions = gather(gaps_between_seeds)
    ratios = np.array([gap / error for moves in positions for gap, error in moves])
    spread, far = np.mean(ratios**2) ** 0.5, np.mean(abs(ratios) > 3)
    row(name, len(positions), len(ratios), f"{spread:.2f}", f"{far:.1%}")


def timed(work, *args):
    started = time.process_time()
    work(*args)
    return 1000 * (time.process_time() - started)


def timings(rules, seed):
    """For a hand: each hint among Clubs, each hint against Beginners, and its review."""
    rng = Random(f"speed {seed}")
    hand = play_out(dealt_mid_game(rules, rng), LEARNERS, rng)
    if hand.table.is_thrown_in:
        return []
    views = [turn.view for turn in decisions(hand)]
    Level.CLUB.turn(views[0])  # loads the networks
    hints = [timed(advise, view) for view in views]
    # A review begins with those same first looks, which are remembered.
    whole = sum(hints) + timed(list, review(turns_of(Record.of(hand))))
    seated = [timed(advise, view, NEWCOMERS.lineup._replace(seat=view.seat)) for view in views]
    return [(hints, seated, [whole])]


def speed(name, gather, options):
    """| Preset | Work | Times | Median | 95th percentile |"""
    works = ["A hint", "A hint against Beginners", "A hand's review"]
    for work, by_hand in zip(works, zip(*gather(timings), strict=True), strict=True):
        taken = np.concatenate(by_hand)
        row(name, work, len(taken), *(f"{ms:,.0f} ms" for ms in np.percentile(taken, [50, 95])))


SIZES = {calibration: 300, seated: 800, alarms: 80, errors: 100, speed: 5}
"""Each part, and its usual number of bids, bids, alarms, positions and hands."""


def main():
    parts, parser = {part.__name__: part for part in SIZES}, ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(parts)}, or all")
    parser.add_argument("--presets", nargs="+", choices=PRESETS, default=FAMILIES, metavar="NAME")
    parser.add_argument("--size", type=int, help="in place of each part's usual size")
    parser.add_argument("--workers", type=int, help="one for each core, unless given")
    parser.add_argument("--plot", type=Path, help="an SVG of the first preset's calibration")
    parser.add_argument("--opponents", type=Level, default=NEWCOMERS.opponents, help="for seated")
    parser.add_argument("--partner", type=Level, default=NEWCOMERS.partner, help="for seated")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"no part is called {unknown.pop()}")
    for part in map(parts.get, options.parts or parts):
        print(f"\n{part.__doc__}\n{'|---' * (part.__doc__.count('|') - 1)}|")
        for name in options.presets:

            def gather(work, share=1, rules=PRESETS[name].rules, size=options.size or SIZES[part]):
                return gathered(work, rules, int(share * size), options.workers)

            part(f"`{name}`", gather, options)


if __name__ == "__main__":
    main()
