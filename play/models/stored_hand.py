"""A hand as it is kept in the database: the cards as dealt, and every move."""

from functools import lru_cache
from typing import NotRequired, TypedDict

from play.engine import Hand, Rules, Table, read_cards, read_move, score, write_move, write_record
from play.engine.misdeal import Misdeal
from play.engine.notation import write_cards

FORMAT = 1
OwnMoves = dict[str, list[int]]
"""For each person, the places of some of their moves among the hand's."""

# Every move reads its hand's deal again, and the reader is built for tolerance, not speed.
_read_pile = lru_cache(maxsize=4096)(read_cards)


class StoredResult(TypedDict):
    """What the score sheet says of a finished hand."""

    bids: list[int]
    trump: str
    made: bool
    scores: list[int]


class StoredHand(TypedDict):
    dealer: int
    scores: list[int]
    dealt: list[str]
    kitty: str
    moves: str
    played: NotRequired[int]
    misdeals: NotRequired[list[tuple[int, str]]]
    # Only while the hand is in play.
    own: NotRequired[OwnMoves]
    # At a shared table: every move that a person made, with help or not. Bots made the rest.
    made: NotRequired[OwnMoves]
    # A finished hand keeps these two, so that the score sheet and the download replay nothing.
    outcome: NotRequired[StoredResult]
    record: NotRequired[str]


def store_hand(hand: Hand) -> StoredHand:
    table = hand.table
    stored: StoredHand = {
        "dealer": table.dealer,
        "scores": list(table.scores),
        "dealt": [write_cards(cards) for cards in hand.dealt],
        "kitty": write_cards(hand.kitty),
        "moves": " ".join(write_move(table.rules, move) for move in hand.moves),
    }
    if table.hands_played:
        stored["played"] = table.hands_played
    if table.misdeals:
        stored["misdeals"] = [(seat, write_cards(cards)) for seat, cards in table.misdeals]
    if table.is_over:
        stored["outcome"], stored["record"] = _outcome(table), write_record(hand)
    return stored


def _outcome(table: Table) -> StoredResult:
    result, trump = score(table), table.trump.plural if table.trump else ""
    bids, scores = list(table.bids), list(result.scores)
    return {"bids": bids, "trump": trump, "made": result.made, "scores": scores}


def load_hand(rules: Rules, stored: StoredHand) -> Hand:
    dealt, kitty = map(_read_pile, stored["dealt"]), _read_pile(stored["kitty"])
    played = stored.get("played", 0)
    shown = [Misdeal(seat, tuple(read_cards(cards))) for seat, cards in stored.get("misdeals", ())]
    hand = Hand.start(
        rules, stored["dealer"], stored["scores"], dealt, kitty, hands_played=played, misdeals=shown
    )
    return hand.play(*(read_move(rules, word) for word in stored["moves"].split()))
