"""The words around a puzzle. They name neither its theme nor its answer."""

from dataclasses import replace

from play.bots.solver.goals import TakePoint
from play.coach.natural_moves import natural_moves
from play.engine import Card, Phase, SeatView, read_card
from play.facts import is_bidding
from play.table.board import PARTS
from play.table.narration import prompt
from play.wording.english import sentence, spelled
from play.wording.position import in_a_line
from play.wording.pronouns import your_side, your_sides
from play.wording.seats import seat_name
from play.wording.sides import in_passing
from tutorial.exercises.kinds.play import Play
from tutorial.exercises.steps import Step
from tutorial.puzzles.puzzle import Puzzle

ASKS = {
    "low": "Take Low.",
    "game": "Win Game.",
    "make": "Make your bid.",
    "set": "Set them.",
}


def pose(puzzle: Puzzle) -> Step:
    step = _posed(puzzle)
    if puzzle.note:
        return replace(step, then=f"{step.then}\n\n{puzzle.note}".strip(), is_staffs=True)
    return step


def preview(step: Step) -> str:
    """Describes a puzzle in a line, for a link that is pasted into a chat."""
    return f"{in_a_line(step.exercise.view)} {step.ask}"


def _posed(puzzle: Puzzle) -> Step:
    exercise, name = puzzle.exercise, str(puzzle.id)
    if isinstance(exercise, Play):
        parts = PARTS - {"score"} | ({"legend"} if puzzle.goal == "game" else set())
        ask = ASKS.get(puzzle.goal) or f"Take the {puzzle.goal.replace('big-', 'big ')}."
        return Step(name, exercise, ask, parts, _goal(exercise), then=_key(exercise))
    view, table = exercise.view, exercise.view.table
    if table.phase is Phase.AUCTION:
        ask, text = "What do you bid?", prompt(view).removeprefix("Your bid.").strip()
    elif table.phase is Phase.PLAY and table.trump:
        ask, text = "Find the best card.", _role(view)
    elif table.phase is Phase.DISCARD:
        ask, text = "Which plain cards do you keep?", _role(view)
    elif table.phase is Phase.CALL:
        ask, text = "Which card do you call?", "You won the bid, and named trump."
    elif table.phase is Phase.TRUMP:
        ask, text = "Which suit do you name?", "You won the bid."
    else:
        ask, text = "Find the best start.", prompt(view)
    if exercise.decisions[1:]:
        text += f" There are {spelled(len(exercise.decisions))} moves to find."
    return Step(name, exercise, ask, PARTS | {"history"}, text.strip())


def _role(view: SeatView) -> str:
    ours = "the bidder" if view.table.rules.sides == "solo" else "on the bidding side"
    return f"You are {ours if is_bidding(view) else 'defending'}."


def _goal(exercise: Play) -> str:
    goal, view, table = exercise.goal, exercise.view, exercise.view.table
    if not isinstance(goal, TakePoint):
        if is_bidding(view):
            return f"{sentence(your_side(table.rules))} bid {table.bid_name}. They play perfectly."
        if table.side_count > 2:
            bidder = seat_name(view, table.bidder)
            return f"{bidder} bid {table.bid_name}. Count on no help from anyone."
        return f"They bid {table.bid_name}, and they play perfectly."
    if goal.name == "game":
        return f"Take more card points than {'anyone else' if table.side_count > 2 else 'they do'}."
    card = goal.award(exercise.start).card
    whose = your_sides(table.rules)
    return f"The {card} must end up in one of {whose} tricks." if card else ""


def _key(exercise: Play) -> str:
    """Says what the natural card would have led to, if only one first card would do."""
    view, first = exercise.view, read_card(exercise.solution()[0])
    wrong = exercise.wrong_starts
    if len(wrong) < len(view.legal_cards) - 1:
        return ""
    tempting = next(move for move in (*natural_moves(view), *wrong) if move in wrong)
    assert isinstance(tempting, Card)
    ending = exercise.replay((tempting.code,))[-1].caption
    return f"The only way to start was the {first}. After the {tempting}, {in_passing(ending)}"
