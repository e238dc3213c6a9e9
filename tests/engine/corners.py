"""Small tables for the corners of the rules. North bids first, and hearts are trump."""

from play.engine import Rules, read_cards, score
from play.engine.discarding import discard_moves
from tests.hands import dealt, play


def rules(options=""):
    """Three cards each, with trump named, unless the options say otherwise."""
    pairs = f"deal=3 hand_size=3 trump_by=name min_bid=1 {options}".split()
    return Rules().changed(dict(pair.split("=") for pair in pairs))


def pair(options=""):
    return rules(f"players=2 sides=solo {options}")


def finish(hand):
    while not hand.table.is_over:
        hand = hand.play(hand.view(hand.table.turn).legal_moves[0])
    return score(hand.table)


def scored(rules, *hands, moves, scores=None):
    return finish(play(dealt(rules, *hands, scores=scores), moves))


def takers(result):
    return {award.point.name: award.side for award in result.awards}


def legal(hand):
    return hand.view(hand.table.turn).legal_moves


def discard(hand, cards):
    return hand.play(*discard_moves(hand.table, read_cards(cards)))
