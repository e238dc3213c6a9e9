"""The Score exercise: award each point of a finished hand, then give the new totals."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from play.engine import Record, Unreadable, score
from play.table.help import Help
from play.wording.points import point_title
from play.wording.seats import brief
from play.wording.sides import columns_in_order
from tutorial.exercises.base import Answer, ContentError, Exercise, Grading, read_number
from tutorial.exercises.kinds.choose import award_options
from tutorial.exercises.totals import new_total


class Radio(NamedTuple):
    label: str
    value: str
    is_checked: bool


class ScoreInputs(NamedTuple):
    """The controls of a Score exercise. It asks for the points first, and then for the totals."""

    awards: dict[str, list[Radio]]
    totals: dict[str, str]
    """By column's name, what was typed."""
    to_correct: str = ""
    """The first column whose total is missing or wrong."""

    @property
    def go_abreast(self) -> bool:
        """Whether the points are too many for one column, and their answers few enough for two."""
        return len(self.awards) > 4 and all(len(radios) <= 3 for radios in self.awards.values())


class Score(Exercise):
    """A hand to score. An answer is "High: Us" for each point, then a number for each column."""

    kind = "score"
    has_check_button = True
    giveaways = Help.POINTS

    def __init__(self, record: Record, task: str) -> None:
        super().__init__(record)
        if task != "hand":
            raise ContentError('Write score = "hand".')
        view = self.view
        self.points = {
            point_title(view.table.rules, award.point): award_options(view, award)
            for award in score(view.table).awards
        }
        self.totals = {name: new_total(view, n) for n, name in columns_in_order(view).items()}

    def solution(self, kept: Answer = ()) -> Answer:
        awarded = (
            f"{title}: {label}"
            for title, options in self.points.items()
            for label, judgment in options.items()
            if judgment.is_right
        )
        return (*awarded, *(str(total.total) for total in self.totals.values()))

    def answers(self) -> Iterator[Answer]:
        """Yields the solution with one part changed at a time."""
        right = self.solution()
        for place, (title, options) in enumerate(self.points.items()):
            for label in options:
                yield (*right[:place], f"{title}: {label}", *right[place + 1 : len(self.points)])
        for place, total in enumerate(self.totals.values(), len(self.points)):
            for guess in (total.total, total.total + 9, *total.slips):
                yield (*right[:place], str(guess), *right[place + 1 :])

    def inputs(self, given: Answer, grading: Grading) -> ScoreInputs:
        if grading.kept:
            typed = given if len(given) == len(self.totals) else ()
            totals = dict(zip_longest(self.totals, typed, fillvalue=""))
            wrong = (name for name, text in totals.items() if not self._is_total(name, text))
            return ScoreInputs({}, totals, next(wrong, ""))
        awards = {
            title: [
                Radio(brief(label), value := f"{title}: {label}", value in given)
                for label in options
            ]
            for title, options in self.points.items()
        }
        return ScoreInputs(awards, {})

    def _is_total(self, name: str, typed: str) -> bool:
        try:
            return read_number(typed) == self.totals[name].total
        except Unreadable:
            return False

    def next_question(self, kept: Answer) -> str:
        return "What are the totals after this hand?" if kept else ""

    def grade(self, answer: Answer) -> Grading:
        awarded, typed = answer[: len(self.points)], answer[len(self.points) :]
        given = {title: label for title, _, label in (text.partition(": ") for text in awarded)}
        for title, options in self.points.items():
            if given.get(title) not in options:
                raise Unreadable(f"Say who scores {title}.")
        for title, options in self.points.items():
            if not options[given[title]].is_right:
                return Grading("wrong", f"{title}: {options[given[title]].reason}")
        if not typed:
            return Grading(reason="Every point is right. Now give the new totals.", kept=awarded)
        if len(typed) != len(self.totals):
            raise Unreadable("Give a new total for each side.")
        guesses = list(map(read_number, typed))
        for (name, total), guess in zip(self.totals.items(), guesses, strict=True):
            if not (judgment := total.judge(guess)).is_right:
                return Grading("wrong", f"{name}: {judgment.reason}", kept=awarded)
        workings = " ".join(total.working for total in self.totals.values())
        return Grading("right", workings, kept=awarded)
