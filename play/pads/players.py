"""The forms that say who is playing on a pad, and where they sit."""

from typing import Any, NamedTuple
from uuid import uuid4

from django import forms
from django.http import QueryDict

from play.engine import Rules
from play.engine.options import COMPASS
from play.pads.ledger import Ledger
from play.web.fields import NameField
from play.wording.english import listed, signed


class PlayersForm(forms.Form):
    """Asks for the players' names and the dealer. A player with no name goes by their seat's."""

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
        """Pairs each name's box with the button that makes that player the dealer."""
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


class Reading(NamedTuple):
    """One thing that the keeper may mean by moving names."""

    value: str
    label: str
    totals: str
    """The score as it would then stand."""


class SeatsForm(PlayersForm):
    """Renames or reseats the players of a pad that has begun.

    A new name in a seat is the same player. A name that has moved may be a player who has changed
    seats, or a correction, so the keeper is asked which.
    """

    points = forms.CharField(required=False)
    """The value of a `Reading`."""

    def __init__(self, ledger: Ledger, data: QueryDict | None) -> None:
        self.ledger, self.before = ledger, [ledger.pad.names[n] for n in ledger.seating]
        initial = {f"name-{seat}": name for seat, name in enumerate(self.before)}
        dealer = ledger.seating.index(ledger.upcoming.dealer)
        super().__init__(ledger.rules, data, initial=initial | {"dealer": dealer})

    def _followed(self) -> list[int]:
        """Works out the seating if each player is where their name now is.

        A player who has been renamed stays in place if they can.
        """
        now, was = self.cleaned_data["names"], self.ledger.seating
        numbers = {name.casefold(): n for name, n in zip(self.before, was, strict=True)}
        known = [numbers.get(name.casefold()) for name in now]
        for seat, player in enumerate(was):
            if known[seat] is None and player not in known:
                known[seat] = player
        others = (player for player in was if player not in known)
        return [next(others) if player is None else player for player in known]

    @property
    def keeps_partners(self) -> bool:
        sides = [self.rules.column_of(player) for player in self._followed()]
        return all(side == sides[self.rules.column_of(seat)] for seat, side in enumerate(sides))

    def _seatings(self) -> dict[str, list[int]]:
        """Gives the seating under each reading that the score allows."""
        follow = {"follow": self._followed()} if self.keeps_partners else {}
        return follow | {"stay": self.ledger.seating}

    @property
    def seating(self) -> list[int] | None:
        """Gives each seat's player, or None until the keeper has said what moving names means."""
        pad = self.ledger.pad
        if not (pad.entries or pad.removals) or self._followed() == self.ledger.seating:
            return self.ledger.seating
        return self._seatings().get(self.cleaned_data["points"])

    @property
    def readings(self) -> list[Reading]:
        """Lists what the keeper may mean by moving names.

        It is empty if there is nothing to ask.
        """
        if not self.is_valid() or self.seating is not None:
            return []
        labels = {"follow": "They keep their own points", "stay": "The points stay with the seats"}
        return [
            Reading(value, labels[value], listed(self._totals(seating)))
            for value, seating in self._seatings().items()
        ]

    def _totals(self, seating: list[int]) -> list[str]:
        names, count = self.cleaned_data["names"], self.rules.columns
        scores = [self.ledger.upcoming.scores[self.rules.column_of(n)] for n in seating]
        return [f"{' & '.join(names[n::count])} {signed(scores[n])}" for n in range(count)]
