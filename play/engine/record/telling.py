"""One seat's account of the exchange, set beside the play and the lines that they came from."""

from dataclasses import dataclass
from functools import cached_property

from play.engine.cards import Card, Cards
from play.engine.errors import RecordError
from play.engine.exchange import Exchange
from play.engine.record.account import AGAIN, DISCARDS, DRAWS, TAKES, Account, Pile, label
from play.engine.record.fields import Fields, line_of
from play.engine.record.tricks import Written
from play.engine.rules import Rules
from play.engine.table import Table


@dataclass(frozen=True)
class Telling:
    account: Account
    exchange: Exchange
    """As it stood when trump was named."""
    played: Table
    """The table where the record stops, with nothing of the exchange on it."""
    fields: Fields
    tricks: list[Written]

    @property
    def rules(self) -> Rules:
        return self.played.rules

    @property
    def seat(self) -> int:
        return self.account.seat

    @property
    def others(self) -> list[int]:
        return list(self.rules.seats_from(self.seat)[1:])

    @property
    def robber(self) -> int | None:
        return None if self.rules.stock == "aside" else self.exchange.robber

    def name(self, seat: int) -> str:
        return self.rules.seat_names[seat]

    def may_draw(self, seat: int) -> bool:
        return self.rules.discard != "excess" and seat in self.exchange.discarders

    def excess(self, seat: int) -> int:
        """Counts the cards that a seat was given beyond a full hand, with any kitty."""
        kitty = self.rules.kitty if seat == self.played.bidder else 0
        return self.rules.deal + kitty - self.rules.hand_size

    def last_discards(self, seat: int) -> str:
        """Names the pile for a seat's discards after it has taken the rest of the deck."""
        return AGAIN if seat in self.exchange.discarders else DISCARDS

    def pile(self, seat: int, act: str) -> Pile | None:
        return self.account.piles.get((seat, act))

    def fault(self, seat: int, act: str, cause: str) -> RecordError:
        """Makes an error that blames a seat's line, or else the nearest that the record has."""
        names = (label(self.rules, seat, act).lower(), "play", "trump")
        name = next((name for name in names if name in self.fields), "bids")
        return RecordError(line_of(self.fields, name), cause)

    def line_playing(self, card: Card) -> int:
        return next(trick.line for trick in self.tricks if card in trick.moves)

    @cached_property
    def named(self) -> set[Card]:
        """Every card that the record places: in the seat's own hand, a discard or a trick."""
        account = self.account
        discards = (c for s in self.others for c in account.cards(s, DISCARDS, AGAIN))
        plays = (play.card for play in self.played.plays)
        return {*self.picked_up, *self.unexplained, *discards, *plays, *self.played.replaced}

    @property
    def picked_up(self) -> Cards:
        """The cards that the seat is said to have been given."""
        kitty = self.account.kitty if self.seat == self.played.bidder else ()
        return (*self.account.dealt, *kitty, *self.account.cards(self.seat, DRAWS, TAKES))

    @cached_property
    def unexplained(self) -> Cards:
        """The cards that the seat discards or plays, and is not said to have been given."""
        used = (
            *self.account.cards(self.seat, DISCARDS, AGAIN),
            *self.played.cards_played(self.seat),
        )
        return tuple(card for card in dict.fromkeys(used) if card not in self.picked_up)

    def recycled(self) -> list[tuple[Card, int]]:
        """Lists the plain discards that came back in the draw, each with the line that shows it.

        Raises RecordError for any other card that is in two places.
        """
        account, own = self.account, self.seat
        thrown = {
            card: seat
            for seat in self.exchange.discarders
            for card in account.cards(seat, DISCARDS)
            if not self.played.is_trump(card)
        }
        places = dict.fromkeys(self.played.replaced, "the hand that was shown")
        places |= dict.fromkeys(account.dealt, f"{self.name(own)}'s hand")
        places |= dict.fromkeys(account.kitty if own == self.played.bidder else (), "the kitty")
        piles = [(seat, act) for act in (DISCARDS, AGAIN) for seat in self.others]
        found = []
        for seat, act in (*piles, (own, DRAWS), (own, TAKES)):
            place = f'"{label(self.rules, seat, act)}"'
            for card in account.cards(seat, act):
                if act == DRAWS and thrown.pop(card, None) is not None:
                    found.append((card, line_of(self.fields, place.strip('"').lower())))
                elif card in places:
                    raise self.fault(seat, act, f"The {card} is also in {places[card]}.")
                places[card] = place
        for act in (DISCARDS, AGAIN):
            place = f'"{label(self.rules, own, act)}"'
            places |= dict.fromkeys(account.cards(own, act), place)
        for seat, card in self.played.plays:
            if seat == own and (card in self.picked_up or card not in places):
                continue
            if thrown.pop(card, None) is not None:
                found.append((card, self.line_playing(card)))
            elif card in places:
                cause = f"{self.name(seat)} plays the {card}, but it is in {places[card]}."
                raise RecordError(self.line_playing(card), cause)
        return found
