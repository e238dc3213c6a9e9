"""Renders the Markdown that staff write."""

from collections.abc import Callable, Sequence
from html import unescape
from typing import Any

from django.utils.html import escape, strip_tags
from django.utils.safestring import SafeString
from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token

# This preset escapes raw HTML. Images are off because nothing may come from another host.
_parser = MarkdownIt("js-default").disable("image")


def _words(self: RendererHTML, tokens: Sequence[Token], at: int, options: Any, env: Any) -> str:
    return str(env["words"](tokens[at].content))


_parser.add_render_rule("text", _words)


def render_markdown(text: str, words: Callable[[str], SafeString] = escape) -> SafeString:
    """Turns Markdown into HTML. `words` turns each run of plain text into HTML."""
    return SafeString(_parser.render(text, {"words": words}))


def without_markdown(text: str) -> str:
    """Gives the words of a text without its marks, as a screen reader should say them."""
    return " ".join(unescape(strip_tags(render_markdown(text))).split())
