"""Which moves the rules allow, and why not, in words that a learner can use."""

from play.engine.cards import Card, Cards, Suit
from play.engine.rules import PASS
from play.engine.table import Move, Phase, Table


def refusal(table: Table, held: Cards, move: Move) -> str | None:
    """Why the seat to move, holding `held`, may not make this move. None if it may."""
    match table.phase, move:
        case Phase.AUCTION, int():
            return _bid_refusal(table, move)
        case Phase.AUCTION, _:
            return "The bidding comes first: bid or pass."
        case Phase.TRUMP, Suit():
            if any(card.suit is move for card in held):
                return None
            return (
                f"Trump must be a suit that the bidder holds, and this hand has no {move.plural}."
            )
        case Phase.TRUMP, _:
            return "The bidder must name trump before the first lead."
        case Phase.PLAY, Card():
            return _card_refusal(table, held, move)
        case Phase.PLAY, _:
            return "The bidding is over: play a card."
    return "This hand is over."


def legal_moves(table: Table, held: Cards) -> tuple[Move, ...]:
    if table.phase is Phase.PLAY:
        return playable(table, held)
    candidates: tuple[Move, ...] = (*table.rules.bids, *Suit)
    return tuple(move for move in candidates if refusal(table, held, move) is None)


def playable(table: Table, held: Cards) -> Cards:
    """The cards in `held` that may go on the current trick."""
    if table.trick is None:
        if table.trump and not table.tricks and table.rules.first_lead == "trump":
            return tuple(filter(table.is_trump, held))
        return held
    led, follow = table.trick.led, table.rules.follow
    if follow == "free" and led is not table.trump:
        return held
    following = tuple(card for card in held if card.suit is led)
    if not following:
        return (tuple(filter(table.is_trump, held)) or held) if follow == "must_trump" else held
    if follow == "or_trump":
        return tuple(card for card in held if card.suit is led or table.is_trump(card))
    return following


def dealer_may_match(table: Table) -> bool:
    is_top = table.bid == table.rules.top_bid
    allowed = {"always": True, "never": False, "below_top": not is_top, "top_only": is_top}
    return allowed[table.rules.dealer_match]


def _bid_refusal(table: Table, bid: int) -> str | None:
    rules, is_dealer = table.rules, table.turn == table.dealer
    if bid == PASS:
        if is_dealer and table.bid == PASS:
            return f"Everyone else passed, so the dealer must bid at least {rules.min_bid}."
        return None
    if bid < rules.min_bid:
        return f"The lowest bid is {rules.min_bid}."
    if bid > rules.top_bid:
        return f"The highest bid is {rules.bid_name(rules.top_bid)}."
    if bid > table.bid or (bid == table.bid and is_dealer and dealer_may_match(table)):
        return None
    standing = f"The bid stands at {rules.bid_name(table.bid)}"
    if is_dealer and dealer_may_match(table):
        return f"{standing}. The dealer may match it, but not bid less."
    advice = "Nothing is higher, so pass." if table.bid == rules.top_bid else "Bid higher or pass."
    if bid == table.bid and dealer_may_match(table):
        return f"{standing}, and only the dealer may match it. {advice}"
    return f"{standing}. {advice}"


def _card_refusal(table: Table, held: Cards, card: Card) -> str | None:
    if card not in held:
        return f"The {card} is not in this hand."
    allowed = playable(table, held)
    if card in allowed:
        return None
    if table.trick is None:
        return f"The first lead must be a trump, so lead a {allowed[0].suit.singular}."
    led = table.trick.led
    follower = next((other for other in allowed if other.suit is led), None)
    was_led = f"{led.plural.capitalize()} were led"
    if follower is None:
        return f"{was_led}. At this table a hand with none must trump if it can."
    choice = f"a {led.singular}"
    if any(other.suit is not led for other in allowed):
        choice += " or a trump"
    return f"{was_led} and the {follower} can follow, so play {choice}."
