"""Questions whose answer is a seat."""

from play.coach.trick_reasons import why_it_loses, why_it_wins
from play.engine import PASS, Phase, SeatView
from play.facts import Facts
from play.wording.english import counted
from play.wording.seats import seat_name
from tutorial.exercises.base import ContentError, Judgment, Options, last_whole_trick


def trick_winner(view: SeatView) -> Options:
    trick = last_whole_trick(view)
    return {
        seat_name(view, seat): Judgment(True, why_it_wins(view, trick))
        if seat == trick.winner
        else Judgment(False, why_it_loses(view, trick, card))
        for seat, card in trick.plays
    }


def bidder(view: SeatView) -> Options:
    table = view.table
    if table.phase is Phase.AUCTION:
        raise ContentError("The bidding must be over.")

    def reason(seat: int, bid: int) -> str:
        who, name = seat_name(view, seat), table.rules.bid_name(bid)
        if bid == PASS:
            return f"{who} passed."
        if bid < table.bid:
            return f"{who} bid {name}, and then someone bid more."
        if table.bids.count(bid) == 1:
            return f"{who} bid {name}, and nobody bid more."
        return f"{who} bid {name}. The dealer matched it, and a dealer's match takes the bid."

    return {
        seat_name(view, seat): Judgment(seat == table.bidder, reason(seat, bid))
        for seat, bid in table.bids_by_seat.items()
    }


def out_of_trumps(view: SeatView) -> Options:
    table, facts = view.table, Facts(view)

    def judge(seat: int) -> Judgment:
        name = seat_name(view, seat)
        if seat not in facts.out_of_trumps:
            return Judgment(False, f"{name} has followed every trump lead, and may hold another.")
        if seat in table.out:
            return Judgment(True, f"{name} has dropped out, with no trump left to play.")
        led = (dict(trick.plays) for trick in table.tricks_begun if trick.led is table.trump)
        for shown in (t[seat] for t in led if seat in t and not table.is_trump(t[seat])):
            return Judgment(True, f"{name} played the {shown} when trumps were led.")
        if facts.unseen_trumps:
            return Judgment(True, f"{name} did not trump where the rules would require it.")
        return Judgment(True, "Every trump has been seen.")

    return {seat_name(view, seat): judge(seat) for seat in facts.others}


def next_leader(view: SeatView) -> Options:
    """Asks who leads next, where only trumps are played and the trick's winner has gone out."""
    table, winner = view.table, last_whole_trick(view).winner

    def reason(seat: int) -> str:
        if seat in table.out:
            return f"{seat_name(view, seat)} has no trump left, and is out."
        if seat == table.turn:
            return f"{seat_name(view, winner)} is out, so the lead passes left to the next player."
        return "The lead goes clockwise, to the first player who is still in."

    seats = table.rules.seats_from(view.seat)
    return {seat_name(view, seat): Judgment(seat == table.turn, reason(seat)) for seat in seats}


def partner(view: SeatView) -> Options:
    """Asks who the bidder's partner is, once the called card has had its turn."""
    table, trick = view.table, last_whole_trick(view)
    if table.called is None or table.tricks[1:]:
        raise ContentError("The position must end with the first trick after a call.")
    options = {
        seat_name(view, seat): Judgment(
            seat == table.partner,
            f"{seat_name(view, seat)} played the {card}, "
            + ("which was called." if card == table.called else f"not the {table.called}."),
        )
        for seat, card in trick.plays[1:]
    }
    is_alone = table.partner is None
    fate = "No other player had it, so the bidder plays alone" if is_alone else "It is in the trick"
    return options | {"Nobody": Judgment(is_alone, f"The {table.called} was called. {fate}.")}


def kept_most(view: SeatView) -> Options:
    """Asks which other player kept the most trumps, leaving out one who takes the deck."""
    table, exchange = view.table, view.table.exchange
    if not (exchange and exchange.is_drawn and table.rules.discard == "non_trumps"):
        raise ContentError("Only trumps may be kept, and the draw must be over.")
    robber = None if table.rules.stock == "aside" else exchange.robber
    seats = [seat for seat in table.rules.seats_from(view.seat)[1:] if seat != robber]
    drawn = {seat: exchange.wanted.get(seat, 0) for seat in seats}
    return {
        seat_name(view, seat): Judgment(
            cards == min(drawn.values()),
            f"{seat_name(view, seat)} drew {counted(cards, 'card')}, "
            f"and so kept {counted(table.rules.hand_size - cards, 'trump')}.",
        )
        for seat, cards in drawn.items()
    }
