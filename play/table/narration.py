"""Says in a sentence what has just happened at the table, and what the player must do."""

from play.engine import PASS, Phase, SeatView, Table
from play.engine.discarding import may_draw
from play.engine.exchange import Exchange
from play.engine.legality import dealer_may_match
from play.table.help import Help
from play.wording.cards import the
from play.wording.english import counted, listed
from play.wording.seats import seat_does, seat_name
from play.wording.sides import does


def last_move(view: SeatView, before: Table | None) -> str:
    """Says what the latest move was. `before` is needed only to tell that a seat has gone out."""
    table = view.table
    if table.plays:
        if before and table.out != before.out:
            said = f"{does(seat_name(view, table.out[-1]), 'are', 'is')} out of trumps."
            return said if table.tricks == before.tricks else f"{said} {_trick_taken(view)}"
        return _card_played(view) + ("" if table.trick else f" {_trick_taken(view)}")
    if table.called:
        return f"{seat_does(view, table.bidder, 'call')} the {table.called}."
    if table.exchange and table.exchange.discards:
        return _exchanged(view, table.exchange)
    if table.trump:
        return f"{seat_does(view, table.bidder, 'name')} {table.trump.plural} as trump."
    if not table.bids:
        return f"{seat_does(view, table.dealer, 'deal')}. {_misdealt(view)}".strip()
    seat, bid = table.bidding[-1]
    if bid == PASS:
        return f"{seat_does(view, seat, 'pass')}."
    taken = ", taking it as dealer" if bid in table.bids[:-1] else ""
    return f"{seat_does(view, seat, 'bid')} {table.rules.bid_name(bid)}{taken}."


def _misdealt(view: SeatView) -> str:
    table = view.table
    if not table.misdeals:
        return ""
    who = listed(seat_name(view, seat) for seat, _ in table.misdeals)
    is_redealt = table.rules.misdeal == "redeal"
    return f"{who} had a worthless hand, " + (
        "so all were dealt again." if is_redealt else "and got new cards."
    )


def _card_played(view: SeatView) -> str:
    table = view.table
    trick = table.tricks_begun[-1]
    seat, card = trick.plays[-1]
    said = f"{seat_does(view, seat, 'play' if trick.plays[1:] else 'lead')} the {card}."
    if len(table.plays) == 1 and table.rules.trump_by == "lead":
        said += f" {card.suit.plural.capitalize()} are trump."
    if card == table.called and seat == table.partner:
        said += " That is the called card."
    return said


def _trick_taken(view: SeatView) -> str:
    return f"{seat_does(view, view.table.tricks[-1].winner, 'take')} the trick."


def _exchanged(view: SeatView, exchange: Exchange) -> str:
    turn = exchange.discards[-1]
    if exchange.draws and exchange.turns_done == len(exchange.discarders):
        said = "The hands are refilled."
    else:
        shown = f", among them the {listed(turn.trumps)}" if turn.trumps else ""
        size = counted(turn.size, "card") if turn.size else "nothing"
        said = f"{seat_does(view, turn.seat, 'discard')} {size}{shown}."
    if exchange.is_drawn and exchange.step:
        said += f" {seat_does(view, exchange.robber, 'take')} the rest of the deck."
    return said


def prompt(view: SeatView, help: Help = Help.ALL) -> str:
    if not view.is_my_turn:
        return ""
    slip = "" if Help.TRUMPS in help else _trumps_thrown(view)
    return f"{slip} {_task(view, help)}".strip()


def _trumps_thrown(view: SeatView) -> str:
    """Tells of a trump that was discarded as if it were a plain card, where the rules allow it."""
    table = view.table
    if table.rules.discard != "any" or table.cards_played(view.seat):
        return ""
    missed = [c for c in view.discarded if table.is_trump(c) and c.suit is not table.trump]
    if not missed:
        return ""
    return f"You threw away {the(missed)}, {'which were trumps' if missed[1:] else 'a trump'}."


def _task(view: SeatView, help: Help) -> str:
    table = view.table
    match table.phase:
        case Phase.AUCTION if view.seat in table.bids_by_seat:
            return _bid_prompt(view)
        case Phase.AUCTION:
            return f"{_misdealt(view)} {_bid_prompt(view)}".strip()
        case Phase.TRUMP if table.rules.trump_by == "name_after_kitty":
            return "The kitty is in your hand. Name trump."
        case Phase.TRUMP:
            return "You won the bid. Name trump."
        case Phase.DISCARD:
            return _discard_prompt(view, are_marked=Help.DISCARDS in help)
        case Phase.CALL:
            own = " The gray ones are your own." if Help.GRAY in help else ""
            return f"Call a trump: its holder is your partner.{own}"
    if table.trick and Help.TRUMPS not in help:  # its suit would tell that an off card is a trump
        return f"Your turn. The {table.trick.cards[0]} was led."
    if table.trick:
        return f"Your turn. {table.trick.led.plural.capitalize()} were led."
    if table.trump is None:
        return "Your lead. Its suit becomes trump."
    if not table.tricks and table.rules.first_lead == "trump":
        return "Your lead. Start with a trump."
    return "Your lead."


def _bid_prompt(view: SeatView) -> str:
    table = view.table
    if PASS not in view.legal_moves:
        least = f" at least {table.least_bid}" if table.least_bid != table.rules.min_bid else ""
        return f"Everyone passed. As dealer, you must bid{least}."
    if table.bid and view.seat == table.dealer and dealer_may_match(table):
        return f"Your bid. As dealer, you may take it at {table.bid_name}."
    if view.seat in table.bids_by_seat:
        return "You have been outbid. Bid again, or pass."
    return "Your bid."


def _discard_prompt(view: SeatView, are_marked: bool) -> str:
    table, size = view.table, view.table.rules.hand_size
    if not may_draw(table):
        takes_deck = table.rules.stock == "dealer" and view.seat == table.dealer
        robbed = "You take the deck. " if takes_deck else ""
        tap = "Tap to change which go." if are_marked else "Tap those that go."
        return f"{robbed}Keep {size} cards. {tap}"
    if table.rules.discard == "non_trumps":
        if are_marked:
            return f"All but trumps must go, and you draw back to {size}."
        return f"Tap all but your trumps. You draw back to {size}."
    tap = "Tap to change which cards go." if are_marked else "Tap the cards that go."
    return f"{tap} You draw back to {size}."
