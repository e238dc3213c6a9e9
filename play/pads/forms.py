"""The form on which a pad's keeper enters what happened in a hand."""

from collections.abc import Iterator
from hashlib import sha256
from typing import Any
from uuid import uuid4

from django import forms
from django.http import QueryDict

from play.engine import PASS, PitchError, Point, Rules
from play.engine.contract import Contract
from play.engine.missing import can_be_missing, names_a_card, usual_cards_missing
from play.engine.notation import read_bid
from play.engine.reported_hand import ReportedHand
from play.models.pads import Entry
from play.pads import editing
from play.pads.ledger import Ledger, Line, reported_hand
from play.web.fields import WholeNumberField
from play.wording.english import counted, listed
from play.wording.points import point_name, point_title

ROOMY = 5
"""With more points than this in a hand, each side's total is the quicker way to enter it."""


class _Row(forms.RadioSelect):
    """Radio buttons that leave "nobody" unmarked until it is chosen. Django's mark it for None."""

    def format_value(self, value: Any) -> Any:
        return [] if value is None else super().format_value(value)


def _one_of(label: str, choices: list[tuple[Any, str]]) -> forms.Field:
    return forms.TypedChoiceField(
        label=label,
        choices=choices,
        coerce=int,
        empty_value=None,
        required=False,
        widget=_Row,
        error_messages={"invalid_choice": f"{label}: choose one of those on the form."},
    )


def _nobody(rules: Rules, point: Point) -> str:
    """Labels the last button of a point's row. Where somebody must take it, that only unmarks."""
    if point.name == "game":
        return "Tie"
    return "None" if can_be_missing(rules, point) else "–"


def digest(*parts: object) -> str:
    return sha256(ascii(parts).encode()).hexdigest()[:12]


class HandForm(forms.Form):
    """Reads the answers for a new hand, or for `line`. The engine says whether they can be true.

    An empty value means nobody. A row that is not sent has not been answered.
    """

    ticket = forms.CharField(required=False, initial=uuid4, widget=forms.HiddenInput)
    number = forms.IntegerField(required=False, widget=forms.HiddenInput)
    bid = forms.CharField(label="Bid", required=False, widget=forms.RadioSelect)
    swept = forms.BooleanField(required=False)
    sure = forms.CharField(required=False)
    """Confirms a rare hand, with "yes" or with the `asked` of the question that was shown."""

    def __init__(self, ledger: Ledger, data: QueryDict | None, line: Line | None = None) -> None:
        self.ledger, self.line, rules = ledger, line, ledger.rules
        self.question = self.asked = ""
        super().__init__(data, initial=_as_typed(line) if line else {}, auto_id=False)
        seats, sides = list(enumerate(ledger.pad.names)), list(enumerate(ledger.sides))
        bids = [bid for bid in rules.bids if bid != PASS]
        if rules.all_pass != "stick":
            bids.append(PASS)
        self.fields["bid"].widget.choices = [
            (name, "All pass" if name == "pass" else name.capitalize())
            for name in map(rules.bid_name, bids)
        ]
        self.fields["bidder"] = _one_of("Bidder", seats)
        if line:
            self.fields["dealt_by"] = _one_of("Dealer", seats)
        if rules.sides == "called":
            self.fields["partner"] = _one_of("Partner", [*seats, ("", "Nobody")])
        for point in rules.points:
            label = point_title(rules, point) + (f" ×{point.value}" if point.value > 1 else "")
            self.fields[point.name] = _one_of(label, [*sides, ("", _nobody(rules, point))])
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
    def blank_gets_the_rest(self) -> bool:
        """Whether a blank total can get the rest, as nearly every hand has all cards in play."""
        return usual_cards_missing(self.ledger.rules) == 0

    @property
    def marks_points(self) -> bool:
        return any(field.value() not in (None, "") for field in self.points)

    @property
    def faults(self) -> Iterator[str]:
        for name, errors in self.errors.items():
            label = f"{self[name].label}: " if name.startswith("total-") else ""
            yield from (f"{label}{error}" for error in errors)

    @property
    def is_ready(self) -> bool:
        """Whether there is nothing to refuse and nothing to ask."""
        return self.is_valid() and not self.question

    def clean_bid(self) -> int:
        if not self.cleaned_data["bid"]:
            raise forms.ValidationError("Choose the bid.")
        try:
            return read_bid(self.ledger.rules, self.cleaned_data["bid"])
        except PitchError as error:
            raise forms.ValidationError(str(error)) from None

    def clean(self) -> None:
        super().clean()
        if self.cleaned_data.get("bid") == PASS:
            for field in (*self.points, *self.totals):  # the page hides them
                self.errors.pop(field.name, None)
        else:
            for fault in list(self._unanswered()):
                self.add_error(None, fault)
        try:
            self._check()
        except PitchError as error:
            self.add_error(None, str(error))

    def _unanswered(self) -> Iterator[str]:
        data, rules = self.cleaned_data, self.ledger.rules
        if "bidder" in data and data["bidder"] is None:
            yield "Choose who won the bid."
        if "partner" in self.fields and "partner" not in self.data:
            yield "Choose the partner, or Nobody if the bidder played alone."
        if any(field.name in self.errors for field in self.totals):
            return
        given = [data[field.name] for field in self.totals]
        blank = [str(field.label) for field in self.totals if data[field.name] is None]
        if len(blank) < len(given):
            is_known = len(blank) == 1 and self.blank_gets_the_rest and not self._says_nobody
            if blank and not is_known and sum(filter(None, given)) < rules.hand_points:
                yield f"Give a total for {listed(blank)} too, even if it is 0."
        elif not any(field.name in self.data for field in self.points):
            yield "Say who took the points."
        elif "save" in self.data:  # the page's button: a script may leave out what nobody took
            rows = [point_name(rules, p) for p in rules.points if p.name not in self.data]
            if rows:
                yield f"Say who took {listed(rows)}.{self._how_to_say_nobody()}"

    @property
    def _says_nobody(self) -> bool:
        rules = self.ledger.rules
        return any(self.data.get(p.name) == "" and can_be_missing(rules, p) for p in rules.points)

    def _how_to_say_nobody(self) -> str:
        rules = self.ledger.rules
        labels = {_nobody(rules, p) for p in rules.points if p.name not in self.data} - {"–"}
        return f" If nobody did, choose {listed(sorted(labels), 'or')}." if labels else ""

    def _check(self) -> None:
        """Raises PitchError for a hand that cannot be saved, and words a question on a rare one."""
        if not (self.line or self.errors) and self.ledger.has_had(self.entry()["key"]):
            return  # it was sent twice
        start = self._start()
        if self.errors:
            return
        told = reported_hand(start, self.entry())
        told.check()
        self.asked = _points_told(told)
        is_as_saved = self.line and self.asked == _points_told(self.line.reported)
        if (
            told.is_rare
            and not is_as_saved
            and self.cleaned_data["sure"] not in ("yes", self.asked)
        ):
            self.question = _question(told)

    def _start(self) -> Contract:
        """Gives the state that the hand began from, or raises PitchError if it has no place."""
        if self.line:
            return self.line.reported.contract
        editing.check_is_next(self.ledger, self.cleaned_data.get("number"))
        return self.ledger.upcoming

    def save(self) -> None:
        if self.line:
            editing.correct_hand(self.ledger.pad.id, self.entry())
        else:
            editing.add_hand(self.ledger.pad.id, self.entry(), self.cleaned_data["number"])

    def entry(self) -> Entry:
        data = self.cleaned_data
        entry = Entry(key="", bidder=0, bid=data["bid"], takers={}, totals=[], swept=False)
        if data["bid"] != PASS:
            entry["bidder"], entry["swept"] = data["bidder"], data["swept"]
            entry["takers"] = {
                f.name: data[f.name] for f in self.points if data[f.name] is not None
            }
            if data.get("partner") is not None:
                entry["partner"] = data["partner"]
            self._add_totals(entry)
        if data.get("dealt_by") is not None:
            entry["dealer"] = data["dealt_by"]
        ticket = data["ticket"] or uuid4()
        entry["key"] = self.line.entry["key"] if self.line else digest(ticket, entry)
        return entry

    def _add_totals(self, entry: Entry) -> None:
        given = [self.cleaned_data[field.name] for field in self.totals]
        if given.count(None) == len(given):
            return
        rest = max(0, self.ledger.rules.hand_points - sum(filter(None, given)))
        entry["totals"] = [rest if total is None else total for total in given]
        if given.count(None) == 1 and self.blank_gets_the_rest:
            entry["blank"] = given.index(None)


def place_field(ledger: Ledger, blank: str) -> forms.Field:
    """Makes the field that holds the key of the hand that a new line goes before."""
    hands = [
        (line.entry["key"], f"Before hand {line.number}: {ledger.bid_of(line.reported.contract)}")
        for line in ledger.lines
    ]
    widget = forms.Select(choices=[("", blank), *hands])
    return forms.CharField(label="Where does it go?", required=False, widget=widget)


class ForgottenHandForm(HandForm):
    """Reads a hand that belongs before one that is already on the pad."""

    def __init__(self, ledger: Ledger, data: QueryDict | None) -> None:
        super().__init__(ledger, data)
        self.fields["before"] = place_field(ledger, "Choose its place")

    def _start(self) -> Contract:
        if not self.cleaned_data.get("before"):
            raise PitchError("Choose which hand this one came before.")
        return editing.hand_to_precede(self.ledger, self.cleaned_data["before"]).start

    def save(self) -> None:
        editing.insert_hand(self.ledger.pad.id, self.entry(), self.cleaned_data["before"])


def _points_told(told: ReportedHand) -> str:
    return digest(sorted(told.takers.items()), list(told.totals))


def _question(told: ReportedHand) -> str:
    rules = told.contract.rules
    if not told.totals:
        cards = [point_name(rules, point) for point in told.unmarked if names_a_card(point)]
        return f"Nobody took {listed(cards, 'or')}, which is rare in this game. Is that right?"
    taken = sum(told.totals)
    return (
        f"Those add up to {taken} of {rules.hand_points}, so nobody took "
        f"{counted(rules.hand_points - taken, 'point')}. That is rare in this game. Is it right?"
    )


def _as_typed(line: Line) -> dict[str, Any]:
    entry, contract = line.entry, line.reported.contract
    typed: dict[str, Any] = {"dealt_by": contract.dealer, "bid": contract.bid_name}
    if contract.is_thrown_in:
        return typed
    typed |= {"bidder": entry["bidder"], "swept": entry["swept"], **entry["takers"]}
    typed["partner"] = entry.get("partner", "")
    if not entry["totals"]:
        return typed | {point.name: "" for point in line.reported.unmarked}
    totals = enumerate(entry["totals"])
    return typed | {f"total-{side}": total for side, total in totals if side != entry.get("blank")}
