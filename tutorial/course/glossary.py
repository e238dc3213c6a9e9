"""The game's words. A lesson teaches one by writing it as [[trick]], which links here."""

import re
from functools import cache
from typing import NamedTuple

from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from play.templatetags.cards import with_cards
from tutorial.course.lessons import read_content

TAUGHT = re.compile(r"\[\[(.+?)]]")


class Term(NamedTuple):
    slug: str
    words: list[str]
    """The first is the headword."""
    meaning: str


@cache
def terms() -> dict[str, Term]:
    """Each term, under every word for it."""
    entries = (Term(slug, **entry) for slug, entry in read_content("glossary").items())
    return {word: term for term in entries for word in term.words}


def linked(text: str) -> SafeString:
    def link(found: re.Match[str]) -> str:
        address = f"{reverse('glossary')}#{terms()[found[1]].slug}"
        return format_html('<a class="term" href="{}">{}</a>', address, found[1])

    return mark_safe(TAUGHT.sub(link, with_cards(text)))
