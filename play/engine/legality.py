"""Which moves the rules allow, and why not, in words that a learner can use."""

from play.engine.cards import SUITS, Card, Cards, Suit
from play.engine.discarding import discard_refusal
from play.engine.moves import Move, Phase, Word
from play.engine.options import PASS
from play.engine.table import Table

WANTED = {
    Phase.AUCTION: "The bidding comes first: bid or pass.",
    Phase.TRUMP: "The bidder must name trump before the first lead.",
    Phase.DISCARD: "It is time to discard.",
    Phase.DRAW: "The dealer is refilling the hands.",
    Phase.CALL: "The bidder must call a card before the first lead.",
    Phase.PLAY: "The bidding is over: play a card.",
    Phase.OVER: "This hand is over.",
}


def refusal(table: Table, held: Cards, move: Move) -> str | None:
    """Says why the seat to move, holding `held`, may not make this move, or None if it may."""
    match table.phase, move:
        case Phase.AUCTION, int():
            return _bid_refusal(table, move)
        case Phase.TRUMP, Suit() if move in SUITS:
            if any(card in table.rules.trump_power[move] for card in held):
                return None
            return f"Trump must be a suit that is held, and this hand has no {move.plural}."
        case Phase.DISCARD | Phase.PLAY, Card() if move not in held:
            return f"The {move} is not in this hand."
        case Phase.DISCARD, Card() | Word.KEEP:
            return discard_refusal(table, held, move)
        case Phase.CALL, Card() if move.is_joker and table.rules.jokers_look_alike:
            return "The jokers look alike, so neither can be called."
        case Phase.CALL, Card():
            return None if table.is_trump(move) else f"Call a trump. The {move} is not one."
        case Phase.PLAY, Card():
            return _card_refusal(table, held, move)
        case Phase.PLAY, Word.OUT:
            return "This hand still has a card to play." if playable(table, held) else None
    return WANTED[table.phase]


def legal_moves(table: Table, held: Cards) -> tuple[Move, ...]:
    """Lists the moves open to the seat on turn. There are none during the draw, as chance moves."""
    if table.phase is Phase.PLAY:
        return playable(table, held) or (Word.OUT,)
    candidates: dict[Phase, tuple[Move, ...]] = {
        Phase.AUCTION: table.rules.bids,
        Phase.TRUMP: SUITS,
        Phase.DISCARD: (*held, Word.KEEP),
        Phase.CALL: table.trumps,
    }
    return tuple(m for m in candidates.get(table.phase, ()) if refusal(table, held, m) is None)


def playable(table: Table, held: Cards) -> Cards:
    """Lists the cards in `held` that may go on the current trick."""
    follow = table.rules.follow
    if table.trump is None:
        return tuple(card for card in held if not card.is_joker)
    if table.trick and not table.tricks and table.called in held:
        return (table.called,)
    trumps = tuple(filter(table.is_trump, held))
    if follow == "trump_only":
        return trumps
    if table.trick is None:
        return trumps if not table.tricks and table.rules.first_lead == "trump" else held
    led = table.trick.led
    if led is table.trump:
        return trumps or held
    following = tuple(card for card in held if card.suit is led and card not in trumps)
    if follow == "free" or not following:
        return (trumps or held) if follow == "must_trump" else held
    if follow == "or_trump":
        return tuple(card for card in held if card in following or card in trumps)
    return following


def dealer_may_match(table: Table) -> bool:
    is_top = table.bid == table.rules.top_bid
    allowed = {"always": True, "never": False, "below_top": not is_top, "top_only": is_top}
    return allowed[table.rules.dealer_match]


def _bid_refusal(table: Table, bid: int) -> str | None:
    rules, is_dealer = table.rules, table.turn == table.dealer
    if bid == PASS:
        if table.is_dealer_stuck:
            return f"Everyone else passed, so the dealer must bid at least {table.least_bid}."
        return None
    if bid < table.least_bid:
        whose = " for a stuck dealer" if table.least_bid != rules.min_bid else ""
        return f"The lowest bid{whose} is {table.least_bid}."
    if bid > rules.top_bid:
        return f"The highest bid is {rules.bid_name(rules.top_bid)}."
    if bid > table.bid or (bid == table.bid and is_dealer and dealer_may_match(table)):
        return None
    standing = f"The bid stands at {table.bid_name}"
    if is_dealer and dealer_may_match(table):
        return f"{standing}. The dealer may match it, but not bid less."
    advice = "Nothing is higher, so pass." if table.bid == rules.top_bid else "Bid higher or pass."
    if bid == table.bid and dealer_may_match(table):
        return f"{standing}, and only the dealer may match it. {advice}"
    return f"{standing}. {advice}"


def _card_refusal(table: Table, held: Cards, card: Card) -> str | None:
    allowed = playable(table, held)
    if card in allowed:
        return None
    if table.trump is None:
        return "The first lead sets trump, and a joker has no suit. Lead another card."
    if allowed == (table.called,) and table.trick and not table.tricks:
        return f"The {table.called} was called, so it must be played to the first trick."
    if table.rules.follow == "trump_only":
        return "Only trumps are played at this table."
    if table.trick is None:
        return f"The first lead must be a trump, so lead a {table.trump.singular}."
    led = table.trick.led
    follower = next((other for other in allowed if table.suit_of(other) is led), None)
    was_led = f"{led.plural.capitalize()} were led"
    if follower is None:
        return f"{was_led}. At this table a hand with none must trump if it can."
    if card.suit is led:
        return f"The {card} is a trump in this hand, not a {led.singular}. Follow suit."
    if follower.suit is not led:
        return f"Trumps were led, and the {follower} is a trump in this hand. Play a trump."
    if led is table.trump and (table.rules.off_cards or table.rules.jokers):
        return f"Trumps were led and the {follower} can follow, so play a trump."
    choice = f"a {led.singular}"
    if any(table.suit_of(other) is not led for other in allowed):
        choice += " or a trump"
    return f"{was_led} and the {follower} can follow, so play {choice}."
