"""Form fields that take text as people type it."""

from typing import Any

from django import forms

from play.engine.notation import tidy


class WholeNumberField(forms.IntegerField):
    def to_python(self, value: Any) -> int | None:
        return super().to_python(tidy(str(value or "")) if value != 0 else value)


class NoteField(forms.CharField):
    def __init__(self, label: str) -> None:
        super().__init__(
            label=label, max_length=1000, required=False, widget=forms.Textarea({"rows": 4})
        )

    def to_python(self, value: Any) -> str | None:
        # A browser counts a line break as one character, but sends two.
        return super().to_python(value and value.replace("\r\n", "\n"))
