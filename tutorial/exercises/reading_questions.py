"""Questions on where the trumps are. The facts and the coach's deductions answer them."""

from play.bots.search.lineup import CLUBS
from play.coach.claims.deductions import LikelyHolds
from play.coach.knowledge import DEALS, LIKELY, chance_of_any
from play.engine import Card, Play, SeatView
from play.engine.cards import Cards, PlainJoker
from play.facts import Facts
from play.wording.cards import the
from play.wording.english import sentence
from play.wording.seats import seat_name
from tutorial.exercises.base import ContentError, Judgment, Options
from tutorial.exercises.seat_questions import out_of_trumps

TOP_TRUMPS = 6
"""How many trumps a player keeps track of by name."""
SHARES = {DEALS: LIKELY, 5 * DEALS: 0.85}
"""By each sample's size, the share of its deals that must place a card.

A search of many cards finds some that look likely by luck, so a second sample asks for more.
"""
NOBODY = "Nobody"


def top_trumps(view: SeatView) -> Cards:
    """Lists the best trumps that are not in the seat's hand, whether played or not."""
    return tuple(card for card in view.table.trumps if card not in view.cards)[:TOP_TRUMPS]


def highest_out(view: SeatView) -> Options:
    """Asks for the highest trump that another seat may hold."""
    table, offered, top = view.table, top_trumps(view), Facts(view).highest_trump_out
    if top is None or top not in offered:
        raise ContentError("One of the top trumps must still be out.")
    gone = offered[: offered.index(top)]

    def judge(card: Card) -> Judgment:
        if card == top:
            fallen = f"{sentence(the(gone))} {'have' if gone[1:] else 'has'} gone. " if gone else ""
            return Judgment(True, f"{fallen}No trump above the {top} is still out.")
        for number, trick in enumerate(table.tricks_begun, 1):
            for seat in (seat for seat, played in trick.plays if played == card):
                who = seat_name(view, seat)
                return Judgment(False, f"{who} played the {card} to trick {number}.")
        if card in table.out_of_play:
            return Judgment(False, f"The {card} went face up before the play.")
        return Judgment(False, f"A trump that beats the {card} is still out.")

    options = {sentence(str(card)): judge(card) for card in offered}
    return options | {sentence(str(top)): judge(top)}  # two jokers may share a name


def shown_out(view: SeatView) -> Options:
    """Asks who has shown that they have no trump, where it may be that nobody has."""
    if Facts(view).out_of_trumps:
        nobody = Judgment(False, "Somebody had no trump to play when one was called for.")
    else:
        nobody = Judgment(True, "Nobody has failed to play a trump when one was called for.")
    return out_of_trumps(view) | {NOBODY: nobody}


def likely_place(view: SeatView) -> Play | None:
    """Finds the best trump that the coach places in one seat, though it could be elsewhere."""
    facts = Facts(view)
    for card in facts.trumps_out[:TOP_TRUMPS]:
        seats = [seat for seat in facts.others if card in facts.may_hold[seat]]
        if (seats[1:] or not facts.is_every_trump_dealt) and not isinstance(card, PlainJoker):
            for seat in seats:
                if all(chance_of_any(view, CLUBS, seat, (card,), n) >= SHARES[n] for n in SHARES):
                    return Play(seat, card)
    return None


def likely_holder(view: SeatView) -> Options:
    """Asks who probably holds the card that `likely_place` finds."""
    if (place := likely_place(view)) is None:
        raise ContentError("Nothing points to where a trump is.")
    facts, card = Facts(view), place.card

    def judge(seat: int) -> Judgment:
        name = seat_name(view, seat)
        if seat == place.seat:
            return Judgment(True, LikelyHolds(facts, seat, card).words())
        if card not in facts.may_hold[seat]:
            return Judgment(False, f"{name}'s play shows that the {card} is not there.")
        return Judgment(False, f"{name} may have it, but the bids and the play point elsewhere.")

    options = {seat_name(view, seat): judge(seat) for seat in facts.others}
    if not facts.is_every_trump_dealt:
        options[NOBODY] = Judgment(False, "It may be in no hand, but something points to a player.")
    return options
