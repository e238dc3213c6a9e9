"""The words around a puzzle. They name neither its theme nor its answer."""

from play.bots.solver.goals import TakePoint
from play.coach.figures import is_bidding
from play.coach.natural_moves import natural_moves
from play.engine import Card, Phase, read_card
from play.table.board import PARTS
from play.table.narration import prompt
from play.wording.sides import in_passing
from tutorial.exercises.kinds.play import Play
from tutorial.exercises.steps import Step
from tutorial.puzzles.puzzle import Puzzle

ASKS = {
    "low": "Take Low.",
    "jack": "Take the jack.",
    "game": "Win Game.",
    "make": "Make your bid.",
    "set": "Set them.",
}


def pose(puzzle: Puzzle) -> Step:
    exercise, name = puzzle.exercise, str(puzzle.id)
    if isinstance(exercise, Play):
        parts = PARTS - {"score"} | ({"legend"} if puzzle.goal == "game" else set())
        return Step(name, exercise, ASKS[puzzle.goal], parts, _goal(exercise), then=_key(exercise))
    view, table = exercise.view, exercise.view.table
    if table.phase is Phase.AUCTION:
        ask, text = "What do you bid?", prompt(view).removeprefix("Your bid.").strip()
    elif table.phase is Phase.PLAY and table.trump:
        ask = "Find the best card."
        text = f"You are {'on the bidding side' if is_bidding(view) else 'defending'}."
    else:
        ask, text = "Find the best start.", prompt(view)
    return Step(name, exercise, ask, PARTS | {"history"}, text)


def _goal(exercise: Play) -> str:
    goal, table = exercise.goal, exercise.view.table
    if not isinstance(goal, TakePoint):
        if is_bidding(exercise.view):
            return f"Your side bid {table.bid_name}. They play perfectly."
        return f"They bid {table.bid_name}, and they play perfectly."
    if goal.name == "game":
        return "Take more card points than they do."
    card = goal.award(exercise.start).card
    return f"The {card} must end up in one of your side's tricks." if card else ""


def _key(exercise: Play) -> str:
    """If only one first card would do, what the natural one would have led to."""
    view, first = exercise.view, read_card(exercise.solution()[0])
    wrong = [card for card in view.legal_cards if exercise.grade((card.code,)).verdict == "wrong"]
    if len(wrong) < len(view.legal_cards) - 1:
        return ""
    tempting = next(move for move in (*natural_moves(view), *wrong) if move in wrong)
    assert isinstance(tempting, Card)
    ending = exercise.replay((tempting.code,))[-1].caption
    return f"The only way to start was the {first}. After the {tempting}, {in_passing(ending)}"
