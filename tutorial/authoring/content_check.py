"""Replays every lesson step and puzzle, and lists what a learner would trip over."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain

from play.engine import PRESETS, Card, PitchError, Rules, read_card
from play.engine.families import MODELS, family_of
from play.playbook import playbook_for
from play.table.south import players_seat
from tutorial.authoring.giveaway_check import giveaway_faults
from tutorial.authoring.line_check import agreement_faults, line_faults
from tutorial.course.changes import what_changes
from tutorial.course.glossary import TAUGHT, has_term, heard_slugs, slugs, terms
from tutorial.course.lessons import CLASSIC, Lesson, course, place_of
from tutorial.course.step_reader import faults_at
from tutorial.exercises.base import Answer, ContentError, Exercise
from tutorial.exercises.kinds.best import Best
from tutorial.exercises.refutations import shows_failure
from tutorial.exercises.steps import MOST_STEPS, Step

MAX_WORDS = 60
FEWEST_STEPS = 5
OF_THE_SCREEN = re.compile(r"\b(tap|click|button|glows|gray)\b", re.IGNORECASE)


def game_faults(rules: Rules) -> Iterator[str]:
    """Lists the faults in a game's course, its glossary, and the changes between it and classic."""
    faults = list(course_faults(course(rules).values()))
    yield from faults
    try:
        if not faults:  # the glossary lays lessons out, and would repeat their faults
            terms(rules)
            yield from _playbook_faults(rules)
        for old, new in ((CLASSIC, rules), (rules, CLASSIC)):
            for step in what_changes(old, new):
                faults_here = chain(step_faults(step), giveaway_faults(step))
                yield from _at(place_of("changes.toml", "step", step.id), faults_here)
    except ContentError as error:
        yield str(error)


def _playbook_faults(rules: Rules) -> Iterator[str]:
    """Checks a model game's lessons on strategy against its playbook."""
    if rules == PRESETS[MODELS[family_of(rules)]].rules:
        lessons = [lesson for lesson in course(rules).values() if not lesson.follows_the_rules]
        yield from line_faults(lessons, playbook_for(rules).lines)
        for lesson in lessons:
            yield from agreement_faults(lesson)


def course_faults(lessons: Iterable[Lesson]) -> Iterator[str]:
    """Lists the faults in these lessons, which come in the order that a learner takes them."""
    taught = heard_slugs()
    laid_out = []
    for lesson in lessons:
        try:
            yield from _lesson_faults(lesson)
        except ContentError as error:
            yield str(error)
            taught.update(slugs().values())  # or the later lessons would be blamed for its terms
            continue
        laid_out.append(lesson)
        # A preview may use any word, and the lessons after it must still teach each one.
        known = {*slugs().values()} if lesson.is_preview else taught
        for step in lesson.steps:
            place = place_of(lesson.file, "step", step.id)
            yield from _at(place, _lesson_step_faults(step, known, lesson))
    asked: dict[tuple[Card, ...], str] = {}
    for lesson in laid_out:  # a check comes after the lessons
        for step in lesson.checks:
            place, view = place_of(lesson.file, "check", step.id), step.exercise.view
            yield from _at(place, _question_faults(step, taught, lesson))
            # One question's table may show what another asks, such as who has Low.
            cards = (*sorted(view.cards), *(play.card for play in view.table.plays))
            if (first := asked.setdefault(cards, place)) != place:
                yield f"{place}: It has the same cards as {first}."


def _at(place: str, faults: Iterator[str]) -> Iterator[str]:
    """Puts the place before each fault. A crash in looking for them is a fault too."""
    try:
        with faults_at(place):
            yield from (f"{place}: {fault}" for fault in faults)
    except ContentError as error:
        yield str(error)


def _lesson_faults(lesson: Lesson) -> Iterator[str]:
    """Lays out every part of a lesson, and checks it as a whole."""
    # A game may lack most of an idea in the first unit.
    fewest = 1 if lesson.follows_the_rules else FEWEST_STEPS
    if not fewest <= len(lesson.steps) <= MOST_STEPS:
        yield f"{lesson.file}: A lesson has {fewest} to {MOST_STEPS} steps."
    is_home = lesson.rules == CLASSIC or not lesson.follows_the_rules
    if is_home and not (lesson.checks or lesson.is_preview):
        yield f"{lesson.file}: It has no question for the unit's check."
    if not (lesson.title and lesson.summary and lesson.hands.about):
        yield f"{lesson.file}: Its title, its summary or what it says about its hands is empty."
    if lesson.rules == CLASSIC and not (lesson.themes or lesson.follows_the_rules):
        yield f"{lesson.file}: It links to no theme of puzzles."
    yield from _at(f"{lesson.file}, hands", _practice_faults(lesson))


def _practice_faults(lesson: Lesson) -> Iterator[str]:
    preset, practice = lesson.hands.preset, lesson.hands.practice
    rules = PRESETS[preset].rules if preset else lesson.rules
    ranks = " ".join(practice.holdings.values()).split()
    cards = [read_card(f"{rank}S") for rank in ranks]
    if len({*cards} & {*rules.deck}) < len(cards):
        yield "A rank is given twice, or is not in the deck."
    for seat, held in practice.holdings.items():
        if seat not in rules.seat_names:
            yield f"Nobody sits {seat} in this game."
        if len(held.split()) > rules.deal:
            yield f"{seat} is given more cards than are dealt."
    if not 1 <= practice.turn_to_bid <= rules.players:
        yield f"The turn to bid must be from 1 to {rules.players}."
    if practice.scores and len(practice.scores) != rules.columns:
        yield f"The score must have {rules.columns} totals."


def _lesson_step_faults(step: Step, taught: set[str], lesson: Lesson) -> Iterator[str]:
    faults = [*step_faults(step), *_term_faults(step, taught, lesson)]
    yield from faults
    if not (faults or step.hint or step.exercise.hint()):
        yield "There is no hint."
    yield from giveaway_faults(step)
    yield from _paper_faults(step)
    yield from _working_faults(step.exercise)


def _paper_faults(step: Step) -> Iterator[str]:
    printed = step.printed
    if found := OF_THE_SCREEN.search(f"{printed.text} {printed.ask} {printed.why} {printed.then}"):
        yield f'Its article would say "{found[0]}". Give that text a case for paper.'


def _question_faults(step: Step, taught: set[str], lesson: Lesson) -> Iterator[str]:
    yield from step_faults(step)
    yield from _term_faults(step, taught, lesson)
    yield from giveaway_faults(step)
    if step.exercise.kind in ("play", "score"):
        yield "A question in a check must take a single answer."
    yield from _working_faults(step.exercise)


def _working_faults(exercise: Exercise) -> Iterator[str]:
    if exercise.key and exercise.needs_working and not exercise.working:
        yield "It is not worked out. Run `pitch work_lessons`."


def step_faults(step: Step) -> Iterator[str]:
    """Lists what is wrong with a step's answers or its words."""
    yield from answer_faults(step)
    yield from _wording_faults(step)


def answer_faults(step: Step) -> Iterator[str]:
    """Grades every answer to a step, and lists what is wrong with the results."""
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


def _wording_faults(step: Step) -> Iterator[str]:
    if not step.ask.strip():
        yield "It asks nothing."
    yield from color_faults(f"{step.text} {step.ask} {step.hint} {step.why} {step.then}")
    if re.search(
        r"\b(does|is|has) You\b|\bYou('s| is| has)\b", f"{step.text} {step.ask} {step.hint}"
    ):
        yield "A sentence that was written for another seat names the learner."
    yield from length_faults(step)


def color_faults(said: str) -> Iterator[str]:
    if re.search(r"\b(colou?r|red|black)\b", said):
        yield "Name the suits, not their color: the deck may have four."


def length_faults(step: Step) -> Iterator[str]:
    if len(f"{step.text} {step.ask}".split()) > MAX_WORDS:
        yield f"There are more than {MAX_WORDS} words before the exercise."


def _replay_faults(exercise: Exercise, wrong: Iterable[Answer]) -> Iterator[str]:
    """Checks what "See how it fails" shows after each wrong move."""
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
    """Checks a step's use of the glossary's words, and adds those that it teaches to `taught`."""
    exercise = step.exercise
    prose = [step.text, step.ask, step.hint, step.why, step.then, *dict(step.notes).values()]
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
