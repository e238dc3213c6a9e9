"""The two ways to enter a hand from a real table: tapping it in, and pasting its record."""

from django import forms
from django.http import QueryDict

from play.coach.turns import read_for_review
from play.engine import PitchError, Record, RecordError, Table
from play.engine.playability import MAX_TARGET
from play.models import Variant
from play.variants.lookup import offered
from play.web.fields import WholeNumberField
from play.wording.seats import seat_name
from play.wording.sides import columns_in_order
from tutorial.reviews.tapped_hand import TappedHand

MOST_TAPS = 150
MOST_QUOTED = 200


class TappingForm(forms.Form):
    """Cleaning it replays the taps so far, as far as they fit the rules, dealer and score."""

    dealer = forms.CharField(required=False)
    taps = forms.CharField(required=False)
    tap = forms.CharField(required=False)

    def __init__(self, variant: Variant, data: QueryDict) -> None:
        super().__init__(data)
        self.variant = variant
        self.total_names = [f"total-{column}" for column in range(variant.rules.columns)]
        for name in self.total_names:
            self.fields[name] = WholeNumberField(
                label="Score", required=False, min_value=-MAX_TARGET, max_value=MAX_TARGET
            )
        self.full_clean()

    def clean(self) -> None:
        data, rules = self.cleaned_data, self.variant.rules
        dealer = data["dealer"] if data.get("dealer") in rules.seat_names else "South"
        scores = tuple(data.get(name) or 0 for name in self.total_names)
        self.hand = TappedHand.start(Table(rules, rules.seat_names.index(dealer), scores))
        words = data.get("taps", "").split()[:MOST_TAPS]
        for word in words[:-1] if "undo" in self.data else [*words, *data.get("tap", "").split()]:
            try:
                self.hand = self.hand.after(word)
            except PitchError as error:
                raise forms.ValidationError(str(error)) from None

    @property
    def fault(self) -> str:
        """The first one."""
        for name, (message, *_) in self.errors.items():
            return f"{self[name].label}: {message}" if name in self.fields else str(message)
        return ""

    @property
    def variants(self) -> list[Variant]:
        return offered(self.variant)

    @property
    def dealers(self) -> list[tuple[str, str, bool]]:
        """Each seat's value and label, and whether it is the one chosen."""
        view, rules = self.hand.view, self.variant.rules
        seats = rules.seats_from(view.seat)
        asides = {seats[-1]: " (your right)", seats[1]: " (your left)"}
        return [
            (rules.seat_names[s], seat_name(view, s) + asides.get(s, ""), s == view.table.dealer)
            for s in seats
        ]

    @property
    def totals(self) -> list[tuple[str, str, str]]:
        """Each column's field and label, and what was typed."""
        return [
            (field := self.total_names[column], name, self.data.get(field, "0"))
            for column, name in columns_in_order(self.hand.view).items()
        ]


class RecordForm(forms.Form):
    record = forms.CharField(
        required=False,
        strip=False,
        widget=forms.Textarea(
            {
                "rows": 6,
                "placeholder": "Dealer: West…",
                "spellcheck": "false",
                "autocapitalize": "off",
                "aria-describedby": "form",
            }
        ),
    )
    fault: RecordError | None = None

    def __init__(self, text: str | None) -> None:
        super().__init__(None if text is None else {"record": text}, auto_id="%s")
        self.text = text or ""
        self.fields["record"].validators.clear()  # the reader names the line of a stray character

    def clean_record(self) -> list[Record]:
        try:
            return read_for_review(self.text)
        except RecordError as error:
            self.refuse(error)
            return []

    def refuse(self, fault: RecordError) -> None:
        self.fault = fault
        self.fields["record"].widget.attrs |= {"rows": 14, "aria-describedby": "fault form"}
        self.add_error(None, str(fault))

    @property
    def blamed(self) -> str:
        """The line at fault, as it was typed."""
        line = self.fault.line if self.fault else None
        return "".join(self.text.splitlines()[line - 1 : line])[:MOST_QUOTED] if line else ""
