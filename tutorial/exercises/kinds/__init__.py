"""A module for each kind of exercise. Its controls are in templates/tutorial/kinds/."""

from collections.abc import Callable

from play.engine import Record
from tutorial.exercises.base import Exercise
from tutorial.exercises.bid_tasks import BID_TASKS
from tutorial.exercises.kinds import choose, count, pick, play, select
from tutorial.exercises.kinds.best import Best
from tutorial.exercises.kinds.choose import Choose
from tutorial.exercises.kinds.count import Count
from tutorial.exercises.kinds.pick import Pick
from tutorial.exercises.kinds.play import Play
from tutorial.exercises.kinds.score import Score
from tutorial.exercises.kinds.select import Select
from tutorial.exercises.kinds.tour import Tour

KINDS: dict[str, Callable[[Record, str], Exercise]] = {
    exercise.kind: exercise for exercise in (Pick, Select, Count, Choose, Score, Play, Best, Tour)
}
TASKS = {
    Pick.kind: [*pick.CARD_TASKS, "take <card>", *BID_TASKS],
    Select.kind: list(select.TASKS),
    Count.kind: list(count.TASKS),
    Choose.kind: list(choose.TASKS),
    Score.kind: ["hand"],
    Play.kind: [*play.POINTS, "make", "set", "tricks <n>"],
    Best.kind: ["move"],
    Tour.kind: ["hand"],
}
"""What a step may ask of each kind."""
