"""Questions on how to behave with real cards, which no rule of the engine decides."""

from play.engine import SeatView
from play.wording.english import spelled
from play.wording.seats import seat_name
from tutorial.exercises.base import Judgment, Options


def cutter(view: SeatView) -> Options:
    rules, dealer = view.table.rules, view.table.dealer
    right = rules.left_of(dealer, -1)

    def reason(seat: int) -> str:
        if seat == dealer:
            return "The dealer has just shuffled, so someone else cuts."
        sits = "sits" if seat == right else "does not sit"
        return f"{seat_name(view, seat)} {sits} next to the dealer on the right."

    seats = rules.seats_from(view.seat)
    return {seat_name(view, seat): Judgment(seat == right, reason(seat)) for seat in seats}


def what_to_say(view: SeatView) -> Options:
    bid = spelled(view.legal_bids[0]).capitalize()
    return {
        f"“{bid} hearts”": Judgment(False, "That tells everyone your suit."),
        f"“{bid}”": Judgment(True, "The number is all that anyone needs."),
        f"“{bid}, maybe more”": Judgment(False, "That tells the others how good your cards are."),
    }


def higher_joker(view: SeatView) -> Options:
    tie = view.table.rules.joker_tie
    if tie == "ranked":
        return {
            "It is the colorful one": Judgment(False, "It often is, but not at every table."),
            "Ask before the deal": Judgment(True, "Only this table knows its own custom."),
            "Ask when I hold one": Judgment(False, "That would tell everyone that you have one."),
        }
    rule = f"Under your rules, the one that is played {tie} is the higher."
    return {
        "The first played": Judgment(tie == "first", rule),
        "The last played": Judgment(tie == "last", rule),
        "The colorful one": Judgment(False, "Under your rules, their looks make no difference."),
    }


def where_low_goes(view: SeatView) -> Options:
    return {
        "In their pile": Judgment(False, "There it might be counted for them."),
        "In front of me": Judgment(True, "Everyone can see that it was played, and whose it is."),
        "Back in my hand": Judgment(False, "It has been played, and you might play it twice."),
    }


def where_tricks_go(view: SeatView) -> Options:
    return {
        "Into my hand": Judgment(False, "They have been played, and are never played again."),
        "Under the deck": Judgment(False, "Then nobody could count the points in them."),
        "Face down in a pile": Judgment(True, "They are turned up and counted after the hand."),
    }


def may_say(view: SeatView) -> Options:
    return {
        "“No trumps here”": Judgment(False, "That tells the table what you hold."),
        "“Play a trump!”": Judgment(False, "That tells another player what you want."),
        "“What is trump?”": Judgment(True, "Everyone knows it already, so anyone may ask."),
    }
