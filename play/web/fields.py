"""Form fields that take text as people type it."""

from typing import Any
from unicodedata import category, normalize

from django import forms
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString

from play.engine.notation import tidy
from play.models.games import LONGEST_NAME

INVISIBLE = str.maketrans(dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff\xad"))
"""Removes the invisible characters that come along when a name is pasted."""
JOINERS = str.maketrans(dict.fromkeys("\u200c\u200d"))
"""The characters that are unprintable, but that emoji and some scripts need."""
BLANKS = "\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159"
"""The letters and symbols that are drawn as empty space."""


class SignedNumberInput(forms.NumberInput):
    def render(self, *args: Any, **kwargs: Any) -> SafeString:
        box = super().render(*args, **kwargs)
        return format_html(
            '<span class="signed">{}{}</span>', box, render_to_string("sign_button.html")
        )


class WholeNumberField(forms.IntegerField):
    def __init__(self, *, min_value: int | None = None, **options: Any) -> None:
        if min_value is not None and min_value < 0:
            options.setdefault("widget", SignedNumberInput)
        super().__init__(min_value=min_value, **options)

    def to_python(self, value: Any) -> int | None:
        return super().to_python(tidy(str(value or "")) if value != 0 else value)


class NameField(forms.CharField):
    """What a person is called at a table."""

    def __init__(self, **options: Any) -> None:
        messages = {
            "required": "Type a name.",
            "max_length": f"A name has at most {LONGEST_NAME} characters.",
        }
        super().__init__(max_length=LONGEST_NAME, error_messages=messages, **options)

    def to_python(self, value: Any) -> str:
        name = " ".join(normalize("NFC", str(value or "")).translate(INVISIBLE).split())
        if not name.translate(JOINERS).isprintable():
            raise forms.ValidationError("That name has a character that cannot be shown.")
        if name and is_blank(name):
            raise forms.ValidationError("That name has nothing in it that can be seen.")
        return name


def is_blank(text: str) -> bool:
    """Whether nothing in it can be seen."""
    return not any(map(_is_visible, text))


def _is_visible(character: str) -> bool:
    """Whether it is a letter, a number, punctuation or a symbol, and leaves a mark."""
    return category(character)[0] in "LNPS" and character not in BLANKS


class NoteField(forms.CharField):
    def __init__(self, label: str) -> None:
        super().__init__(
            label=label, max_length=1000, required=False, widget=forms.Textarea({"rows": 4})
        )

    def to_python(self, value: Any) -> str | None:
        # A browser counts a line break as one character, but sends two.
        return super().to_python(value and value.replace("\r\n", "\n"))
