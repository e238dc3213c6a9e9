"""The scale of a player's standing, and how well levels and leaks are told.

uv run python -m tests.benchmarks.standing marks|levels|leaks|seated|time [PRESET...] [--write]

A bot sits South among Clubs and plays whole games. Its hands are judged once, as a pool, and groups
are drawn from the pool. `--pools FOLDER` keeps the pools for the next command.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
import json
import pickle
import statistics
import time
from pathlib import Path
from random import Random

from play.bots import Level, club
from play.bots.driver import play_out
from play.bots.search.lineup import Lineup
from play.engine import PASS, PRESETS, Game, Phase
from play.engine.families import MODELS, family_of
from play.facts import Facts
from play.playbook.bots import graduate_turn
from tutorial.standing import levels
from tutorial.standing.evidence import findings
from tutorial.standing.measure import measure_hand

HANDS, GROUPS = 400, 2000
SMALL_POOLS = {"club": 100, "expert": 120}


def never_bids(view):
    is_free = view.table.phase is Phase.AUCTION and PASS in view.legal_moves
    return (PASS,) if is_free else club.choose_turn(view)


def overbids(view):
    """Bids one more than Club would, wherever Club would bid."""
    moves = club.choose_turn(view)
    if view.table.phase is Phase.AUCTION and moves[0] != PASS and moves[0] + 1 in view.legal_moves:
        return (moves[0] + 1,)
    return moves


def never_feeds(view):
    """Plays its lowest card that does not score, where Club would give partner a point."""
    moves, facts = club.choose_turn(view), Facts(view)
    if view.table.trick and facts.is_partner_winning and facts.scoring(moves[0]):
        plain = [card for card in view.legal_cards if not facts.scoring(card)]
        if plain:
            return (min(plain, key=lambda card: (view.table.is_trump(card), card.rank)),)
    return moves


def throws_low(view):
    """Plays a trump that may be Low whenever it can go under an opponent's higher trump."""
    facts = Facts(view)
    if view.table.trick and facts.is_opponent_winning:
        lows = [c for c in view.legal_cards if facts.may_be_low(c) and not facts.is_on_top(c)]
        if lows:
            return (min(lows, key=lambda card: card.rank),)
    return club.choose_turn(view)


def usual_line(hands):
    """Names the playbook's line that most often decides where the bot parts from Club."""
    return statistics.mode(parting.line for hand in hands for parting in hand.partings)


PLANTED = {
    never_bids: lambda hands: "passing",
    overbids: lambda hands: "overbidding",
    never_feeds: usual_line,
    throws_low: usual_line,
}
BOTS = {level.value: level.turn for level in Level} | {"graduate": graduate_turn}
BOTS |= {bot.__name__: bot for bot in PLANTED}


def judged_hands(rules, bot, size, opponents=Level.CLUB):
    """Yields the measure of each of a bot's hands, and the processor time that it took."""
    rng, lineup = Random(f"standing 2 {bot}"), Lineup.of(0, opponents, Level.CLUB)
    others = (opponents if rules.column_of(s) else Level.CLUB for s in range(1, rules.players))
    bots, game = [BOTS[bot], *(level.turn for level in others)], Game.start(rules, rng)
    for _ in range(size):
        game = Game((play_out(game.hand, bots, rng),))
        started = time.process_time()
        measure = measure_hand(game.hand, 0, lineup)
        yield measure, time.process_time() - started
        game = game.deal(rng) if game.winner is None else Game.start(rules, rng)


def timed_pool(args, preset, bot, opponents=Level.CLUB):
    size = SMALL_POOLS.get(bot, HANDS)
    kept = args.pools and args.pools / f"{preset}-{bot}-{size}-{opponents}.pickle"
    if kept and kept.exists():
        return pickle.loads(kept.read_bytes())
    hands = list(judged_hands(PRESETS[preset].rules, bot, size, opponents))
    if kept:
        kept.write_bytes(pickle.dumps(hands))
    return hands


def pool(*asked):
    return [measure for measure, _ in timed_pool(*asked) if measure.share]


def groups(hands, size):
    rng = Random(size)
    return [rng.choices(hands, k=size) for _ in range(GROUPS)]


def rate(results):
    return f"{statistics.mean(map(bool, results)):.0%}"


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def marks(args, preset):
    means = {bot: levels.Mean.of(pool(args, preset, bot)) for bot in args.bots}
    row(f"`{preset}`", *(f"{mean.cost:.2f} ± {mean.error:.2f}" for mean in means.values()))
    if args.write:
        stored, family = json.loads(levels.MARKS.read_text()), family_of(PRESETS[preset].rules)
        stored[family] |= {bot: round(mean.cost, 2) for bot, mean in means.items()}
        levels.MARKS.write_text(json.dumps(stored, indent=2) + "\n")


def told_apart(args, preset):
    """Prints how 20 hands are named, and how often ranges hold the pool's own mean."""
    scale = levels.marks_for(family_of(PRESETS[preset].rules))

    def levels_of(bot, size):
        return [levels.level_of(group, scale) for group in groups(pool(args, preset, bot), size)]

    beginners, clubs, held = levels_of("beginner", 20), levels_of("club", 20), []
    for bot in ("beginner", "graduate"):
        true = levels.Mean.of(pool(args, preset, bot)).cost
        for size in (5, 20, 100):
            held.append(rate(level.low <= true <= level.high for level in levels_of(bot, size)))
    row(
        f"`{preset}`",
        rate(level.name not in ("Club", "Expert") for level in beginners),
        rate(level.name == "Club" for level in clubs),
        rate(level.low > scale[-1].cost for level in beginners),
        ", ".join(held[:3]),
        ", ".join(held[3:]),
    )


def leaks(args, preset):
    """Prints how often the right leak comes first, how often another does, and the best possible.

    That is how often the bot's fault cost anything twice in 30 hands.
    """
    beginner = levels.marks_for(family_of(PRESETS[preset].rules))[0].cost

    def firsts(hands, size):
        found = (findings(group, beginner) for group in groups(hands, size))
        return [each[0].habit if each else "" for each in found]

    def faults(group):
        return sum(parting.cost >= 0.15 for hand in group for parting in hand.partings)

    for bot, habit_of in PLANTED.items():
        hands = pool(args, preset, bot.__name__)
        habit, mean = habit_of(hands), levels.Mean.of(hands)
        row(
            f"`{preset}`",
            bot.__name__,
            f"{mean.cost:.2f} ± {mean.error:.2f}",
            f"`{habit}`",
            *(rate(first == habit for first in firsts(hands, size)) for size in (30, 60)),
            rate(first not in ("", habit) for first in firsts(hands, 30)),
            rate(faults(group) >= 2 for group in groups(hands, 30)),
        )
    for bot in args.sound:
        hands = pool(args, preset, bot)
        mean, told = levels.Mean.of(hands), rate(firsts(hands, 30))
        row(f"`{preset}`", bot, f"{mean.cost:.2f} ± {mean.error:.2f}", f"told of a leak: {told}")


def seated(args, preset):
    """Prints Beginner's figure at a newcomer's table, where its opponents are Beginners too."""
    mean = levels.Mean.of(pool(args, preset, "beginner", Level.BEGINNER))
    row(f"`{preset}`", f"{mean.cost:.2f} ± {mean.error:.2f}")


def times(args, preset):
    """Prints the processor time for one of Beginner's hands. The first reads the networks."""
    taken = [seconds * 1000 for _, seconds in timed_pool(args, preset, "beginner")[1:]]
    cuts = statistics.quantiles(taken, n=100)
    row(f"`{preset}`", *(f"{ms:.0f} ms" for ms in (cuts[49], cuts[98], max(taken))))


if __name__ == "__main__":
    runs = {"marks": marks, "levels": told_apart, "leaks": leaks, "seated": seated, "time": times}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", choices=runs)
    parser.add_argument("presets", nargs="*", default=list(MODELS.values()))
    parser.add_argument("--bots", nargs="+", default=["beginner", "graduate", "club"])
    parser.add_argument("--sound", nargs="+", default=["club", "expert"], help="for leaks")
    parser.add_argument("--write", action="store_true", help="store the marks for the site")
    parser.add_argument("--pools", type=Path)
    args = parser.parse_args()
    for preset in args.presets:
        runs[args.run](args, preset)
