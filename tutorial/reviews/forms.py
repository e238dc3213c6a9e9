"""The two ways to enter a hand from a real table: tapping it in, and pasting its record."""

from urllib.parse import urlencode

from django import forms
from django.http import QueryDict
from django.urls import reverse

from play.coach.turns import read_for_review
from play.engine import PitchError, Record, RecordError, Table
from play.engine.playability import MAX_TARGET
from play.engine.record.setting import UNSET, Setting
from play.engine.record.writer import write_known
from play.models import Variant
from play.variants.lookup import offered
from play.web.fields import WholeNumberField
from play.wording.seats import seat_name
from play.wording.sides import columns_in_order
from tutorial.reviews.pad_auction import PadAuction
from tutorial.reviews.tapped_hand import TappedHand

MOST_TAPS = 150
MOST_QUOTED = 200
FIRST_DEALER = "South"
RESEATED = (
    "The bidding now runs in another order. Tap the bids again, or change it back to keep them."
)
MISFIT = (
    "Some taps do not fit these rules. Tap on from here, or change the rules back to keep them."
)


class TappingForm(forms.Form):
    """The form for tapping a hand in.

    Cleaning it replays the taps so far, as far as they fit the rules, dealer and score.
    """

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
        self.set_aside = ""  # why some taps are not shown, if any are not
        self.full_clean()

    def clean(self) -> None:
        data, rules = self.cleaned_data, self.variant.rules
        dealer = data["dealer"] if data.get("dealer") in rules.seat_names else FIRST_DEALER
        scores = tuple(data.get(name) or 0 for name in self.total_names)
        start = TappedHand.start(Table(rules, rules.seat_names.index(dealer), scores))
        words, tapped = data.get("taps", "").split()[:MOST_TAPS], data.get("tap", "").split()
        is_reseated = data.get("order") not in (None, "", start.order) and words[rules.deal :]
        # In another order, the bids and the play would go to the wrong seats.
        self.hand, misfits = start.replay(words[: rules.deal] if is_reseated else words)
        if "undo" in self.data:
            self.hand, _ = start.replay(self.hand.taps[:-1])
            return
        if misfits or is_reseated:
            self.set_aside = MISFIT if misfits else RESEATED
        self._tap(tapped)
        if len(self.hand.taps) == rules.deal and not self.set_aside:
            self._tap(data.get("bids", "").split()[: rules.players])

    def _tap(self, words: list[str]) -> None:
        for word in words[:MOST_TAPS]:
            try:
                self.hand = self.hand.after(word)
            except PitchError as error:
                raise forms.ValidationError(str(error)) from None
            self.set_aside = ""

    @property
    def is_asking(self) -> bool:
        """Whether the coach has been asked about a hand that is ready for it."""
        return "review" in self.data and self.is_valid() and self.hand.is_ready

    @property
    def wants_review(self) -> bool:
        """Whether a review is asked for, of a finished hand or of the play so far."""
        if "so-far" in self.data:
            return self.is_valid() and self.hand.has_play
        return self.is_asking and self.hand.view.table.is_over

    def read(self, text: str) -> "RecordForm":
        """Reads a pasted record under what is chosen here. An untouched Dealer is no choice."""
        table = self.hand.view.table
        dealer = None if table.rules.seat_names[table.dealer] == FIRST_DEALER else table.dealer
        pasted = RecordForm(text, is_sent=True, setting=Setting(table.rules, table.scores, dealer))
        if any(name in self.errors for name in self.total_names):
            pasted.refuse(RecordError(None, self.fault))
        return pasted

    @property
    def kept(self) -> dict[str, str]:
        """Gives the hidden fields.

        Taps set aside stay until the next tap, so they can come back.
        """
        if self.set_aside:
            return {name: self.data.get(name, "") for name in ("order", "taps")}
        kept = {"order": self.hand.order, "taps": " ".join(self.hand.taps)}
        return kept | ({"bids": self.waiting_bids} if self.waiting_bids else {})

    @property
    def waiting_bids(self) -> str:
        return "" if self.hand.is_dealt else self.cleaned_data.get("bids", "")

    @property
    def pad_auction(self) -> PadAuction | None:
        return PadAuction.read(self.variant.slug, self.hand.view, self.waiting_bids)

    @property
    def draft(self) -> str:
        """Writes the start of a record, for a hand from a score pad that is to be typed."""
        if not self.waiting_bids:
            return ""
        opening = write_known(self.hand.view.table, [None] * self.variant.rules.players)
        return f"{opening}Bids: {self.waiting_bids}\nSouth: "

    def address(self, is_advised: bool = False) -> str:
        """Gives the address at which this hand opens again as it is now."""
        table = self.hand.view.table
        state = {"rules": self.variant.slug, "dealer": table.rules.seat_names[table.dealer]}
        state |= {name: self.data[name] for name in self.total_names if self.data[name] != "0"}
        state |= self.kept | ({"review": ""} if is_advised else {})
        return f"{reverse('analyze')}?{urlencode(state)}"

    @property
    def fault(self) -> str:
        """Gives the form's first error, if it has one."""
        for name, (message, *_) in self.errors.items():
            return f"{self[name].label}: {message}" if name in self.fields else str(message)
        return ""

    @property
    def variants(self) -> list[Variant]:
        return offered(self.variant)

    @property
    def dealers(self) -> list[tuple[str, str, bool]]:
        """Lists each seat's value and label, and whether it is the one chosen."""
        view, rules = self.hand.view, self.variant.rules
        seats = rules.seats_from(view.seat)
        asides = {seats[-1]: " (your right)", seats[1]: " (your left)"}
        return [
            (rules.seat_names[s], seat_name(view, s) + asides.get(s, ""), s == view.table.dealer)
            for s in seats
        ]

    @property
    def totals(self) -> list[tuple[str, forms.BoundField]]:
        """Lists each column's label and field."""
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
                "hx-preserve": True,  # Back within the page makes htmx load it afresh
            }
        ),
    )
    fault: RecordError | None = None

    def __init__(self, text: str, is_sent: bool, setting: Setting = UNSET) -> None:
        super().__init__(
            {"record": text} if is_sent else None, initial={"record": text}, auto_id="%s"
        )
        self.text, self.setting = text, setting
        self.fields["record"].validators.clear()  # the reader names the line of a stray character
        self.full_clean()

    def clean_record(self) -> list[Record]:
        try:
            return read_for_review(self.text, self.setting)
        except RecordError as error:
            self.refuse(error)
            return []

    def refuse(self, fault: RecordError) -> None:
        self.add_error(None, str(fault))
        self.fault = fault
        self.fields["record"].widget.attrs |= {"rows": 14, "aria-describedby": "fault form"}

    @property
    def blamed(self) -> str:
        """Quotes the line at fault, as it was typed."""
        line = self.fault.line if self.fault else None
        return "".join(self.text.splitlines()[line - 1 : line])[:MOST_QUOTED] if line else ""
