"""Which of a hand's points can go to nobody under some rules, and how often they do.

High and Low never can, as a trump is always played. Game can, by a tie. Any other point names a
card, and is missing when that card stays in the stock or is discarded.
"""

from math import comb

from play.engine.cards import Suit
from play.engine.discarding import scoring_trumps
from play.engine.points import Point
from play.engine.rules import Rules
from play.engine.table import Table

RARE = 0.01
"""What happens in fewer hands than this is more likely to be a slip in the telling."""


def names_a_card(point: Point) -> bool:
    return point.card(Suit.SPADES) is not None


def can_be_missing(rules: Rules, point: Point) -> bool:
    return point.name == "game" or (names_a_card(point) and most_cards_missing(rules) > 0)


def most_cards_missing(rules: Rules) -> int:
    """Counts the most scoring cards that can be out of play in one hand."""
    cards = _scoring_cards(rules)
    if rules.discard == "any":
        return cards
    return min(cards, _most_left_in_stock(rules) + _most_discarded(rules))


def usual_cards_missing(rules: Rules) -> int:
    """Counts the most scoring cards that are out of play in all but a few hands."""
    cards, deck, left = _scoring_cards(rules), len(rules.deck), _usual_stock_left(rules)
    chance = 0.0
    for out in range(min(most_cards_missing(rules), left), 0, -1):
        chance += comb(cards, out) * comb(deck - cards, left - out) / comb(deck, left)
        if chance >= RARE:
            return out
    return 0


def _scoring_cards(rules: Rules) -> int:
    return sum(map(names_a_card, rules.points))


def _most_left_in_stock(rules: Rules) -> int:
    if rules.stock != "aside":
        return 0
    if rules.discard != "non_trumps":
        return rules.stock_size
    # Each trump left behind takes a place in the stock, and makes someone draw one card more.
    fewest_drawn = rules.players * rules.hand_size - len(rules.trump_power[Suit.SPADES])
    return min(rules.stock_size, max(0, rules.stock_size - fewest_drawn) // 2)


def _most_discarded(rules: Rules) -> int:
    """Counts the most scoring trumps that can be discarded.

    One goes only from a hand that has more of them than it may keep.
    """
    taken_up = rules.kitty + (0 if rules.stock == "aside" else rules.stock_size)
    if rules.deal + taken_up == rules.hand_size:
        return 0
    scoring = scoring_trumps(Table(rules, 0, (), trump=Suit.SPADES)) - {None}
    return max(0, len(scoring) - rules.hand_size)


def _usual_stock_left(rules: Rules) -> int:
    """Estimates how many cards nobody is given. With a choice, each player keeps a plain card."""
    if rules.stock != "aside":
        return 0
    if rules.discard == "excess":
        return rules.stock_size
    share_dealt = 1 - rules.stock_size / len(rules.deck)
    kept = round(len(rules.trump_power[Suit.SPADES]) * share_dealt)
    if rules.chooses_discards:
        kept += rules.players
    return max(0, rules.stock_size - max(0, rules.players * rules.hand_size - kept))
