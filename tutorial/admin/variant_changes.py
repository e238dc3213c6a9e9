"""Keeps a club's lessons and puzzles when staff change its variant, and tells them what follows."""

from collections.abc import Iterable
from typing import Any

from django.contrib import messages
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils.html import format_html, format_html_join

from play.admin.variants import variant_deleting, variant_edited
from play.engine import Rules
from play.models import FormerSlug, Variant
from play.wording.english import counted, listed
from tutorial.admin.links import admin_page
from tutorial.models import ClubWork, StaffLesson, StaffPuzzle
from tutorial.puzzles.picking import is_in_rotation, rules_of

LESSONS_BEHIND = (
    "These lessons stay in the course, under the earlier rules. Save each one to check it under "
    "the new rules"
)
PUZZLES_BEHIND = (
    "These puzzles stay listed, under the earlier rules, but “Next puzzle” no longer picks them. "
    "To move one to the new rules, delete its Rules line, or add it anew if it has been tried"
)
PUZZLES_UNLISTED = (
    "These puzzles have no variant of their own, and stay with another that has their rules. "
    "They are no longer listed on this variant’s page"
)
PUZZLES_UNSERVED = (
    "These puzzles have no variant of their own, and do not fit the new rules. "
    "This variant’s players no longer get them"
)


@receiver(variant_edited)
def after_an_edit(request: HttpRequest, variant: Variant, before: Variant, **kwargs: Any) -> None:
    if variant.rules != before.rules:
        _claim_puzzles(variant, before.rules)
        _say_what_is_behind(request, variant)
        if before.published_rules:
            _say_what_is_lost(request, before.rules, variant.rules)
    if before.is_published and not variant.is_published:
        _say_what_stays(request, variant)


@receiver(variant_deleting)
def before_a_deletion(
    request: HttpRequest, variant: Variant, former_slug: FormerSlug, **kwargs: Any
) -> None:
    _say_what_stays(request, variant)
    for model in (StaffLesson, StaffPuzzle):
        model.objects.filter(variant=variant).update(former_slug=former_slug)


def _claim_puzzles(variant: Variant, old: Rules) -> None:
    """Gives a variant the puzzles that it listed only because they had its old rules.

    They are left alone if another variant lists them for the same reason.
    """
    if all(other.published_rules != old for other in Variant.objects.exclude(pk=variant.pk)):
        keys = [each.pk for each in StaffPuzzle.objects.unowned() if rules_of(each.record) == old]
        StaffPuzzle.objects.filter(pk__in=keys).update(variant=variant)


def _say_what_is_behind(request: HttpRequest, variant: Variant) -> None:
    """Names the variant's own lessons and puzzles that keep its earlier rules."""
    lessons, rules = StaffLesson.objects.published_in(variant), variant.rules
    _warn(request, LESSONS_BEHIND, [each for each in lessons if each.rules != rules])
    puzzles = StaffPuzzle.objects.filter(variant=variant)
    _warn(request, PUZZLES_BEHIND, [p for p in puzzles if not is_in_rotation(p.record, rules)])


def _say_what_is_lost(request: HttpRequest, old: Rules, new: Rules) -> None:
    """Names the puzzles of no variant that went with the old rules, and do not with the new."""
    unserved, unlisted = [], []
    for puzzle in StaffPuzzle.objects.unowned().filter(is_published=True):
        if is_in_rotation(puzzle.record, old) and not is_in_rotation(puzzle.record, new):
            unserved.append(puzzle)
        elif rules_of(puzzle.record) == old:
            unlisted.append(puzzle)
    _warn(request, PUZZLES_UNSERVED, unserved)
    _warn(request, PUZZLES_UNLISTED, unlisted)


def _warn(request: HttpRequest, text: str, rows: Iterable[ClubWork]) -> None:
    links = ((admin_page(row), row) for row in rows)
    if names := format_html_join(", ", '<a href="{}">{}</a>', links):
        messages.warning(request, format_html("{}: {}", text, names))


def _say_what_stays(request: HttpRequest, variant: Variant) -> None:
    counts = {
        "lesson": StaffLesson.objects.published_in(variant).count(),
        "puzzle": StaffPuzzle.objects.published_in(variant).count(),
    }
    if work := [counted(count, noun) for noun, count in counts.items() if count]:
        messages.warning(
            request,
            f"The members of “{variant}” keep its {listed(work)}, and so does anyone with a link. "
            "To hide one, open it under Lessons or Puzzles, and withdraw or delete it.",
        )
