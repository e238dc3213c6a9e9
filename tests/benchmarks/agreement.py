"""Measures whether the coach's make rate for a move is borne out at that seat's next decision.

uv run python -m tests.benchmarks.agreement [--presets NAME ...] [--kinds KIND ...] [--size N]
    [--first-deal N]

Club plays a deal up to a decision, where the seat makes Club's move or an odd one. Club then plays
the other seats until this one has another decision. The gap is the make rate of the move that the
coach advises there, on fresh deals, less the rate that it gave the first move.
"""

import os
from argparse import ArgumentParser
from itertools import count, islice
from random import Random
from typing import NamedTuple

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np

from play.arena.report import Estimate
from play.bots import Level, club
from play.bots.driver import play_on
from play.bots.policy import likings, load
from play.bots.sim.options import options
from play.bots.sim.position import engine_moves, own_position
from play.bots.valuation import value_choices
from play.coach.turns import has_choice, moves_of
from play.coach.verdicts import advise
from play.engine import PASS, PRESETS, Hand, Phase, Word, score
from play.engine.families import MODELS

SIZES = {"bid": 25, "trump": 50, "discard": 50, "call": 60, "card": 50}
"""Each kind of decision, and how many good moves and odd ones are tried. Bids vary least."""
DEALS = 150
EARLY_TRICKS = 3
"""Later, most bids are decided, and there would be no gap to find."""


class Trial(NamedTuple):
    """In points of the make rate, and above zero where the seat does better than it was told."""

    gap: float
    by_next_move: float
    """What the advised move gains on the one that is played in imagined deals, with no search."""


def kinds_in(rules):
    absent = set() if rules.sides == "called" else {"call"}
    if not rules.has_exchange or rules.follow == "trump_only":
        absent.add("discard")
    return [kind for kind in SIZES if kind not in absent]


def on_turn(hand):
    return hand.view(hand.table.turn)


def is_a_decision(hand):
    table = hand.table
    if table.phase in (Phase.DRAW, Phase.OVER) or (table.exchange and table.exchange.is_mid_turn):
        return False
    return has_choice(on_turn(hand))


def kind_of(table):
    if table.phase is Phase.AUCTION:
        return "bid"
    if table.trump is None:  # it may be named by a lead
        return "trump"
    return "card" if table.phase is Phase.PLAY else table.phase.value


def club_plays_on(hand, rng):
    yield hand
    yield from play_on(hand, [Level.CLUB.turn] * len(hand.held), rng)


def position_for(kind, rules, rng):
    """Picks a decision of this kind from a new deal, if it has one."""
    found, scores = [], [rng.randrange(rules.target * 3 // 4) for _ in range(rules.columns)]
    for hand in club_plays_on(Hand.deal(rules, 0, scores, rng), rng):
        table = hand.table
        if len(table.tricks) >= EARLY_TRICKS or (table.plays and kind != "card"):
            break
        if kind_of(table) == kind and is_a_decision(hand):
            found.append(hand)
    return rng.choice(found) if found else None


def any_choice(view, rng):
    if view.table.phase is not Phase.DISCARD:
        return rng.choice(view.legal_moves)
    thrown = set()
    while (move := rng.choice(view.legal_moves)) is not Word.KEEP:
        thrown.add(move)
        view = view.after(move)
    return frozenset(thrown)


def unsearched_choice(view):
    """Gives the move that the quick policy makes in imagined deals."""
    deals, steps = own_position(view), []
    is_named_by_lead = view.table.trump is None and view.table.phase is Phase.PLAY
    for _ in range(2 if is_named_by_lead else 1):
        moves = options(deals)
        steps.append(int(moves[0, likings(load(view.table.rules).quick, deals, moves).argmax()]))
        deals.play(np.array(steps[-1:]))
    return club.choice_of(view, engine_moves(view.table, tuple(steps)))


def trial(hand, choice, rng):
    """Follows one move to the seat's next decision. A bid counts only if it stands."""
    view, is_bid = on_turn(hand), hand.table.phase is Phase.AUCTION
    following = club_plays_on(hand.play(*moves_of(hand.table, choice)), rng)
    later = next(
        each
        for each in following
        if each.table.is_over or (each.table.turn == view.seat and is_a_decision(each))
    )
    if is_bid and (later.table.bidder, later.table.bid) != (view.seat, choice):
        return None
    said = value_choices(view, [choice], DEALS, seed=1)[choice].made
    if said is None:
        return None
    if later.table.is_over:
        advised = unsearched = score(later.table).made
    else:
        then = on_turn(later)
        advice = advise(then)
        choices, values = (advice.best, unsearched_choice(then)), advice.values
        if choices[0] != choices[1]:  # the advice may owe its lead to the luck of those deals
            values = value_choices(then, choices, DEALS, seed=2)
        advised, unsearched = (values[each].made for each in choices)
    points = 100 if is_bid or view.is_friend(view.table.bidder) else -100
    return Trial(points * (advised - said), points * (advised - unsearched))


def seeded_trial(rules, kind, is_odd, seed):
    rng = Random(f"{rules.players} {rules.hand_points} {kind} {is_odd} {seed}")
    if not (hand := position_for(kind, rules, rng)):
        return None
    view = on_turn(hand)
    good = club.choice_of(view, Level.CLUB.turn(view))
    choice = any_choice(view, rng) if is_odd else good
    if choice == PASS or (is_odd and choice == good):  # a pass has no make rate of its own
        return None
    return trial(hand, choice, rng)


def trials(rules, kind, is_odd, size, first_deal):
    tried = (seeded_trial(rules, kind, is_odd, seed) for seed in count(first_deal))
    return list(islice(filter(None, tried), size))


def row(game, kind, good, odd):
    columns = (column for found in (good, odd) for column in zip(*found, strict=True))
    means = (f"{Estimate.of(column, [1] * len(column)):+.1f}" for column in columns)
    print(f"| {kind.capitalize()} | {game} |", " | ".join(means), "|", flush=True)


def main():
    parser, models = ArgumentParser(description=__doc__), list(MODELS.values())
    parser.add_argument("--presets", nargs="+", choices=PRESETS, default=models, metavar="NAME")
    parser.add_argument("--kinds", nargs="+", choices=SIZES, default=list(SIZES), metavar="KIND")
    parser.add_argument("--size", type=int, help="in place of each kind's usual size")
    parser.add_argument("--first-deal", type=int, default=0, help="a large one gives other deals")
    asked = parser.parse_args()
    print("| Decision | Preset | Club's move | By the next move | An odd move | By the next move |")
    print("|---|---|---|---|---|---|")
    for kind in asked.kinds:
        games = [name for name in asked.presets if kind in kinds_in(PRESETS[name].rules)]
        all_good, all_odd = [], []
        for name in games:
            rules, size = PRESETS[name].rules, asked.size or SIZES[kind]
            good = trials(rules, kind, False, size, asked.first_deal)
            odd = trials(rules, kind, True, size, asked.first_deal)
            row(f"`{name}`", kind, good, odd)
            all_good += good
            all_odd += odd
        if len(games) > 1:
            row("All", kind, all_good, all_odd)


if __name__ == "__main__":
    main()
