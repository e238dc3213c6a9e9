"""What just happened and what is wanted, in a sentence."""

from play.engine import PASS, Phase, SeatView
from play.engine.legality import dealer_may_match
from play.table.names import seat_does


def last_move(view: SeatView) -> str:
    table = view.table
    if table.plays:
        trick = table.tricks_begun[-1]
        seat, card = trick.plays[-1]
        said = f"{seat_does(view, seat, 'play' if trick.plays[1:] else 'lead')} the {card}."
        if len(table.plays) == 1 and table.rules.trump_by == "lead":
            said += f" {card.suit.plural.capitalize()} are trump."
        return said if table.trick else f"{said} {trick_taken(view)}"
    if table.trump:
        return f"{seat_does(view, table.bidder, 'name')} {table.trump.plural} as trump."
    if not table.bids:
        return f"{seat_does(view, table.dealer, 'deal')}."
    seat, bid = list(table.bids_by_seat.items())[-1]
    if bid == PASS:
        return f"{seat_does(view, seat, 'pass')}."
    matched = bid in table.bids[:-1]
    taken = ", taking it as dealer" if matched else ""
    return f"{seat_does(view, seat, 'bid')} {table.rules.bid_name(bid)}{taken}."


def trick_taken(view: SeatView) -> str:
    return f"{seat_does(view, view.table.tricks[-1].winner, 'take')} the trick."


def prompt(view: SeatView) -> str:
    table = view.table
    if not view.is_my_turn:
        return ""
    if table.phase is Phase.AUCTION:
        if PASS not in view.legal_moves:
            return "Everyone passed. As dealer, you must bid."
        if table.bid and view.seat == table.dealer and dealer_may_match(table):
            return f"Your bid. As dealer, you may take it at {table.rules.bid_name(table.bid)}."
        return "Your bid."
    if table.phase is Phase.TRUMP:
        return "You won the bid. Name trump."
    if table.trick:
        return f"Your turn. {table.trick.led.plural.capitalize()} were led."
    if table.trump is None:
        return "Your lead. Its suit becomes trump."
    if not table.tricks and table.rules.first_lead == "trump":
        return "Your lead. Start with a trump."
    return "Your lead."
