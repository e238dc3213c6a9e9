"""The things that can score in a hand."""

from functools import cache
from typing import NamedTuple

from play.engine.cards import ACE, JACK, JOKERS, RANK_FACES, RANK_NAMES, Card, Suit

OFF_RANKS = {"A": ACE, "J": JACK, "5": 5, "3": 3}
RANKS = {face: rank for rank, face in reversed(RANK_FACES.items())}
POINT_TITLES = {
    "high": "High",
    "low": "Low",
    "game": "Game",
    **{face: RANK_NAMES[rank].capitalize() for face, rank in RANKS.items()},
    **{f"off{face}": f"Off-{RANK_NAMES[rank]}" for face, rank in OFF_RANKS.items()},
    **{joker.code: joker.name.capitalize() for joker in JOKERS},
}
MAX_VALUE = 20


class Point(NamedTuple):
    """Something that scores. It goes to the side that wins its card, or else to its holder."""

    name: str
    value: int = 1
    to_holder: bool = False

    @property
    def title(self) -> str:
        return POINT_TITLES[self.name]

    @cache  # noqa: B019 (there are only so many points)
    def card(self, trump: Suit) -> Card | None:
        """The card that the point names. High, Low and Game name none."""
        if self.name in RANKS:
            return Card(RANKS[self.name], trump)
        if self.name.startswith("off"):
            return Card(OFF_RANKS[self.name.removeprefix("off")], trump.sister)
        return next((joker for joker in JOKERS if joker.code == self.name), None)

    def __str__(self) -> str:
        value = f":{self.value}" if self.value != 1 else ""
        return self.name + value + ("/h" if self.to_holder else "")
