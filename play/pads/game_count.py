"""Help with counting Game: how many of each card that counts a side has won."""

from django import forms
from django.http import QueryDict

from play.engine import SUITS
from play.engine.cards import CARD_POINTS, RANK_FACES
from play.pads.ledger import Ledger
from play.web.fields import WholeNumberField
from play.wording.english import listed
from play.wording.outcomes import JOKER_TAKES_GAME


class GameCountForm(forms.Form):
    counted = forms.CharField(required=False)
    """The `cards` for which Game was last marked."""

    def __init__(self, ledger: Ledger, data: QueryDict | None) -> None:
        super().__init__(data, auto_id=False)
        self.ledger = ledger
        ranks = sorted(
            {card.rank for card in ledger.rules.deck if card.points}, key=CARD_POINTS.__getitem__
        )
        self.values = {RANK_FACES[rank]: CARD_POINTS[rank] for rank in reversed(ranks)}
        for side, name in enumerate(ledger.sides):
            for face in self.values:
                field = WholeNumberField(required=False, min_value=0, max_value=len(SUITS))
                field.widget.attrs["aria-label"] = f"{name}: how many of the {face}"
                self.fields[f"count-{side}-{face}"] = field

    def rows(self) -> list[tuple[str, list[forms.BoundField]]]:
        sides = enumerate(self.ledger.sides)
        return [(name, [self[f"count-{n}-{face}"] for face in self.values]) for n, name in sides]

    @property
    def cards(self) -> str:
        """Joins what is typed in the boxes into one text, which is empty if they all are."""
        typed = [self.data.get(field.name, "") for _, row in self.rows() for field in row]
        return ",".join(typed) if any(typed) else ""

    @property
    def is_asked(self) -> bool:
        """Whether to count. Typed cards are counted before a hand is saved, whatever is pressed."""
        is_new = self.cards not in ("", self.data.get("counted"))
        return is_new or "count" in self.data

    def _won(self, side: int, face: str) -> int:
        return self.cleaned_data.get(f"count-{side}-{face}") or 0

    def clean(self) -> None:
        super().clean()
        if not self.cards:
            raise forms.ValidationError("Type how many of each card they won.")
        for face in self.values:
            won = sum(self._won(side, face) for side in range(len(self.ledger.sides)))
            if won > len(SUITS) or any(name.endswith(f"-{face}") for name in self.errors):
                raise forms.ValidationError(f"The deck has four of the {face}. Count them again.")

    @property
    def _counts(self) -> list[int]:
        sides = range(len(self.ledger.sides))
        return [
            sum(self._won(n, face) * value for face, value in self.values.items()) for n in sides
        ]

    @property
    def taker(self) -> int | None:
        counts = self._counts
        return counts.index(max(counts)) if counts.count(max(counts)) == 1 else None

    def with_game_marked(self, hand: QueryDict) -> QueryDict:
        """Copies a hand's answers, with Game marked as it was counted.

        A tie that a joker breaks leaves Game unanswered.
        """
        marked = hand.copy()
        marked["game"] = "" if self.taker is None else str(self.taker)
        if self.taker is None and self.ledger.rules.game_tie == "joker":
            del marked["game"]
        return marked

    @property
    def verdict(self) -> str:
        names = self.ledger.sides
        counts = listed(f"{name} {n}" for name, n in zip(names, self._counts, strict=True))
        if self.taker is not None:
            return f"{counts}. Game is marked for {names[self.taker]}."
        is_broken = self.ledger.rules.game_tie == "joker"
        return (
            f"{counts}. {JOKER_TAKES_GAME if is_broken else 'It is a tie, so nobody takes Game'}."
        )
