"""The simulator's Beginner is a second copy, so each of its moves is checked against the first."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from play.bots import Level, beginner_in_bulk
from play.bots.driver import play_out
from play.bots.sim.position import engine_moves, own_position
from play.coach.turns import turns_of
from play.engine import Card, Hand, Phase, Record, Rules
from tests.hands import ALL_RULES, MOST_RULES, view_after
from tests.sweeps import sweep

RULES = {name: ALL_RULES[name] for name in MOST_RULES}
RULES["call-for-low"] = Rules().changed({"players": "5", "sides": "called", "trump_by": "name"})


def stand_ins_turn(view):
    deals, steps = own_position(view), []
    if deals.phase is Phase.TRUMP and view.table.phase is Phase.PLAY:
        steps.append(beginner_in_bulk.choose_moves(deals).item())
        deals.play(np.array(steps))
    return engine_moves(view.table, (*steps, beginner_in_bulk.choose_moves(deals).item()))


def as_beginner_sees_it(view, moves):
    """A plain card is its rank, and jokers that look alike are one card."""
    table = view.table

    def seen(move):
        if not isinstance(move, Card) or not table.trump:
            return move
        return move.name if table.is_trump(move) else move.face

    return Counter(map(seen, moves))


@pytest.mark.parametrize("name", RULES)
def test_the_stand_in_moves_as_beginner_does(name):
    rules, rng, phases = RULES[name], Random(1), set()
    for _ in range(sweep(4, 8)):
        scores = [
            rules.target - rng.randint(1, 2 * rules.hand_points) for _ in range(rules.columns)
        ]
        deal = Hand.deal(rules, rng.randrange(rules.players), scores, rng)
        hand = play_out(deal, [Level.BEGINNER.turn] * rules.players, rng)
        for turn in turns_of(Record.of(hand)):
            view = turn.before.view(turn.seat)
            real = turn.choice if isinstance(turn.choice, frozenset) else [turn.choice]
            moves = stand_ins_turn(view)[: -1 if isinstance(turn.choice, frozenset) else None]
            assert as_beginner_sees_it(view, moves) == as_beginner_sees_it(view, real), view
            phases.add(view.table.phase)
    assert {Phase.AUCTION, Phase.PLAY} <= phases


def test_both_bid_smudge_on_a_lock():
    view = view_after("", "AS KS QS JS 3S 2S")
    assert stand_ins_turn(view) == Level.BEGINNER.turn(view) == (5,)
