"""Says who made each move of a hand at a shared table, and what those people are called."""

from typing import NamedTuple

from play.coach.turns import Turn
from play.engine import Card
from play.games.own_moves import part_in
from play.models import SavedGame, Seat
from play.models.stored_hand import StoredHand
from play.wording.sides import pair_name

BOT, ANOTHER = "A bot", "Another player"


class Credits(NamedTuple):
    """Whose the moves of a hand were, as a review keeps it. It names nobody."""

    seat: int
    """Where the review's owner sat in this hand."""
    own: list[int]
    """The places of their moves among the hand's, with help or without."""
    peoples: list[int]
    """The places of every person's moves."""
    seats: list[int]
    """The seats that were people's."""

    @classmethod
    def of(cls, seat: Seat, stored: StoredHand) -> "Credits | None":
        if "made" not in stored:
            return None
        made = stored["made"]
        peoples = sorted(place for places in made.values() for place in places)
        return cls(*part_in(made, seat), peoples, [each.number for each in seat.game.people])

    @classmethod
    def read(cls, stored: list[object] | None) -> "Credits | None":
        return cls._make(stored) if stored else None

    def stand_in(self, turn: Turn) -> str:
        """Says who made a move in place of the seat's person. It is empty if nobody did."""
        is_automatic = not (turn.view or isinstance(turn.choice, Card))
        if is_automatic or not turn.before or turn.seat not in self.seats:
            return ""
        place = len(turn.before.moves)
        if place not in self.peoples:
            return BOT
        return ANOTHER if turn.seat == self.seat and place not in self.own else ""


def table_of(game: SavedGame | None, player_id: int | None) -> SavedGame | None:
    """Fetches a shared game for someone who sat at it. Nobody else is told the names."""
    seat = Seat.objects.at(game.pk, player_id) if game and game.is_shared else None
    return seat.game if seat else None


def names_in(table: SavedGame, number: int) -> tuple[str, ...]:
    """Names the seats of a hand after those who played them. They are looked up, and not kept."""
    made = table.hands[number - 1].get("made")
    if made is None:  # from before the moves' makers were kept
        sat = [(seat.number, seat.name) for seat in table.people]
    else:
        parts = ((part_in(made, row), row.name) for row in table.everyone)
        sat = [(seat, name) for (seat, moves), name in parts if moves]
    return tuple(
        "/".join(dict.fromkeys(name for seat, name in sat if seat == place and name)) or compass
        for place, compass in enumerate(table.rules.seat_names)
    )


def named_headline(headline: str, table: SavedGame, number: int) -> str:
    """Puts names into a hand's kept headline, which starts with a seat or a pair by the compass."""
    rules, names = table.rules, names_in(table, number)
    known = dict(zip(rules.seat_names, names, strict=True))
    known |= {
        pair_name(rules, side): pair_name(rules, side, names) for side in range(rules.columns)
    }
    who, _, rest = headline.partition(" ")
    return f"{known[who]} {rest}" if who in known else headline
