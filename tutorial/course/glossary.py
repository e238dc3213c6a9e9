"""The game's words. A lesson teaches one by writing it as [[trick]], which links here."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from play.engine import Rules
from play.templatetags.cards import with_cards
from tutorial.course.lessons import CLASSIC, COURSES_KEPT, course, place_of, shipped_content
from tutorial.course.placeholders import Placeholders
from tutorial.course.step_reader import faults_at
from tutorial.course.traits import holds, traits_of, worded

TAUGHT = re.compile(r"\[\[(.+?)]]")


class Term(NamedTuple):
    slug: str
    words: list[str]
    """The first is the headword."""
    meaning: str
    is_heard: bool
    """Whether it is a word from the card table, which no lesson has to teach."""


@cache
def slugs() -> dict[str, str]:
    """Maps every word in the glossary to the slug of its term."""
    entries = shipped_content("glossary").items()
    return {word: slug for slug, entry in entries for word in entry["words"]}


def heard_slugs() -> set[str]:
    """Gives the slugs of the words that are heard at tables."""
    return {slug for slug, entry in shipped_content("glossary").items() if entry.get("is_heard")}


def has_term(rules: Rules, slug: str) -> bool:
    return holds(shipped_content("glossary")[slug].get("when", ""), traits_of(rules))


@lru_cache(maxsize=COURSES_KEPT)
def terms(rules: Rules = CLASSIC) -> list[Term]:
    """Lists the terms of this game, and of any other that its course visits."""
    lessons = [lesson for lesson in course(rules).values() if not lesson.follows_the_rules]
    visited = (step.exercise.view.table.rules for lesson in lessons for step in lesson.steps)
    games, found = list(dict.fromkeys((rules, *visited))), []
    for slug, entry in sorted(shipped_content("glossary").items()):
        if game := next((game for game in games if has_term(game, slug)), None):
            with faults_at(place_of("glossary.toml", "term", slug)):
                meaning = worded(entry["meaning"], traits_of(game)).format_map(Placeholders(game))
            elsewhere = "" if game == rules else " Your game does not have it."
            found.append(Term(slug, entry["words"], meaning + elsewhere, slug in heard_slugs()))
    return found


def linked(text: str, glossary: str) -> SafeString:
    """Marks up a text's cards, and links its [[terms]] to the glossary at this address."""

    def link(found: re.Match[str]) -> str:
        return format_html(
            '<a class="term" href="{}#{}">{}</a>', glossary, slugs()[found[1]], found[1]
        )

    return mark_safe(TAUGHT.sub(link, with_cards(text)))
