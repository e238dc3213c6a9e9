"""Words a hint: the case for one move over another, in a game, a review or a puzzle."""

from collections.abc import Sequence
from dataclasses import replace

from play.bots import club
from play.bots.plain.odds import chance_out_of_play
from play.coach.card_reasons import what_it_does
from play.coach.figures import Gain, gain, told_gain
from play.coach.natural_moves import bid_at_level_score
from play.coach.reasons import Measured, game_ending, in_points, why_right
from play.coach.scoring_cards import SMALL, low_so_far
from play.engine import PASS, Card, Phase, Point, SeatView, Suit
from play.engine.moves import Choice
from play.wording.cards import holding
from play.wording.english import listed, sentence
from play.wording.moves import named
from play.wording.points import point_name

MOST_NAMED = 3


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


def explain(view: SeatView, best: Choice, other: Choice, figures: Measured) -> str:
    if isinstance(best, int) and isinstance(other, int):
        return _about_bids(view, best, other, figures)
    point = told_gain(view, figures[best], figures[other]).point
    card_fact = ""
    if point and isinstance(best, Card) and view.table.phase is Phase.PLAY:
        card_fact = _card_fact(view, point) if view.table.trump else ""
        card_fact = card_fact or _low_is_out(view.after(best), point)
    return f"{why_right(view, best, other, figures)} {card_fact}".strip()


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
    card = point.card(table.trump)
    if card and card in view.unseen and not (card.is_joker and table.rules.jokers_look_alike):
        return f"The {card} has not been seen."
    return ""


def _low_is_out(view: SeatView, point: Point) -> str:
    """Why a high card can matter to Low."""
    low = low_so_far(view)
    if point.name != "low" or point.to_holder or (low and low.rank <= SMALL):
        return ""
    return "No small trump has been seen, and Low goes to whoever wins it."


def intended_suit(view: SeatView, bid: int) -> Suit:
    """What Club would name if this bid stood."""
    table = view.table.after(bid)
    while table.phase is Phase.AUCTION:
        table = table.after(PASS)
    (move, *_) = club.choose_turn(replace(view, table=table))
    assert isinstance(move, Card | Suit)
    return move.suit if isinstance(move, Card) else move


def _about_bids(view: SeatView, best: int, other: int, figures: Measured) -> str:
    rules, around = view.table.rules, best or other
    standing = [bid for bid in view.legal_bids if bid in figures and figures[bid].stands]
    nearest = sorted(standing, key=lambda bid: (bid not in (best, other), abs(bid - around)))
    said = []
    if shown := sorted(nearest[:MOST_NAMED]):
        first, *rest = shown
        rates = [f"{rules.bid_name(first)} makes on {figures[first].made}% of deals"]
        rates += (f"{rules.bid_name(bid)} on {figures[bid].made}%" for bid in rest)
        suit = intended_suit(view, around)
        said.append(f"In {suit.plural} ({holding(view, suit)}), {listed(rates)}.")
    if PASS < other < best:
        said.append(f"But {rules.bid_name(other)} is outbid on {100 - figures[other].stands}%.")
    won = gain(view, figures[best], figures[other])
    if won.survives or won.wins_now:
        said.append(game_ending(view, won, best, other, figures))
        if bid_at_level_score(view) == other:
            said.append(f"At a level score, {named(view, other)} would be the usual choice.")
    else:
        said.append(f"{sentence(named(view, other))} costs {in_points(figures[other])}.")
    return " ".join(said)


def hint_for(view: SeatView, won: Gain) -> str:
    if view.table.phase is Phase.AUCTION:
        if won.survives or won.wins_now:
            return "Look at the score. Who can win the game on this hand, and how?"
        return "Picture your best suit as trump. Which points would it bring?"
    if view.table.trump is None:
        return "Which suit would bring the most points as trump? Which of its cards can you spare?"
    if won.point is None:
        return "Which points are still open? Play for the ones that decide the bid."
    if won.point.name == "low" and any(low_so_far(view) in t.cards for t in view.table.tricks):
        return "Low is at stake. Could someone still hold a trump lower than any that has gone?"
    name = sentence(point_name(view.table.rules, won.point))
    return {
        "low": "Low is at stake. Which is the lowest trump that you have seen, and where is it?",
        "game": "Game is at stake. Where are the tens, and who will win them?",
    }.get(won.point.name, f"{name} is at stake. Where is it, and what can beat it?")
