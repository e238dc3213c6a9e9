"""The auction of a score pad's hand, which any of its players may ask the coach about."""

from dataclasses import dataclass

from django.urls import reverse

from play.engine import SeatView
from play.wording.seats import seat_name


@dataclass(frozen=True)
class PadAuction:
    key: str
    view: SeatView
    """South's view before the first bid."""
    bids: tuple[str, ...]
    """One for each player, from the dealer's left. All but one are passes."""

    @classmethod
    def read(cls, key: str, view: SeatView, text: str) -> "PadAuction | None":
        """Reads the bids in an address, if they are such as a pad gives."""
        bids, players = tuple(text.split()), view.table.rules.players
        is_from_a_pad = len(bids) == players and bids.count("pass") == players - 1
        return cls(key, view, bids) if is_from_a_pad else None

    @property
    def _winning_bid(self) -> tuple[int, str]:
        table, rules = self.view.table, self.view.table.rules
        calls = zip(rules.seats_from(rules.left_of(table.dealer)), self.bids, strict=True)
        return next((seat, bid) for seat, bid in calls if bid != "pass")

    @property
    def summary(self) -> str:
        bidder, bid = self._winning_bid
        return f"{seat_name(self.view, bidder)} bid {bid}."

    @property
    def other_seats(self) -> list[tuple[str, str]]:
        """Labels each seat but South's, with the address that enters the hand from there."""
        seats = self.view.table.rules.seats_from(self._winning_bid[0])
        return [
            (_place(steps, len(seats)), self._address_from(seat))
            for steps, seat in enumerate(seats)
            if seat != self.view.seat
        ]

    def _address_from(self, seat: int) -> str:
        """Gives the address of this hand, with the table turned so that this seat is South."""
        table, rules = self.view.table, self.view.table.rules
        turned = list(rules.seats_from((seat - self.view.seat) % rules.players))
        query = {"rules": self.key, "dealer": rules.seat_names[turned.index(table.dealer)]}
        for column, player in enumerate(turned[: rules.columns]):
            query[f"total-{column}"] = str(table.scores[rules.column_of(player)])
        return reverse("analyze", query=query | {"bids": " ".join(self.bids)})


def _place(steps: int, players: int) -> str:
    """Says where someone sat who was so many seats to the bidder's left."""
    if steps == 0:
        return "I was the bidder"
    if steps * 2 == players:
        return "I sat across from the bidder"
    side, seats = ("left", steps) if steps * 2 < players else ("right", players - steps)
    return f"I sat {'on' if seats == 1 else f'{seats} seats to'} the bidder's {side}"
