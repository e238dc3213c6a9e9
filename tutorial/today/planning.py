"""Plans a day's session: what is due, the worst leak or the next lesson, and a hand."""

from collections.abc import Iterator
from itertools import chain, zip_longest
from math import ceil
from random import Random, SystemRandom
from typing import NamedTuple

from django.utils import timezone

from play.coach.themes import THEMES
from play.engine import Rules
from play.models import Variant
from play.wording.english import counted, listed
from tutorial.course.drills import DRILLS
from tutorial.course.lessons import Lesson, units
from tutorial.course.progress import LessonProgress, Progress, course_progress
from tutorial.course.staff_lessons import staff_lessons
from tutorial.course.theme_lessons import lesson_on
from tutorial.models import Skill
from tutorial.puzzles.picking import themes_listed
from tutorial.puzzles.skills import best_and_worst_themes, skills_of
from tutorial.reviews.mistakes import due_mistakes
from tutorial.standing.leaks import Leak
from tutorial.standing.standing import standing_of
from tutorial.today.tasks import Kind, Part, Task

MINUTES, HAND_MINUTES = 10, 2
"""A puzzle, a drill or a mistake is reckoned at one minute."""
LEAST_ROOM = 2
"""Fewer minutes than this are left unfilled."""
FEWEST_DUE, MOST_DUE = 2, 5
PUZZLES_ON_A_THEME = 4
HANDS_TO_KNOW_THE_RULES = 10
FIRST_DRILL = "trick-winner"
SEED_BITS = 29
ANY_HAND = "One hand against the bots. The coach is there if you want a hint."
rng: Random = SystemRandom()


class Plan(NamedTuple):
    parts: list[Part]
    leak: str
    """The habit that it works on, if any."""


class Focus(NamedTuple):
    """The middle of a session, and the hand that uses it."""

    part: Part | None
    hand: Part


def plan_for(player_id: int | None, variant: Variant, rests_the_leak: bool = False) -> Plan:
    """Plans about ten minutes. A lesson is never cut short, so a long one makes it a few more.

    A leak takes many hands to close. With `rests_the_leak`, it gives way to the next lesson.
    """
    rules, skills = variant.rules, list(skills_of(player_id))
    progress = course_progress(player_id, rules, staff_lessons(variant))
    standing = standing_of(player_id, rules)
    has_played = standing.hands >= HANDS_TO_KNOW_THE_RULES
    lessons = _lessons_to_do(progress, has_played)
    following = next(lessons, None)

    leak = standing.leaks[0] if standing.leaks and not (rests_the_leak and following) else None
    if leak:
        focus = _on_a_leak(leak, progress)
    elif following:
        focus = Focus(_lesson(following), _hand(following.lesson))
    else:
        focus = _on_the_weakest_theme(skills, rules, progress)

    room = MINUTES - HAND_MINUTES - (focus.part.minutes if focus.part else 0)
    due = _due(player_id, skills, min(max(room, FEWEST_DUE), MOST_DUE))
    room -= due.minutes if due else 0
    middle, hand = [focus.part], focus.hand
    first_unit = next(iter(units(rules).values())).lessons
    if has_played or all(progress[each.slug].is_known for each in first_unit):
        if room >= LEAST_ROOM:
            middle.insert(0, _puzzles("Warm up", "New puzzles, near your rating.", "", room))
    else:  # puzzles would be too hard for someone who is still learning the rules
        for entry in () if leak else lessons:
            if room < LEAST_ROOM or (part := _lesson(entry)).minutes > room + 1:
                break
            middle.append(part)
            hand, room = _hand(entry.lesson), room - part.minutes
        if room >= LEAST_ROOM:
            middle.append(_drill(room))
    return Plan([part for part in (due, *middle, hand) if part], leak.habit if leak else "")


def _lessons_to_do(progress: Progress, has_played: bool) -> Iterator[LessonProgress]:
    """Yields the lessons to do. Someone who plays, and never opened the rules, is spared them."""
    on_the_rules = [entry for entry in progress.values() if entry.lesson.follows_the_rules]
    is_spared = has_played and not any(entry.done or entry.checked for entry in on_the_rules)
    for entry in progress.values():
        is_wanted = entry.is_to_do and not (is_spared and entry.lesson.follows_the_rules)
        if is_wanted and entry.lesson.steps:
            yield entry


def _due(player_id: int | None, skills: list[Skill], most: int) -> Part | None:
    """Takes mistakes and skills by turns, the longest overdue first."""
    keys = due_mistakes(player_id).values_list("key", flat=True)[:most]
    mistakes = [Task(Kind.MISTAKE, key) for key in keys]
    now, titles = timezone.now(), skill_titles()
    overdue = [skill for skill in skills if skill.due and skill.due <= now and skill.name in titles]
    practice = map(_practice, sorted(overdue, key=lambda skill: skill.due or now))
    tasks = [task for task in chain(*zip_longest(mistakes, practice)) if task][:most]
    if not tasks:
        return None
    names = [f"“{titles[task.name]}”" for task in tasks if task.kind != Kind.MISTAKE]
    if positions := len(tasks) - len(names):
        names.insert(0, from_games(positions))
    return Part("Revisit", f"Another go at {listed(names)}.", len(tasks), tasks)


def skill_titles() -> dict[str, str]:
    """Names each skill that can be served. A stored one may be from a drill that has gone."""
    titles = {name: theme.title for name, theme in THEMES.items()}
    return titles | {name: drill.title for name, drill in DRILLS.items()}


def from_games(positions: int) -> str:
    return f"{counted(positions, 'position')} from your games"


def _practice(skill: Skill) -> Task:
    if skill.name in THEMES:
        return Task(Kind.PUZZLE, skill.name)
    return Task(Kind.DRILL, skill.name, rng.getrandbits(SEED_BITS), skill.missed_under)


def _on_a_leak(leak: Leak, progress: Progress) -> Focus:
    """Teaches a leak's lesson if it is still to do, and otherwise sets puzzles on it."""
    entry = progress.get(leak.lesson_slug)
    part = None
    if entry and entry.lesson.steps and (entry.is_to_do or not leak.theme):
        part = _lesson(entry, leak.sentence)
    elif leak.theme:
        part = _puzzles(leak.title, leak.sentence, leak.theme, PUZZLES_ON_A_THEME)
    about = leak.advice if part else f"{leak.sentence} {leak.advice}"
    return Focus(part, _hand(entry.lesson if entry else None, about))


def _on_the_weakest_theme(skills: list[Skill], rules: Rules, progress: Progress) -> Focus:
    offered = themes_listed(rules)
    _, weakest = best_and_worst_themes([skill for skill in skills if skill.name in offered])
    if not weakest:
        return Focus(None, _hand(None))
    name = weakest[0].name
    theme, entry = offered[name], progress.get(lesson_on(name, rules))
    part = _puzzles(theme.title, theme.about, name, PUZZLES_ON_A_THEME)
    return Focus(part, _hand(entry.lesson if entry else None))


def _puzzles(title: str, about: str, theme: str, count: int) -> Part:
    return Part(title, about, count, [Task(Kind.PUZZLE, theme) for _ in range(count)])


def _drill(count: int) -> Part:
    tasks = [Task(Kind.DRILL, FIRST_DRILL, rng.getrandbits(SEED_BITS)) for _ in range(count)]
    return Part(f"Drill: {DRILLS[FIRST_DRILL].title}", DRILLS[FIRST_DRILL].about, count, tasks)


def _lesson(entry: LessonProgress, about: str = "") -> Part:
    """Sets the steps that are left, or all of them again if none is."""
    lesson = entry.lesson
    steps = [step for step in lesson.steps if entry.is_finished or step.id not in entry.done]
    tasks = [Task(Kind.STEP, lesson.slug, step=s.id, is_repeat=entry.is_finished) for s in steps]
    minutes = ceil(lesson.minutes * len(steps) / len(lesson.steps))
    return Part(f"Lesson: {lesson.title}", about or lesson.summary, minutes, tasks)


def _hand(lesson: Lesson | None, otherwise: str = ANY_HAND) -> Part:
    task = Task(Kind.HAND, lesson.slug if lesson else "")
    return Part("Play a hand", lesson.hands.about if lesson else otherwise, HAND_MINUTES, [task])
