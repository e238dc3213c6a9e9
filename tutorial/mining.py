"""Finds open-hand puzzles in hands that the bots play."""

from collections.abc import Iterator
from random import Random

from play.bots.plain import choose_move
from play.bots.solver import Solver
from play.engine import Hand, Rules
from play.games import players_seat
from tutorial.exercises.play import read_goal


def mine(goal: str, cards_left: int, rng: Random) -> Iterator[Hand]:
    """Positions without end, each from a deal of its own, with South to play."""
    rules = Rules()
    seat = players_seat(rules)
    while True:
        hand = Hand.deal(rules, rng.randrange(rules.players), (0, 0), rng)
        while hand.table.turn != seat or len(hand.held[seat]) > cards_left:
            hand = hand.play(choose_move(hand.view(hand.table.turn)))
        is_bidding = hand.table.bidding_side == rules.column_of(seat)
        if goal != ("set" if is_bidding else "make") and _is_worth_solving(hand, goal):
            yield hand


def _is_worth_solving(hand: Hand, goal: str) -> bool:
    """One card in three or more works, and the bots' own choice is not it."""
    view = hand.view(hand.table.turn)
    solver = Solver(read_goal(goal, hand, view.side))
    if len(view.legal_cards) < 3 or solver.goal.is_reached(hand) is not None:
        return False
    if solver.can_reach(hand.after(choose_move(view))):
        return False
    return len(solver.winning_cards(hand)) == 1
