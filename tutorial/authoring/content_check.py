"""Replays every lesson step and puzzle, and lists what a learner would trip over."""

import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress

from play.coach.maxims import ADVICE
from play.coach.themes import THEMES
from play.engine import Card, PitchError, Rules
from play.table.south import players_seat
from tutorial.course.changes import what_changes
from tutorial.course.drills import DRILLS
from tutorial.course.glossary import TAUGHT, has_term, slugs
from tutorial.course.lessons import CLASSIC, Lesson
from tutorial.exercises.base import Answer, Exercise
from tutorial.exercises.kinds.best import Best
from tutorial.exercises.refutations import shows_failure
from tutorial.exercises.steps import Step

MAX_WORDS = 60
FEWEST_STEPS, MOST_STEPS = 5, 9


def course_faults(lessons: Collection[Lesson]) -> Iterator[str]:
    yield from _shared_deals(lessons)
    taught: set[str] = set()
    for lesson in lessons:
        # Another game may lack most of an idea in the first unit.
        fewest = 1 if lesson.follows_the_rules and lesson.rules != CLASSIC else FEWEST_STEPS
        if not fewest <= len(lesson.steps) <= MOST_STEPS:
            yield f"{lesson.slug}: A lesson has {fewest} to {MOST_STEPS} steps."
        if any(len({s.id for s in steps}) < len(steps) for steps in (lesson.steps, lesson.checks)):
            yield f"{lesson.slug}: Two steps share an id."
        yield from (f"{lesson.slug}: {fault}" for fault in _link_faults(lesson))
        for step in (*lesson.steps, *lesson.checks):
            faults = list(step_faults(step))
            faults += _term_faults(step, taught, lesson) if step in lesson.steps else ()
            if step in lesson.steps and not (step.hint or faults or step.exercise.hint()):
                faults.append("There is no hint.")
            if step in lesson.checks and step.exercise.kind in ("play", "score"):
                faults.append("A question in a check must take a single answer.")
            if step.exercise.key and step.exercise.needs_working and not step.exercise.working:
                faults.append("It is not worked out. Run `pitch work_lessons`.")
            yield from (f"{lesson.slug}, {step.id}: {fault}" for fault in faults)
    for lesson in lessons:  # a check comes after the lessons
        for step in lesson.checks:
            yield from (
                f"{lesson.slug}, {step.id}: {f}" for f in _term_faults(step, taught, lesson)
            )


def changes_faults(rules: Rules) -> Iterator[str]:
    """In the lessons that lead from classic to these rules, and back."""
    for old, new in ((CLASSIC, rules), (rules, CLASSIC)):
        for step in what_changes(old, new):
            yield from (f"what-changes, {step.id}: {fault}" for fault in step_faults(step))


def _shared_deals(lessons: Iterable[Lesson]) -> Iterator[str]:
    """One question's table shows what another asks, such as who has Low."""
    asked: dict[tuple[Card, ...], str] = {}
    for lesson in lessons:
        for step in lesson.checks:
            view, name = step.exercise.view, f"{lesson.slug}, {step.id}"
            cards = (*sorted(view.cards), *(play.card for play in view.table.plays))
            if (first := asked.setdefault(cards, name)) != name:
                yield f"{name}: It has the same cards as the check's question {first}."


def _link_faults(lesson: Lesson) -> Iterator[str]:
    links = (lesson.themes, THEMES), (lesson.drills, DRILLS), (lesson.advice, ADVICE)
    for names, known in links:
        yield from (f'"{n}" is not one of: {", ".join(known)}.' for n in names if n not in known)
    if lesson.rules == CLASSIC and not lesson.themes:
        yield "It links to no theme of puzzles."


def step_faults(step: Step) -> Iterator[str]:
    exercise = step.exercise
    try:
        outcomes = {answer: exercise.grade(answer) for answer in exercise.answers()}
        if exercise.grade(exercise.solution()).verdict != "right":
            yield "The solution is not right."
        if exercise.view.seat != players_seat(exercise.view.table.rules):
            yield "It must be South's turn."
    except PitchError as error:
        yield str(error)
        return
    wrong = [answer for answer, outcome in outcomes.items() if outcome.verdict == "wrong"]
    if not wrong:
        yield "No answer is wrong, so there is nothing to learn."
    for answer, outcome in outcomes.items():
        if outcome.verdict and not outcome.reason.strip():
            yield f"The answer {' '.join(answer)} has no explanation."
    yield from _replay_faults(exercise, wrong)
    for key, _ in step.notes:
        if key not in {answer[-1] for answer in wrong}:
            yield f"There is a note for {key}, which is not a wrong answer."
    yield from wording_faults(step)


def wording_faults(step: Step) -> Iterator[str]:
    if re.search(r"\b(colou?r|red|black)\b", f"{step.text} {step.ask} {step.hint} {step.then}"):
        yield "Name the suits, not their color: the deck may have four."
    if re.search(
        r"\b(does|is|has) You\b|\bYou('s| is| has)\b", f"{step.text} {step.ask} {step.hint}"
    ):
        yield "A sentence that was written for another seat names the learner."
    if len(f"{step.text} {step.ask}".split()) > MAX_WORDS:
        yield f"There are more than {MAX_WORDS} words before the exercise."


def _replay_faults(exercise: Exercise, wrong: Iterable[Answer]) -> Iterator[str]:
    """What "See how it fails" shows after each wrong move."""
    for answer in wrong if exercise.needs_working else ():
        if isinstance(exercise, Best):
            decision = exercise.decisions[len(answer) - 1]
            shown = decision.refutation(decision.read(answer[-1]))
            fails = shown is not None and shows_failure(decision.view, shown)
        else:
            fails = bool(exercise.replay(answer))
        if not fails:
            yield f"The replay of {' '.join(answer)} shows no failure."


def lacking_terms(said: str, rules: Rules) -> Iterator[str]:
    for word, slug in slugs().items():
        if re.search(rf"\b{word}\b", said) and not has_term(rules, slug):
            yield f'These rules have no "{word}".'


def _term_faults(step: Step, taught: set[str], lesson: Lesson) -> Iterator[str]:
    """Adds the terms that this step teaches to `taught`."""
    exercise = step.exercise
    prose = [step.text, step.ask, step.hint, step.then, *(note for _, note in step.notes)]
    for word in TAUGHT.findall(" ".join(prose)):
        if word in slugs():
            taught.add(slugs()[word])
        else:
            yield f'"{word}" is not in the glossary.'
    with suppress(PitchError):  # already reported
        prose += (exercise.grade(answer).reason for answer in exercise.answers())
    said = " ".join(prose)
    is_one_game = lesson.follows_the_rules or lesson.rules != CLASSIC
    yield from lacking_terms(said, lesson.rules) if is_one_game else ()
    for word, slug in slugs().items():
        is_its_own = not is_one_game or has_term(lesson.rules, slug)
        if is_its_own and slug not in taught and re.search(rf"\b{word}\b", said):
            yield f'"{word}" is used before it is taught.'
