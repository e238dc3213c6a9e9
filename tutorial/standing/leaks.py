"""Puts a costly habit into words, with the ways to see it, learn about it and practice."""

from typing import NamedTuple
from uuid import UUID

from django.urls import reverse

from play.engine import Rules
from play.variants.links import key_for
from play.web.links import Link
from tutorial.course.theme_lessons import lesson_link, lesson_on
from tutorial.puzzles.picking import themes_listed
from tutorial.standing.evidence import Finding
from tutorial.standing.habits import Habit, Stage, habit_named


class Leak(NamedTuple):
    habit: str
    stage: Stage
    title: str
    sentence: str
    advice: str
    cost: float
    """In points a hand."""
    times: int
    theme: str
    """Empty if this game has too few puzzles on it."""
    example: str
    """The address of the player's own costliest example."""
    lesson: Link
    lesson_slug: str
    """Empty where no lesson teaches it, and the link is to a page of reference."""
    practice: Link
    is_closing: bool | None


def leak_of(finding: Finding, game_id: UUID, number: int, rules: Rules) -> Leak | None:
    """Words a finding whose worst case is in this hand, unless its line has left the playbook."""
    if not (habit := habit_named(finding.habit, rules)):
        return None
    theme = next((theme for theme in habit.themes if theme in themes_listed(rules)), "")
    slug = lesson_for(habit, rules)
    place = {"hand": number, "at": finding.worst.parting.turn + 1}
    return Leak(
        habit=finding.habit,
        stage=finding.stage,
        title=habit.title,
        sentence=_sentence(habit, finding),
        advice=habit.advice,
        cost=finding.cost,
        times=finding.times,
        theme=theme,
        example=reverse("review_game", args=[game_id], query=place),
        lesson=lesson_link(slug, rules) or _reference(finding.stage, rules),
        lesson_slug=slug,
        practice=_practice(theme, rules),
        is_closing=finding.is_closing,
    )


def lesson_for(habit: Habit, rules: Rules) -> str:
    """Returns the slug of the lesson that bears most on a habit, or "" if none does."""
    return next(filter(None, (lesson_on(theme, rules) for theme in habit.themes)), "")


def _sentence(habit: Habit, finding: Finding) -> str:
    cost = f"{finding.cost:.{1 if finding.cost >= 0.095 else 2}f}"
    return f"{habit.done(finding.times)} That costs you {cost} a hand."


def _reference(stage: Stage, rules: Rules) -> Link:
    query = {"rules": key_for(rules)}
    if stage in (Stage.BIDDING, Stage.TRUMP):
        return Link("The bidding guide", reverse("guide", query=query))
    return Link("The playbook", reverse("playbook", query=query))


def _practice(theme: str, rules: Rules) -> Link:
    query = {"rules": key_for(rules)}
    if theme:
        return Link("Puzzles on it", reverse("next_puzzle", query=query | {"theme": theme}))
    return Link("A coached game", reverse("new_game", query=query | {"coached": "on"}))
