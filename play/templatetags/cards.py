"""Cards in pages: drawn whole, as small tiles, or inside a sentence."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from django import template
from django.template.loader import render_to_string
from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString, mark_safe

from play.engine import Card, Suit, read_card

register = template.Library()
CARD_IN_TEXT = re.compile(r"\b(?:10|[2-9JQKA])[♠♥♣♦]")


@register.filter
@lru_cache(maxsize=8192)
def drawn(piece: NamedTuple, template_name: str) -> SafeString:
    """The template filled with the piece's fields, and kept: a reply's frames differ in little."""
    return mark_safe(render_to_string(template_name, piece._asdict() | {"piece": piece}))


@register.filter
def each(pieces: Iterable[NamedTuple], template_name: str) -> SafeString:
    return mark_safe("".join(drawn(piece, template_name) for piece in pieces))


@register.simple_tag(name="card")
@cache  # one reply can draw the same few cards a hundred times
def draw_card(card: Card, is_trump: bool = False) -> SafeString:
    return mark_safe(render_to_string("table/card.html", {"card": card, "is_trump": is_trump}))


@register.simple_tag
@cache
def tile(card: Card, is_trump: bool = False) -> SafeString:
    return mark_safe(render_to_string("table/tile.html", {"card": card, "is_trump": is_trump}))


@register.simple_tag
@cache
def pip(suit: Suit) -> SafeString:
    return format_html('<svg class="pip {0}" aria-hidden="true"><use href="#{0}"/></svg>', suit)


@register.filter
def with_cards(text: str) -> SafeString:
    """Draws each card that the text names, such as K♥."""
    escaped = conditional_escape(text)
    return mark_safe(CARD_IN_TEXT.sub(lambda found: chip(read_card(found[0])), escaped))


@register.simple_tag
@cache
def chip(card: Card) -> SafeString:
    html = '<span class="chip {}" role="img" aria-label="{}">{}{}</span>'
    return format_html(html, card.suit, card.name, card.face, pip(card.suit))


@register.filter
def spoken(text: str) -> str:
    """Spells out each card that the text names, for a screen reader."""
    return CARD_IN_TEXT.sub(lambda found: read_card(found[0]).name, text)


@register.filter
def percent(share: float, sign: str = "") -> str:
    whole = round(100 * share)
    return f"{whole:{sign if whole else ''}}%".replace("-", "−")
