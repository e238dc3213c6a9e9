"""The exercise types. A content file gives the position; the engine finds the answer."""

from collections.abc import Callable

from play.engine import Record
from tutorial.exercises.base import Exercise
from tutorial.exercises.best import Best
from tutorial.exercises.choose import Choose
from tutorial.exercises.count import Count
from tutorial.exercises.pick import Pick
from tutorial.exercises.play import Play
from tutorial.exercises.score import Score
from tutorial.exercises.select import Select

KINDS: dict[str, Callable[[Record, str], Exercise]] = {
    exercise.kind: exercise for exercise in (Pick, Select, Count, Choose, Score, Play, Best)
}
