"""The coach's case for one move over another: the measured gap, and the cards behind it."""

from collections.abc import Sequence
from dataclasses import replace

from play.bots import club
from play.bots.club import Choice
from play.bots.plain.odds import chance_out_of_play
from play.coach.facts import gain, named, told_gain
from play.coach.habits import bid_at_level_score
from play.coach.reasons import Measured, game_ending, in_points, why_right
from play.coach.stories import SMALL, low_so_far, what_it_does
from play.engine import PASS, Card, Phase, Point, SeatView, Suit
from play.english import listed, sentence

MOST_NAMED = 3


def order(view: SeatView, choice: Choice) -> str:
    """As in "Play the 3♥" and "Bid 3"."""
    table = view.table
    if isinstance(choice, frozenset):
        return f"Discard the {listed(sorted(choice))}" if choice else "Discard nothing"
    if isinstance(choice, int):
        return f"Bid {table.rules.bid_name(choice)}" if choice != PASS else "Pass"
    if isinstance(choice, Suit):
        return f"Name {choice.plural}"
    verb = "Call" if table.phase is Phase.CALL else "Play" if table.trick else "Lead"
    return f"{verb} the {choice}"


def too_close(view: SeatView, choices: Sequence[Choice]) -> str:
    if len(choices) > MOST_NAMED or isinstance(choices[0], frozenset):
        return f"It is too close to call among {len(choices)} choices."
    return f"It is too close to call between {listed(named(view, c) for c in choices)}."


def about_a_tie(view: SeatView, choices: Sequence[Choice]) -> str:
    """What the first does, and that no other is clearly worse."""
    choice, is_playing = choices[0], view.table.phase is Phase.PLAY
    story = what_it_does(view, choice) if is_playing and isinstance(choice, Card) else ""
    close = (
        too_close(view, choices) if choices[1:] else "It looks best, but by too little to be sure."
    )
    return f"{story} {close}".strip()


def explain(view: SeatView, best: Choice, other: Choice, facts: Measured) -> str:
    if isinstance(best, int) and isinstance(other, int):
        return _about_bids(view, best, other, facts)
    point = told_gain(view, facts[best], facts[other]).point
    card_fact = ""
    if point and isinstance(best, Card) and view.table.phase is Phase.PLAY:
        card_fact = _card_fact(view, point) if view.table.trump else ""
        card_fact = card_fact or _low_is_out(view.after(best), point)
    return f"{why_right(view, best, other, facts)} {card_fact}".strip()


def _card_fact(view: SeatView, point: Point) -> str:
    table = view.table
    assert table.trump
    if point.name == "low" and (low := low_so_far(view)) and low.rank <= SMALL:
        lower = [c for c in view.unseen if table.is_trump(c) and table.lowest((low, c)) == c]
        if not lower:
            return f"The {low} is sure to be Low."
        if table.rules.has_exchange:
            return f"The {low} is Low unless the {listed(lower, 'or')} is in play."
        chance = chance_out_of_play(view, len(lower))
        return f"By the unseen cards alone, the {low} is Low {chance:.0%} of the time."
    if (card := point.card(table.trump)) and card in view.unseen:
        return f"The {card} has not been seen."
    return ""


def _low_is_out(view: SeatView, point: Point) -> str:
    """Why a high card can matter to Low."""
    low = low_so_far(view)
    if point.name != "low" or point.to_holder or (low and low.rank <= SMALL):
        return ""
    return "No small trump has been seen, and Low goes to whoever wins it."


def _holding(view: SeatView, suit: Suit) -> str:
    """As a player writes it: A-J-7."""
    trumps = (card for card in replace(view.table, trump=suit).trumps if card in view.cards)
    return "-".join(card.face if card.suit is suit else str(card) for card in trumps) or "none"


def intended_suit(view: SeatView, bid: int) -> Suit:
    """What Club would name if this bid stood."""
    table = view.table
    bids = (*table.bids, bid, *[PASS] * table.rules.players)[: table.rules.players]
    (move, *_) = club.choose_turn(replace(view, table=replace(table, bids=bids)))
    assert isinstance(move, Card | Suit)
    return move.suit if isinstance(move, Card) else move


def _about_bids(view: SeatView, best: int, other: int, facts: Measured) -> str:
    rules, around = view.table.rules, best or other
    standing = [bid for bid in view.legal_bids if bid in facts and facts[bid].stands]
    nearest = sorted(standing, key=lambda bid: (bid not in (best, other), abs(bid - around)))
    said = []
    if shown := sorted(nearest[:MOST_NAMED]):
        first, *rest = shown
        rates = [f"{rules.bid_name(first)} makes on {facts[first].made}% of deals"]
        rates += (f"{rules.bid_name(bid)} on {facts[bid].made}%" for bid in rest)
        suit = intended_suit(view, around)
        said.append(f"In {suit.plural} ({_holding(view, suit)}), {listed(rates)}.")
    if PASS < other < best:
        said.append(f"But {rules.bid_name(other)} is outbid on {100 - facts[other].stands}%.")
    won = gain(view, facts[best], facts[other])
    if won.survives or won.wins_now:
        said.append(game_ending(view, won, best, other, facts))
        if bid_at_level_score(view) == other:
            said.append(f"At a level score, {named(view, other)} would be the usual choice.")
    else:
        said.append(f"{sentence(named(view, other))} costs {in_points(facts[other])}.")
    return " ".join(said)
