"""The forms for a pad's lines that are no hands: starting totals, penalties and corrections."""

from collections.abc import Iterator
from typing import Any
from uuid import uuid4

from django import forms
from django.http import QueryDict

from play.engine.game import MAX_HANDS
from play.engine.playability import MAX_TARGET
from play.models.pads import Adjustment
from play.pads import editing
from play.pads.forms import digest, place_field
from play.pads.ledger import Adjusted, Ledger
from play.web.fields import WholeNumberField
from play.wording.english import signed

START = "start"
"""The key of the starting totals, of which a pad has one line at most."""
LONGEST_NOTE = 40


def _number(label: str, least: int, most: int, *, required: bool) -> forms.Field:
    span = f"Give a whole number from {signed(least)} to {most}."
    messages = dict.fromkeys(("invalid", "min_value", "max_value"), span)
    messages["required"] = "Give a number, even if it is 0."
    return WholeNumberField(
        label=label, required=required, min_value=least, max_value=most, error_messages=messages
    )


class ColumnsForm(forms.Form):
    """Reads a number for each column of the score, for a new line or for `line`."""

    def __init__(self, ledger: Ledger, data: QueryDict | None, line: Adjusted | None) -> None:
        self.ledger, self.line = ledger, line
        initial: dict[str, Any] = {}
        if line:
            initial = {f"points-{n}": each for n, each in enumerate(line.entry["changes"])}
            initial |= line.entry
        super().__init__(data, initial=initial)

    def _ask_each_column(self, least: int, *, required: bool) -> None:
        for column, name in enumerate(self.ledger.columns):
            self.fields[f"points-{column}"] = _number(name, least, MAX_TARGET, required=required)

    @property
    def columns(self) -> list[forms.BoundField]:
        return [self[f"points-{column}"] for column in range(self.ledger.rules.columns)]

    @property
    def faults(self) -> Iterator[str]:
        for name, errors in self.errors.items():
            label = f"{self[name].label}: " if name in self.fields else ""
            yield from (f"{label}{error}" for error in errors)

    @property
    def _changes(self) -> list[int]:
        return [self.cleaned_data[field.name] or 0 for field in self.columns]


class StartForm(ColumnsForm):
    """Reads the totals of a game that began on paper."""

    def __init__(self, ledger: Ledger, data: QueryDict | None) -> None:
        super().__init__(ledger, data, ledger.adjusted(START))
        self._ask_each_column(0 if ledger.rules.floor == "zero" else -MAX_TARGET, required=True)
        if ledger.rules.hands:
            self.fields["hands_played"] = _number("Hands played", 0, MAX_HANDS, required=True)

    def save(self) -> None:
        entry = Adjustment(key=START, kind="start", changes=self._changes, note="")
        if "hands_played" in self.fields:
            entry["hands_played"] = self.cleaned_data["hands_played"]
        editing.correct_adjustment(self.ledger.pad.id, entry)


class AdjustmentForm(ColumnsForm):
    """Reads a penalty or a correction. A column that is left blank does not change."""

    ticket = forms.CharField(required=False, initial=uuid4, widget=forms.HiddenInput)
    note = forms.CharField(
        label="Reason",
        widget=forms.TextInput({"placeholder": "Such as Revoke, or leave it out"}),
        required=False,
        max_length=LONGEST_NOTE,
        error_messages={"max_length": f"Use at most {LONGEST_NOTE} characters."},
    )

    def __init__(self, ledger: Ledger, data: QueryDict | None, line: Adjusted | None) -> None:
        super().__init__(ledger, data, line)
        self._ask_each_column(-MAX_TARGET, required=False)
        if not line:
            self.fields["before"] = place_field(ledger, "At the end")

    def clean(self) -> None:
        super().clean()
        if not self.errors and not any(self._changes):
            raise forms.ValidationError("Give the points that someone gains or loses, such as −2.")

    def save(self) -> None:
        data, pad = self.cleaned_data, self.ledger.pad
        note = " ".join(data["note"].split())
        entry = Adjustment(key="", kind="adjustment", changes=self._changes, note=note)
        if self.line:
            entry["key"] = self.line.entry["key"]
            editing.correct_adjustment(pad.id, entry)
        else:
            entry["key"] = digest(data["ticket"] or uuid4(), entry)
            editing.add_adjustment(pad.id, entry, data["before"])
