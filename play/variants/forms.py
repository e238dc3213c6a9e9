"""The forms on which a visitor describes their table, and sends it in."""

from typing import Any

from django import forms

from play.engine import Rules
from play.variants.fields import cleaned_rules, initial_values, option_fields
from play.web.fields import NoteField

FIRST_QUESTIONS = ("players", "sides", "dealer_match", "follow", "target", "finish")


class HouseRulesForm(forms.Form):
    """Starts from a variant's answers, so that a visitor changes only what differs."""

    rules: Rules | None = None

    def __init__(self, base: Rules, data: Any = None) -> None:
        # The browser could not point at a required field that is folded away.
        super().__init__(data, initial=initial_values(base), use_required_attribute=False)
        self.fields = option_fields()

    def first_questions(self) -> list[forms.BoundField]:
        return [self[name] for name in FIRST_QUESTIONS]

    def more_questions(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in FIRST_QUESTIONS]

    def has_more_errors(self) -> bool:
        return any(field.errors for field in self.more_questions())

    def clean(self) -> None:
        super().clean()
        self.rules = cleaned_rules(self)


class ReportForm(forms.Form):
    place = forms.CharField(label="Where do you play?", max_length=80, required=False)
    note = NoteField(label="Anything else that we should know?")

    def clean_place(self) -> str:
        return " ".join(self.cleaned_data["place"].split())
