"""Holds a game's lessons to its playbook: each line is taught, practiced and checked."""

from collections.abc import Iterator, Sequence

from play.playbook import Line, playbook_for
from tutorial.course.lessons import Lesson, place_of
from tutorial.exercises.steps import Step
from tutorial.puzzles.playbook_lines import LineUse, line_uses


def line_faults(lessons: Sequence[Lesson], lines: Sequence[Line]) -> Iterator[str]:
    """Lists what these lessons, taken in order, leave undone for each line."""
    for line in lines:
        teaching = [lesson for lesson in lessons if line.id in lesson.teaches]
        if len(teaching) != 1:
            yield f'course.toml: Exactly one lesson must have "{line.id}" in its "teaches".'
            continue
        (lesson,) = teaching
        later = lessons[lessons.index(lesson) :]
        steps = [step for each in later for step in each.steps if _follows(step, line)]
        if not (steps and steps[0] in lesson.steps and _states(steps[0], line)):
            yield f'{lesson.file}: Its first step on "{line.id}" must give the line\'s words.'
        if all(_states(step, line) for step in steps):
            yield f'{lesson.file}: No later step practices "{line.id}" without its words.'
        if not any(_follows(question, line) for question in lesson.checks):
            yield f'{lesson.file}: No question of its check is answered by "{line.id}".'


def agreement_faults(lesson: Lesson) -> Iterator[str]:
    """Lists the steps that go against the playbook unawares, or whose feedback ignores it."""
    for table, steps in (("step", lesson.steps), ("check", lesson.checks)):
        for step in steps:
            place = place_of(lesson.file, table, step.id)
            yield from (f"{place}: {fault}" for fault in _step_faults(step))


def _step_faults(step: Step) -> Iterator[str]:
    for use in line_uses(step.exercise):
        line = playbook_for(step.exercise.view.table.rules).line(use.line_id)
        assert line
        if use.holds and _states(step, line) and line.why not in step.why:
            yield 'It teaches a line, so its "why" must have {line_why}.'
        if not use.holds and _states(step, line):
            yield f'It teaches "{line.id}", whose card is wrong here.'
        elif not use.holds and line.name not in f"{step.text} {step.why}":
            yield f'It is an exception to "{line.id}", so it must give {{line_name}}.'


def _follows(step: Step, line: Line) -> bool:
    is_its_page = line in playbook_for(step.exercise.view.table.rules).lines
    return is_its_page and LineUse(line.id, holds=True) in line_uses(step.exercise)


def _states(step: Step, line: Line) -> bool:
    return line.name in step.text and line.play in step.text
