"""Writes a lesson out as plain text, so that an author can read what a learner gets."""

from collections.abc import Iterator

from play.engine.notation import write_cards
from play.engine.record.writer import write_known
from tutorial.course.glossary import TAUGHT
from tutorial.course.lessons import Lesson, place_of
from tutorial.course.step_reader import faults_at
from tutorial.exercises.on_paper import Passage, passage
from tutorial.exercises.steps import Step


def write_lesson(lesson: Lesson) -> str:
    """Writes each step and each question of the check, and then the practice hands."""
    parts = [f"# {lesson.title}\n{lesson.summary}"]
    for table, steps in (("step", lesson.steps), ("check", lesson.checks)):
        for number, step in enumerate(steps, 1):
            with faults_at(place_of(lesson.file, table, step.id)):
                heading = f"## {table.capitalize()} {number}: {step.id}"
                parts.append("\n".join([heading, *_step_lines(step)]))
    parts.append(f"## Practice hands\n{lesson.hands.about}")
    return TAUGHT.sub(r"\1", "\n\n".join(parts)) + "\n"


def _step_lines(step: Step) -> Iterator[str]:
    exercise = step.exercise
    if step.text:
        yield step.text
    yield ""
    yield from (f"    {line}" for line in _table_lines(step))
    yield ""
    yield f"Ask: {step.ask}"
    is_worked_out = exercise.working or not (exercise.key and exercise.needs_working)
    if hint := step.hint or (exercise.hint() if is_worked_out else ""):
        yield f"Hint: {hint}"
    if is_worked_out:
        yield from _answer_lines(passage(step))
    else:
        yield "Answer: It is not worked out. Run `pitch work_lessons`."
    if step.then:
        yield f"Then: {step.then}"
    yield from (f"Note on {answer}: {note}" for answer, note in step.notes)
    yield from (f"On paper, {key}: {words}" for key, words in step.on_paper)


def _answer_lines(written: Passage) -> Iterator[str]:
    for number, turn in enumerate(written.turns, 1):
        yield f"Move {number}: {turn.ask} {turn.outcome}"
    if solution := written.solution:
        yield f"Answer: {solution.answer} {solution.also}".strip()
        if solution.reason:
            yield f"Reason: {solution.reason}"
        yield from (f"Trick: {write_cards(trick.cards)}" for trick in solution.line)


def _table_lines(step: Step) -> Iterator[str]:
    """Writes the table as in a hand record, and then the cards in sight that are still held."""
    scene = step.exercise.scene()
    view, names = scene.view, scene.view.table.rules.seat_names
    yield from write_known(view.table, [None] * len(names)).splitlines()
    in_sight = dict(enumerate(scene.open_hands)) or {view.seat: view.cards}
    for seat, cards in in_sight.items():
        if cards:
            yield f"{names[seat]} holds: {write_cards(cards)}"
