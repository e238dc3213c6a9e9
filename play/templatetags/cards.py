"""Cards in pages: drawn whole, as small tiles, or inside a sentence."""

import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from django import template
from django.conf import settings
from django.template.loader import render_to_string
from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString, mark_safe

from play.engine import Card, Suit, read_card
from play.table.pieces import Face

register = template.Library()
CARD_IN_TEXT = re.compile(r"\b(?:10|[2-9JQKA])[♠♥♣♦]")
PUNCTUATED_CARD = re.compile(
    rf"(?P<before>\(?)(?P<card>{CARD_IN_TEXT.pattern})(?P<after>[.,:;?!)]*)"
)


def _draw(piece: NamedTuple, template_name: str) -> SafeString:
    return mark_safe(render_to_string(template_name, piece._asdict() | {"piece": piece}).strip())


_remembered = lru_cache(maxsize=8192, typed=True)(_draw)
_card_named = cache(read_card)  # only for what CARD_IN_TEXT finds, so it keeps at most 52


def _drawer() -> Callable[[NamedTuple, str], SafeString]:
    """Chooses how to draw. Frames differ in little, so markup is kept, except under DEBUG."""
    return _draw if settings.DEBUG else _remembered


@register.filter
def drawn(piece: NamedTuple, template_name: str) -> SafeString:
    """Fills the template with the piece's fields."""
    return _drawer()(piece, template_name)


@register.filter
def each(pieces: Iterable[NamedTuple], template_name: str) -> SafeString:
    """Fills the template once for each piece."""
    draw = _drawer()
    return mark_safe("".join([draw(piece, template_name) for piece in pieces]))


@register.simple_tag(name="card")
def draw_card(card: Card, is_trump: bool = False) -> SafeString:
    return drawn(
        Face.of(card, is_trump), "table/joker.html" if card.is_joker else "table/card.html"
    )


@register.simple_tag
def tile(card: Card, is_trump: bool = False) -> SafeString:
    return drawn(Face.of(card, is_trump), "table/tile.html")


@register.simple_tag
def pip(suit: Suit) -> SafeString:
    return format_html('<svg class="pip {0}" aria-hidden="true"><use href="#{0}"/></svg>', suit)


@register.filter
def with_cards(text: str) -> SafeString:
    """Draws each card that the text names, such as K♥."""
    escaped = conditional_escape(text)
    return mark_safe(PUNCTUATED_CARD.sub(_in_a_sentence, escaped))


def _in_a_sentence(found: re.Match[str]) -> str:
    """Draws a card, and keeps its punctuation on the same line."""
    drawing = chip(_card_named(found["card"]))
    if not (found["before"] or found["after"]):
        return drawing
    return f'<span class="punctuated">{found["before"]}{drawing}{found["after"]}</span>'


@register.simple_tag
def chip(card: Card) -> SafeString:
    return drawn(Face.of(card), "table/chip.html")


@register.filter
def spoken(text: str) -> str:
    """Spells out each card that the text names, for a screen reader."""
    return CARD_IN_TEXT.sub(lambda found: _card_named(found[0]).name, text)


@register.filter
def percent(share: float, sign: str = "") -> str:
    whole = round(100 * share)
    return f"{whole:{sign if whole else ''}}%".replace("-", "−")
