"""The shipped puzzles: open hands, each with a goal."""

from dataclasses import dataclass
from functools import cache

from play.bots.goals import TakePoint
from play.engine import read_record
from tutorial.exercises.play import Play
from tutorial.lessons import Step, read_content

PARTS = frozenset({"bids", "bidder", "trump", "winning", "tally", "last_trick"})
GOALS = {
    "low": "Take Low",
    "jack": "Take the jack",
    "game": "Win Game",
    "make": "Make your {bid}",
    "set": "Set them",
}
BID_WORDS = {1: "one", 2: "two", 3: "three", 4: "four"}
LEVELS = {3: "Three cards left", 4: "Four cards left", 5: "Five cards left"}


@dataclass(frozen=True)
class Puzzle:
    id: int
    title: str
    step: Step

    @property
    def level(self) -> str:
        return LEVELS[len(self.step.exercise.view.cards)]


@cache
def puzzles() -> dict[int, Puzzle]:
    return {entry["id"]: read_puzzle(**entry) for entry in read_content("puzzles")["puzzle"]}


def read_puzzle(id: int, goal: str, position: str) -> Puzzle:
    exercise = Play(read_record(position), goal)
    title = GOALS[goal].format(bid=BID_WORDS.get(exercise.view.table.bid, "smudge"))
    step = Step(
        str(id),
        exercise,
        f"{title}.",
        PARTS | ({"legend"} if goal == "game" else set()),
        text=_briefing(exercise, goal),
    )
    return Puzzle(id, title, step)


def _briefing(exercise: Play, goal: str) -> str:
    table = exercise.view.table
    if goal == "make":
        return f"Your side bid {table.bid}, and must take that many points."
    if goal == "set":
        return f"They bid {table.bid}. Keep them from taking that many points."
    if goal == "game":
        return "Take more card points than they do."
    assert isinstance(exercise.goal, TakePoint)
    return f"The {exercise.goal.award(exercise.start).card} must end up in one of our tricks."
