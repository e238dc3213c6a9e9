"""The forms that start a game or a set of deals, and that join one."""

from datetime import date
from typing import Any
from uuid import UUID, uuid4

from django import forms
from django.http import Http404

from play.bots import Level
from play.engine import PitchError, Rules
from play.engine.playability import MAX_TARGET
from play.engine.standings import has_been_won
from play.games.practice import Practice
from play.games.starting import ticket_id
from play.models import LEVELS, DealSet, Variant
from play.variants.lookup import find_variant
from play.web.fields import NameField, WholeNumberField
from play.wording.seats import is_reserved

ORDINALS = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth")
SEATS = {str(turn): word for turn, word in enumerate(ORDINALS[:-1], 1)} | {"dealer": "Dealer"}
TOTALS = {"us": "Your score", "them": "Their score"}
TOTALS |= {word.lower(): f"{word} player" for word in ORDINALS[2:]}
FRIENDS = {0: "None"} | {count: str(count) for count in range(1, len(ORDINALS))}
HOST = "Host"


class SeatNameField(NameField):
    def validate(self, value: str) -> None:
        super().validate(value)
        if is_reserved(value):
            raise forms.ValidationError(
                f"The table uses “{value}” for something else. Add an initial."
            )


class JoinForm(forms.Form):
    name = SeatNameField(label="Your name")
    coached = forms.BooleanField(label="Coach me: stop me before a costly mistake", required=False)

    def __init__(self, *args: Any, allows_hints: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not allows_hints:
            del self.fields["coached"]


class DailyForm(forms.Form):
    """The form on the day's deals, which says what day its page was showing."""

    shown = forms.DateField()

    def day(self, today: date) -> date:
        return self.cleaned_data["shown"] if self.is_valid() else today


class NewSetForm(forms.Form):
    title = NameField(label="A name for the set", help_text="You may leave it out.", required=False)
    ticket = forms.UUIDField(required=False, initial=uuid4, widget=forms.HiddenInput)

    def set_id(self, maker_id: int, variant: Variant) -> UUID:
        data = self.cleaned_data
        return ticket_id(maker_id, data["ticket"], variant.slug, data["title"])


class StartSetForm(forms.Form):
    """The form that starts a set. The day's deals have no table of results, and ask no name."""

    name = SeatNameField(label="Your name", help_text="The others see it beside your results.")

    def __init__(self, *args: Any, deal_set: DealSet, player_id: int | None) -> None:
        super().__init__(*args)
        self.others = deal_set.seats.exclude(player=player_id)
        if deal_set.is_daily:
            del self.fields["name"]

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        # A database may know the cases of ASCII letters alone.
        if name.casefold() in map(str.casefold, self.others.values_list("name", flat=True)):
            raise forms.ValidationError(
                f"Someone called {name} has begun this set. If that was you, go on in the browser "
                "that you used then. If not, add an initial."
            )
        return name


class NewGameForm(forms.Form):
    """The form that starts a game. Only `rules` is needed: the defaults start a whole game."""

    rules = forms.CharField(strip=True)
    mode = forms.ChoiceField(
        choices={"game": "A whole game", "practice": "One practice hand"},
        required=False,
        initial="game",
        widget=forms.RadioSelect,
    )
    seat = forms.ChoiceField(choices=SEATS, required=False, initial="1", widget=forms.RadioSelect)
    coached = forms.BooleanField(required=False)
    friends = forms.TypedChoiceField(
        choices=FRIENDS,
        coerce=int,
        empty_value=None,
        required=False,
        initial=0,
        widget=forms.RadioSelect,
    )
    name = SeatNameField(label="Your name", required=False)
    hints = forms.BooleanField(required=False, initial=True)
    real_cards = forms.ChoiceField(
        choices={"yes": "Yes", "no": "No"}, required=False, widget=forms.HiddenInput
    )
    ticket = forms.UUIDField(required=False, initial=uuid4, widget=forms.HiddenInput)

    def __init__(
        self, *args: Any, with_drafts: bool, usual_levels: dict[str, Level], **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self.with_drafts, self.usual_levels = with_drafts, usual_levels
        for name, level in usual_levels.items():
            self.fields[name] = forms.ChoiceField(
                label=name.title(),
                choices=LEVELS,
                required=False,
                initial=level,
                widget=forms.RadioSelect,
            )
        for name, label in TOTALS.items():
            self.fields[name] = WholeNumberField(
                label=label, required=False, initial=0, min_value=-MAX_TARGET, max_value=MAX_TARGET
            )

    def totals(self) -> list[forms.BoundField]:
        return [self[name] for name in TOTALS]

    def level_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.usual_levels]

    def levels(self) -> dict[str, Level]:
        usual = self.usual_levels.items()
        return {name: Level(self.cleaned_data[name] or level) for name, level in usual}

    def settings(self) -> dict[str, Any]:
        data = self.cleaned_data
        settings = {"is_coached": data["coached"], **self.levels()}
        settings["real_cards"] = data["real_cards"] == "yes"
        if data["friends"]:
            settings |= {"friends": data["friends"], "name": data["name"] or HOST}
            settings["allows_hints"] = data["hints"]
        return settings

    def clean_rules(self) -> Variant:
        try:
            return find_variant(self.cleaned_data["rules"], self.with_drafts)
        except (Http404, PitchError):
            raise forms.ValidationError("Those rules are not on this site.") from None

    def clean(self) -> None:
        super().clean()
        data = self.cleaned_data
        if "rules" not in data:
            return
        rules = data["rules"].rules
        if (data.get("friends") or 0) >= rules.players:
            self.add_error("friends", f"These rules seat only {rules.players} players.")
        elif data.get("friends") and data.get("mode") == "practice":
            self.add_error("friends", "A practice hand is for you alone. Choose a whole game.")
        elif data.get("mode") == "practice":
            self._check_practice(rules)

    def _check_practice(self, rules: Rules) -> None:
        data, seat = self.cleaned_data, self.cleaned_data.get("seat", "")
        if seat.isdecimal() and int(seat) > rules.players:
            self.add_error("seat", f"These rules seat only {rules.players} players.")
        totals = {name: data.get(name) or 0 for name in list(TOTALS)[: rules.columns]}
        if has_been_won(rules, list(totals.values())):
            highest = max(totals, key=totals.__getitem__)
            self.add_error(highest, f"{totals[highest]} has already won a game to {rules.target}.")

    def game_id(self, player_id: int) -> UUID:
        data = self.cleaned_data | {"rules": self.cleaned_data["rules"].slug}
        return ticket_id(player_id, data["ticket"], sorted(data.items()))

    def practice(self) -> Practice | None:
        data = self.cleaned_data
        if data["mode"] != "practice":
            return None
        rules = data["rules"].rules
        turn = rules.players if data["seat"] == "dealer" else int(data["seat"] or 1)
        return Practice(turn, [data[name] or 0 for name in TOTALS])
