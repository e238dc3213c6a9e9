from random import Random

import pytest

from play.bots.solver.goals import DecideBid, TakePoint, TakeTricks
from play.bots.solver.minimax import Solver
from play.engine import PRESETS, score
from tests.hands import random_play
from tests.sweeps import sweep

GOALS = {
    TakePoint(0, "low"): lambda table: score(table).awards[1].side == 0,
    TakePoint(0, "J"): lambda table: score(table).awards[2].side == 0,
    TakePoint(0, "game"): lambda table: score(table).awards[3].side == 0,
    DecideBid(0): lambda table: score(table).made == (table.bidding_side == 0),
    TakeTricks(0, 3, 0, 6): lambda table: len(table.tricks_of(0)) >= 3,
}


def brute_force(hand, is_reached):
    """Plays every line to the last card, with no memory and no shortcut."""
    if hand.table.is_over:
        return is_reached(hand.table)
    view = hand.view(hand.table.turn)
    lines = (brute_force(hand.play(card), is_reached) for card in view.legal_moves)
    return any(lines) if view.side == 0 else all(lines)


@pytest.mark.parametrize("goal", GOALS, ids=str)
@pytest.mark.parametrize(("slug", "cards_left"), [("classic", 3), ("eleven-3", 3), ("eleven-2", 5)])
def test_the_solver_agrees_with_brute_force(slug, cards_left, goal):
    rng, rules = Random(1), PRESETS[slug].rules
    for _ in range(sweep(8, 30)):
        hand = list(random_play(rules, rng))[-1 - cards_left * rules.players]
        solver, legal = Solver(goal), hand.view(hand.table.turn).legal_moves
        works = {card for card in legal if brute_force(hand.play(card), GOALS[goal])}
        assert set(solver.winning_cards(hand)) == works

        outcome = solver.can_reach(hand)
        while not hand.table.is_over:
            hand = hand.play(solver.best_card(hand))
        assert GOALS[goal](hand.table) == outcome


@pytest.mark.parametrize("slug", ["ten-point", "call-partner"])
def test_the_solver_agrees_with_brute_force_where_only_trumps_are_played(slug):
    rng, rules, verdicts = Random(1), PRESETS[slug].rules, set()
    goals = {
        TakePoint(0, "3"): lambda table: score(table).awards[-1].side == 0,
        DecideBid(0): GOALS[DecideBid(0)],
    }
    for _ in range(sweep(10, 40)):
        states = random_play(rules, rng, bids=[rules.min_bid] + [0] * (rules.players - 1))
        short = (h for h in states if h.table.tricks and len(h.unplayed) <= 9)
        hand = next((h for h in short if h.view(h.table.turn).legal_cards), None)
        for goal, is_reached in goals.items() if hand else ():
            legal = hand.view(hand.table.turn).legal_cards
            works = {card for card in legal if brute_force(hand.play(card), is_reached)}
            assert set(Solver(goal).winning_cards(hand)) == works
            verdicts.add(bool(works))
    assert verdicts == {True, False}
