"""Replays every lesson step and puzzle, and lists what a learner would trip over."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from play.engine import PitchError
from tutorial.glossary import TAUGHT, terms
from tutorial.lessons import Lesson, Step

MAX_WORDS = 60
STEP_COUNTS = range(5, 10)


def course_faults(lessons: Iterable[Lesson]) -> Iterator[str]:
    taught: set[str] = set()
    for lesson in lessons:
        if len(lesson.steps) not in STEP_COUNTS:
            yield f"{lesson.slug}: A lesson has {STEP_COUNTS[0]} to {STEP_COUNTS[-1]} steps."
        if len({step.id for step in lesson.steps}) < len(lesson.steps):
            yield f"{lesson.slug}: Two steps share an id."
        for step in lesson.steps:
            faults = [*step_faults(step), *_term_faults(step, taught)]
            yield from (f"{lesson.slug}, {step.id}: {fault}" for fault in faults)


def step_faults(step: Step) -> Iterator[str]:
    exercise = step.exercise
    try:
        outcomes = {answer: exercise.grade(answer) for answer in exercise.answers()}
        if exercise.grade(exercise.solution()).verdict != "right":
            yield "The solution is not right."
        if not (step.hint or exercise.hint()):
            yield "There is no hint."
    except PitchError as error:
        yield str(error)
        return
    wrong = [answer for answer, outcome in outcomes.items() if outcome.verdict == "wrong"]
    if not wrong:
        yield "No answer is wrong, so there is nothing to learn."
    for answer, outcome in outcomes.items():
        if outcome.verdict and not outcome.reason.strip():
            yield f"The answer {' '.join(answer)} has no explanation."
    for key, _ in step.notes:
        if key not in {answer[-1] for answer in wrong}:
            yield f"There is a note for {key}, which is not a wrong answer."
    if len(f"{step.text} {step.ask}".split()) > MAX_WORDS:
        yield f"There are more than {MAX_WORDS} words before the exercise."


def _term_faults(step: Step, taught: set[str]) -> Iterator[str]:
    """Adds the terms that this step teaches to `taught`."""
    exercise = step.exercise
    prose = [step.text, step.ask, step.hint, step.then, *(note for _, note in step.notes)]
    for word in TAUGHT.findall(" ".join(prose)):
        if word in terms():
            taught.add(terms()[word].slug)
        else:
            yield f'"{word}" is not in the glossary.'
    with suppress(PitchError):  # already reported
        prose += (exercise.grade(answer).reason for answer in exercise.answers())
    said = " ".join(prose)
    for word, term in terms().items():
        if term.slug not in taught and re.search(rf"\b{word}\b", said):
            yield f'"{word}" is used before it is taught.'
