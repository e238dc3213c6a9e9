"""The one hook by which a game's pages link to lessons and reviews, which `play` cannot name."""

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple, Protocol, cast

from django.conf import settings

from play.engine import Rules, Table

if TYPE_CHECKING:  # `pitch analyze` makes links with no database
    from play.models import SavedGame, Seat, Variant


class Link(NamedTuple):
    label: str
    address: str


class Row(NamedTuple):
    """A link in a list, as `row.html` shows it."""

    title: str
    about: str
    address: str
    aside: str = ""


class ClubList(NamedTuple):
    """The lessons, or the puzzles, that staff have written for one game."""

    noun: str
    in_sight: list[Row]
    folded: list[Row]


class Costs(NamedTuple):
    """What a person's decisions in one hand cost, in points, against Club's in the same places."""

    total: float
    choices: dict[int, tuple[float, bool]]
    """By turn: the cost of each that was not Club's, and whether it is clear of doubt."""


class GameLinks(Protocol):
    def origin(self, saved: "SavedGame") -> Link | None:
        """Links to the page that a practice hand was started from."""

    def review(self, saved: "SavedGame", hand: int | None = None, at: int | None = None) -> str:
        """Gives the address of the whole game's review, or one hand's, perhaps at one turn."""

    def costs(self, seat: "Seat") -> dict[int, Costs | None]:
        """Judges a short game's hands, and gives each by its number, or None if it must wait."""

    def judging(self, saved: "SavedGame") -> str:
        """Gives the address that a hand's summary calls unseen, to have the hand judged."""

    def lesson(self, theme: str, rules: Rules) -> str:
        """Gives the address of the lesson on one of the coach's themes, if there is one."""

    def onward(self, saved: "SavedGame") -> Link | None:
        """Links to what follows a practice hand, if it was dealt as part of something longer."""

    def progress(self, rules: Rules) -> str:
        """Gives the address of the player's progress in games like this one."""

    def has_begun(self, player_id: int) -> bool:
        """Whether the player has done a step of any lesson, or answered a check."""

    def guide(self, rules: Rules) -> str:
        """Gives the address of the bidding guide for these rules."""

    def start(self, key: str) -> str:
        """Gives the address at which a newcomer starts to learn these rules."""

    def what_changes(self, old_key: str, new_key: str) -> str: ...

    def analyze(self, auction: Table) -> str:
        """Gives the address for entering a hand, with its rules, dealer, score and bids."""

    def tonight(self, key: str) -> str:
        """Gives the address of the page that a player takes to a real table."""

    def club_lists(self, player_id: int | None, variant: "Variant") -> list[ClubList]:
        """Lists what staff have published for this game, with how far the player is in each."""

    def reading(self, key: str) -> list[Link]:
        """Links to what a game's player may read next, after its rules."""

    def beside_new_game(self) -> list[Link]: ...


def game_links() -> GameLinks:
    """Imports the module that the GAME_LINKS setting names."""
    return cast(GameLinks, import_module(settings.GAME_LINKS))
