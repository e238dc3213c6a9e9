"""The two ways to enter a hand from a real table: tapping it in, and pasting its record."""

from urllib.parse import urlencode

from django import forms
from django.http import QueryDict
from django.urls import reverse

from play.coach.turns import read_for_review
from play.engine import PitchError, Record, RecordError, Table
from play.engine.playability import MAX_TARGET
from play.engine.record.writer import write_known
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
    order = forms.CharField(required=False)  # of the bidders, when those taps were made
    bids = forms.CharField(required=False)  # from a score pad, to follow the cards
    tap = forms.CharField(required=False)

    def __init__(self, variant: Variant, data: QueryDict) -> None:
        super().__init__(data, auto_id="%s")
        self.variant = variant
        self.total_names = [f"total-{column}" for column in range(variant.rules.columns)]
        self.data = {**dict.fromkeys(self.total_names, "0"), **data.dict()}
        for name in self.total_names:
            self.fields[name] = WholeNumberField(
                label="Score", required=False, min_value=-MAX_TARGET, max_value=MAX_TARGET
            )
        self.is_reseated = False
        self.full_clean()

    def clean(self) -> None:
        data, rules = self.cleaned_data, self.variant.rules
        dealer = data["dealer"] if data.get("dealer") in rules.seat_names else "South"
        scores = tuple(data.get(name) or 0 for name in self.total_names)
        self.hand = TappedHand.start(Table(rules, rules.seat_names.index(dealer), scores))
        words, tapped = data.get("taps", "").split()[:MOST_TAPS], data.get("tap", "").split()
        is_undo = "undo" in self.data
        if data.get("order") not in (None, "", self.hand.order) and words[rules.deal :]:
            words = words[: rules.deal]  # the rest would go to the wrong seats
            self.is_reseated = not (tapped or is_undo)
        bids = data.get("bids", "").split()[: rules.players]
        words = words[:-1] if is_undo else [*words, *tapped]
        for word in [*words, *bids] if len(words) == rules.deal and not is_undo else words:
            try:
                self.hand = self.hand.after(word)
            except PitchError as error:
                raise forms.ValidationError(str(error)) from None

    @property
    def kept(self) -> dict[str, str]:
        """The hidden fields. Bids that were set aside stay until the next tap, so can come back."""
        if self.is_reseated:
            return {name: self.data[name] for name in ("order", "taps")}
        kept = {"order": self.hand.order, "taps": " ".join(self.hand.taps)}
        return kept | ({"bids": self.waiting_bids} if self.waiting_bids else {})

    @property
    def waiting_bids(self) -> str:
        return "" if self.hand.is_dealt else self.cleaned_data.get("bids", "")

    @property
    def draft(self) -> str:
        """The start of a record, for a hand from a score pad that is to be typed."""
        if not self.waiting_bids:
            return ""
        opening = write_known(self.hand.view.table, [None] * self.variant.rules.players)
        return f"{opening}Bids: {self.waiting_bids}\nSouth: "

    def address(self, is_advised: bool) -> str:
        """Where this hand opens again as it is now."""
        table = self.hand.view.table
        state = {"rules": self.variant.slug, "dealer": table.rules.seat_names[table.dealer]}
        state |= {name: str(n) for name, n in zip(self.total_names, table.scores, strict=True) if n}
        state |= self.kept | ({"review": ""} if is_advised else {})
        return f"{reverse('analyze')}?{urlencode(state)}"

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
    def totals(self) -> list[tuple[str, forms.BoundField]]:
        """Each column's label and field."""
        columns = columns_in_order(self.hand.view)
        return [(name, self[self.total_names[column]]) for column, name in columns.items()]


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

    def __init__(self, text: str | None, draft: str = "") -> None:
        sent = None if text is None else {"record": text}
        super().__init__(sent, initial={"record": draft}, auto_id="%s")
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
