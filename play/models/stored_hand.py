"""A hand as it is kept in the database: the cards as dealt, and every move."""

from typing import TypedDict

from play.engine import Hand, Rules, read_cards, read_move, write_move
from play.engine.notation import write_cards

FORMAT = 1


class StoredHand(TypedDict):
    dealer: int
    scores: list[int]
    dealt: list[str]
    kitty: str
    moves: str


def store_hand(hand: Hand) -> StoredHand:
    table = hand.table
    return {
        "dealer": table.dealer,
        "scores": list(table.scores),
        "dealt": [write_cards(cards) for cards in hand.dealt],
        "kitty": write_cards(hand.kitty),
        "moves": " ".join(write_move(table.rules, move) for move in hand.moves),
    }


def load_hand(rules: Rules, stored: StoredHand) -> Hand:
    dealt, kitty = map(read_cards, stored["dealt"]), read_cards(stored["kitty"])
    hand = Hand.start(rules, stored["dealer"], stored["scores"], dealt, kitty)
    return hand.play(*(read_move(rules, word) for word in stored["moves"].split()))
