"""Who is playing, and what happened in a hand."""

from collections.abc import Iterator
from hashlib import sha256
from typing import Any
from uuid import uuid4

from django import forms
from django.http import QueryDict

from play.engine import PASS, PitchError, Rules
from play.engine.notation import read_bid
from play.engine.options import COMPASS
from play.models.pads import Entry
from play.pads.ledger import Ledger
from play.web.fields import NameField, WholeNumberField
from play.wording.points import point_title

ROOMY = 5
"""With more points than this in a hand, each side's total is the quicker way to enter it."""


class PlayersForm(forms.Form):
    """Every field may be left out. A player with no name goes by their seat's."""

    ticket = forms.UUIDField(required=False, initial=uuid4, widget=forms.HiddenInput)
    dealer = forms.TypedChoiceField(
        choices=[(seat, seat + 1) for seat in range(len(COMPASS))],
        coerce=int,
        empty_value=None,
        required=False,
        initial=0,
        widget=forms.RadioSelect,
    )

    def __init__(self, rules: Rules, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.rules = rules
        for seat in range(len(COMPASS)):
            self.fields[f"name-{seat}"] = NameField(label=f"Player {seat + 1}", required=False)

    def seats(self) -> list[tuple[forms.BoundField, Any]]:
        """Each name's box, and the button that makes that player the first to deal."""
        return [(self[f"name-{seat}"], button) for seat, button in enumerate(self["dealer"])]

    def clean(self) -> None:
        super().clean()
        data, players = self.cleaned_data, self.rules.players
        data["dealer"] = data.get("dealer") or 0
        typed = [data.get(f"name-{seat}", "") for seat in range(len(COMPASS))]
        if any(typed[players:]) or data["dealer"] >= players:
            raise forms.ValidationError(f"These rules seat only {players} players.")
        data["names"] = [
            name or seat for name, seat in zip(typed, self.rules.seat_names, strict=False)
        ]
        if len({name.casefold() for name in data["names"]}) < players:
            raise forms.ValidationError("Two players have the same name. Add an initial to one.")


def _one_of(label: str, choices: list[tuple[Any, str]], **options: Any) -> forms.Field:
    return forms.TypedChoiceField(
        label=label,
        choices=choices,
        coerce=int,
        empty_value=None,
        required=False,
        widget=forms.RadioSelect,
        error_messages={"invalid_choice": f"{label}: choose one of those on the form."},
        **options,
    )


class HandForm(forms.Form):
    """It reads the answers. The engine says whether they can be true."""

    ticket = forms.CharField(required=False, initial=uuid4, widget=forms.HiddenInput)
    number = forms.IntegerField(required=False, widget=forms.HiddenInput)
    bid = forms.CharField(label="Bid", required=False, widget=forms.RadioSelect)
    swept = forms.BooleanField(required=False)

    def __init__(self, ledger: Ledger, data: QueryDict | None, entry: Entry | None = None) -> None:
        self.ledger, rules = ledger, ledger.rules
        super().__init__(data, initial=_as_typed(rules, entry) if entry else {}, auto_id=False)
        seats, sides = list(enumerate(ledger.pad.names)), list(enumerate(ledger.sides))
        bids = [bid for bid in rules.bids if bid != PASS] + [PASS] * (rules.all_pass != "stick")
        self.fields["bid"].widget.choices = [
            (name, "All pass" if name == "pass" else name.capitalize())
            for name in map(rules.bid_name, bids)
        ]
        self.fields["bidder"] = _one_of("Bidder", seats)
        if rules.sides == "called":
            self.fields["partner"] = _one_of("Partner", [*seats, ("", "Nobody")])
        for point in rules.points:
            label = point_title(rules, point) + f" ×{point.value}" * (point.value > 1)
            nobody = [("", "–")] * (point.name not in ("high", "low"))
            self.fields[point.name] = _one_of(label, [*sides, *nobody])
        span = f"Give a whole number from 0 to {rules.hand_points}."
        for side, name in sides:
            self.fields[f"total-{side}"] = WholeNumberField(
                label=name,
                required=False,
                min_value=0,
                max_value=rules.hand_points,
                error_messages=dict.fromkeys(("invalid", "min_value", "max_value"), span),
            )

    @property
    def points(self) -> list[forms.BoundField]:
        return [self[point.name] for point in self.ledger.rules.points]

    @property
    def totals(self) -> list[forms.BoundField]:
        return [self[f"total-{side}"] for side in range(len(self.ledger.sides))]

    @property
    def offers_totals(self) -> bool:
        return len(self.points) > ROOMY

    @property
    def marks_points(self) -> bool:
        return any(field.value() not in (None, "") for field in self.points)

    @property
    def faults(self) -> Iterator[str]:
        for name, errors in self.errors.items():
            label = f"{self[name].label}: " if name.startswith("total-") else ""
            yield from (f"{label}{error}" for error in errors)

    def clean_bid(self) -> int:
        if not self.cleaned_data["bid"]:
            raise forms.ValidationError("Choose the bid.")
        try:
            return read_bid(self.ledger.rules, self.cleaned_data["bid"])
        except PitchError as error:
            raise forms.ValidationError(str(error)) from None

    def clean(self) -> None:
        super().clean()
        data = self.cleaned_data
        if "bidder" in data and data["bidder"] is None and data.get("bid") != PASS:
            self.add_error("bidder", "Choose who won the bid.")

    def entry(self, key: str = "") -> Entry:
        data = self.cleaned_data
        entry = Entry(
            key=key,
            bidder=data["bidder"] or 0,
            bid=data["bid"],
            takers={f.name: data[f.name] for f in self.points if data[f.name] is not None},
            totals=self._totals(),
            swept=data["swept"],
        )
        if data.get("partner") is not None:
            entry["partner"] = data["partner"]
        entry["key"] = (
            key or sha256(ascii((data["ticket"] or uuid4(), entry)).encode()).hexdigest()[:12]
        )
        return entry

    def _totals(self) -> list[int]:
        """One side that is left blank gets the rest. Several get nothing."""
        given = [self.cleaned_data[field.name] for field in self.totals]
        if given.count(None) == len(given):
            return []
        rest = max(0, self.ledger.rules.hand_points - sum(filter(None, given)))
        return [rest * (given.count(None) == 1) if each is None else each for each in given]


def _as_typed(rules: Rules, entry: Entry) -> dict[str, Any]:
    totals = {f"total-{side}": total for side, total in enumerate(entry["totals"])}
    return {**entry, **entry["takers"], **totals, "bid": rules.bid_name(entry["bid"])}
