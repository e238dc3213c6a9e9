"""Finds an open hand in which one card alone reaches a goal."""

from contextlib import suppress
from random import Random

from play.bots.solver.minimax import Solver, TooHard
from play.coach.natural_moves import natural_moves
from play.coach.themes import PRIZES
from play.engine import Hand, SeatView, write_record
from play.facts import is_bidding
from play.table.south import turned_to_south
from tutorial.authoring.variety import Quotas
from tutorial.exercises.kinds.play import POINTS, read_goal
from tutorial.puzzles.puzzle import Puzzle, make_puzzle

OPEN_SIZES = (3, 3, 3, 4, 4, 4, 5)
CONTRACT_THEMES = {"game": "win-game", "make": "make-the-bid", "set": "set-the-bidder"}


def open_hand(quotas: Quotas, turns: list[Hand], rng: Random) -> Puzzle | None:
    size = rng.choice(OPEN_SIZES)
    for hand in turns:
        view, rules = hand.view(hand.table.turn), hand.table.rules
        tricks_left = rules.hand_size - len(hand.table.tricks)
        # Where only trumps are played, few are left for the last tricks.
        is_short = tricks_left == size or (rules.follow == "trump_only" and tricks_left == size + 1)
        if is_short and hand.table.tricks and len(view.legal_cards) >= 3:
            prizes = {point.name for point in rules.points if not point.to_holder}
            goals = [goal for goal, point in POINTS.items() if point in prizes]
            goals.append("make" if is_bidding(view) else "set")
            for goal in rng.sample(goals, len(goals)):
                is_wanted = any(quotas.has_room(True, theme) for theme in _themes_for(goal))
                with suppress(TooHard):
                    if is_wanted and _has_one_way(hand, view, goal):
                        return make_puzzle(write_record(turned_to_south(hand)), goal)
    return None


def _themes_for(goal: str) -> list[str]:
    if goal in CONTRACT_THEMES:
        return [CONTRACT_THEMES[goal]]
    return [f"{act}-{PRIZES.get(POINTS[goal], 'a-point')}" for act in ("save", "catch")]


def _has_one_way(hand: Hand, view: SeatView, goal: str) -> bool:
    """Whether one card alone reaches the goal, and it is not the natural one."""
    solver = Solver(read_goal(goal, hand, view.side))
    if solver.goal.is_reached(hand) is not None:
        return False
    is_natural = solver.can_reach(hand.after(natural_moves(view)[0]))
    return not is_natural and len(solver.winning_cards(hand)) == 1
