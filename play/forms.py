from typing import Any
from uuid import UUID, uuid4, uuid5

from django import forms

from play.engine import Hand
from play.engine.notation import tidy
from play.engine.rules import MAX_TARGET
from play.games import practice_hand
from play.models import Variant

DEFAULT_VARIANT = "classic"
SEATS = {"1": "First", "2": "Second", "3": "Third", "dealer": "Dealer"}


class ScoreField(forms.IntegerField):
    def __init__(self, label: str) -> None:
        super().__init__(
            label=label, required=False, initial=0, min_value=-MAX_TARGET, max_value=MAX_TARGET
        )

    def to_python(self, value: Any) -> int:
        return super().to_python(tidy(value or "")) or 0


class NewGameForm(forms.Form):
    """Every field may be left out: the defaults start a whole game of classic."""

    rules = forms.ModelChoiceField(
        Variant.objects.all(),
        to_field_name="slug",
        required=False,
        initial=DEFAULT_VARIANT,
        error_messages={
            "invalid_choice": "Those rules are not on this site. Choose from the list."
        },
    )
    mode = forms.ChoiceField(
        choices={"game": "A whole game", "practice": "One practice hand"},
        required=False,
        initial="game",
        widget=forms.RadioSelect,
    )
    seat = forms.ChoiceField(choices=SEATS, required=False, initial="1", widget=forms.RadioSelect)
    us = ScoreField("Your score")
    them = ScoreField("Their score")
    third = ScoreField("Third player")
    fourth = ScoreField("Fourth player")
    ticket = forms.UUIDField(required=False, initial=uuid4, widget=forms.HiddenInput)

    def clean_rules(self) -> Variant:
        variant: Variant | None = self.cleaned_data["rules"]
        return variant or Variant.objects.get(slug=DEFAULT_VARIANT)

    def clean(self) -> None:
        super().clean()
        data = self.cleaned_data
        if "rules" in data and data.get("mode") == "practice" and data.get("seat") in SEATS:
            players = data["rules"].rules.players
            if data["seat"] != "dealer" and int(data["seat"]) > players:
                self.add_error("seat", f"These rules seat only {players} players.")

    def game_id(self, player_id: int) -> UUID:
        """The same form sent twice, as by a double click, names the same game."""
        data = self.cleaned_data
        return uuid5(data["ticket"] or uuid4(), f"{player_id} {sorted(data.items())}")

    def practice_hand(self) -> Hand | None:
        data = self.cleaned_data
        if data["mode"] != "practice":
            return None
        rules = data["rules"].rules
        turn = rules.players if data["seat"] == "dealer" else int(data["seat"] or 1)
        return practice_hand(rules, turn, [data[f] for f in ("us", "them", "third", "fourth")])
