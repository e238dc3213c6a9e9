"""What a seat knows of the other seats: whose side each is on, and which cards it may hold."""

from dataclasses import replace
from functools import cached_property

from play.engine import Card, SeatView, Suit
from play.engine.cards import Cards


def is_bidding(view: SeatView) -> bool:
    """Whether the seat is on the side that has the bid."""
    return view.is_friend(view.table.bidder)


class SeatFacts:
    """The facts about sides and unseen cards, on which the others stand."""

    def __init__(self, view: SeatView, trump: Suit | None = None) -> None:
        """Takes the view as it is or, given `trump`, as if that suit had been named."""
        self.view = replace(view, table=replace(view.table, trump=trump)) if trump else view
        self.table, self.rules = self.view.table, view.table.rules

    @cached_property
    def others(self) -> tuple[int, ...]:
        """The other seats, clockwise from this one."""
        return tuple(self.rules.seats_from(self.view.seat)[1:])

    @cached_property
    def partners(self) -> tuple[int, ...]:
        """The other seats that are known to be on this side."""
        return tuple(filter(self.view.is_known_friend, self.others))

    @cached_property
    def opponents(self) -> tuple[int, ...]:
        """The seats that are known not to be on this side."""
        return tuple(filter(self.view.is_known_opponent, self.others))

    @cached_property
    def rivals(self) -> tuple[int, ...]:
        """The opponents, and the seats that have yet to show whether they hold a called card."""
        return tuple(seat for seat in self.others if seat not in self.partners)

    @cached_property
    def unseen(self) -> Cards:
        """The cards that are in other hands or out of play."""
        return self.view.unseen

    def unseen_above(self, card: Card) -> Cards:
        """The unseen cards that would beat this one, whoever has them."""
        return tuple(other for other in self.unseen if self.table.beats(other, card))

    @cached_property
    def may_hold(self) -> dict[int, Cards]:
        """The cards that each other seat could hold, given that its plays were legal."""
        table, found = self.table, {}
        for seat in self.others:
            cards = self.view.might_hold(seat)
            # Whoever is called must play that card at once, so a seat that has played lacks it.
            if table.called and seat != table.bidder and table.cards_played(seat):
                cards = tuple(card for card in cards if card != table.called)
            found[seat] = cards
        return found

    @cached_property
    def rivals_may_hold(self) -> dict[int, Cards]:
        """The cards that each rival could hold as an opponent."""
        held = {seat: self.may_hold[seat] for seat in self.rivals}
        if self.table.called and self.view.seat == self.table.bidder:
            called = self.table.called
            return {seat: tuple(c for c in cards if c != called) for seat, cards in held.items()}
        return held

    @cached_property
    def cards_out(self) -> frozenset[Card]:
        """The cards that some other seat may hold."""
        return frozenset[Card]().union(*self.may_hold.values())

    @cached_property
    def rival_cards(self) -> frozenset[Card]:
        """The cards that an opponent may hold."""
        return frozenset[Card]().union(*self.rivals_may_hold.values())

    @cached_property
    def trumps_held(self) -> Cards:
        """This seat's own trumps, the highest first."""
        return self.trumps_held_with(self.table.trump)

    def trumps_held_with(self, trump: Suit | None) -> Cards:
        """The trumps that this seat would hold if that suit were named, the highest first."""
        order = self.rules.trump_power.get(trump, {})
        return tuple(card for card in order if card in self.view.cards)

    @cached_property
    def unseen_trumps(self) -> Cards:
        """The trumps that a player who counts them has yet to see, the highest first."""
        return tuple(card for card in self.table.trumps if card in self.unseen)

    @cached_property
    def trumps_out(self) -> Cards:
        """The unseen trumps that another seat may still hold, the highest first."""
        return tuple(card for card in self.table.trumps if card in self.cards_out)

    @property
    def highest_trump_out(self) -> Card | None:
        """The best trump that another seat may hold, if there is any."""
        return next(iter(self.trumps_out), None)

    @cached_property
    def rival_trumps(self) -> Cards:
        """The trumps that an opponent may hold, the highest first."""
        return tuple(card for card in self.trumps_out if card in self.rival_cards)

    @cached_property
    def is_every_trump_dealt(self) -> bool:
        """Whether each unseen trump is in some hand, because no stock is left lying aside."""
        exchange = self.table.exchange
        if exchange and exchange.is_drawn:
            return sum(exchange.wanted.values()) + exchange.rest >= exchange.stock_size
        return self.table.trump is not None and self.table.stock_size == 0

    def has_none(self, seat: int, suit: Suit) -> bool:
        """Whether another seat is known to have no card of a suit, which may be trump.

        Either its play has shown that, or every card of the suit has been seen.
        """
        return not any(self.table.suit_of(card) is suit for card in self.may_hold[seat])

    @cached_property
    def out_of_trumps(self) -> tuple[int, ...]:
        """The other seats that are known to have no trump."""
        trump = self.table.trump
        return tuple(seat for seat in self.others if trump and self.has_none(seat, trump))

    def is_unbeatable(self, card: Card) -> bool:
        """Whether no trump that an opponent may hold beats the card, now or on a later trick."""
        return not any(self.table.beats(trump, card) for trump in self.rival_trumps)

    def is_stronger(self, card: Card, other: Card) -> bool:
        """Whether the card is the better one to keep: a trump over a plain card, then by rank."""
        table = self.table
        if self.rules.jokers_look_alike and card.is_joker and other.is_joker:
            return False
        ours, theirs = ((table.is_trump(each), table.power(each)) for each in (card, other))
        return ours > theirs
