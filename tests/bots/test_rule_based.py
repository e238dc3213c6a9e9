from random import Random

import pytest

from play.bots.rule_based import choose_move
from play.engine import PASS, Hand, Rules, read_card, score
from tests.hands import view_after


@pytest.mark.parametrize(
    ("moves", "held", "expected"),
    [
        ("2 p p p AH", "2H 9H 4S 5S 6C 7D", "9H"),  # guards Low from their ace
        ("2 p p p AH", "JH 6H 4S 5S 6C 7D", "6H"),  # and the jack
        ("2 p p p AH 7H", "JH 8H 4S 5S 6C 7D", "JH"),  # drops the jack on partner's ace
        ("2 p p p AH 7H 8H 9H AS 4S", "TS 5S 6C 7D 8D", "5S"),  # a plain ace may be trumped
        ("2 p p p AH 7H 8H 9H 5S AS 6S", "TS 4S 6C 7D 8D", "TS"),  # last to play, it cannot
        ("2 p p p AH 7H 8H 9H 9S 5S 6S", "KH 4S 6C 7D 8D", "4S"),  # no king for an empty trick
    ],
)
def test_card_play(moves, held, expected):
    assert choose_move(view_after(moves, held)) == read_card(expected)


@pytest.mark.parametrize(
    ("bids", "held", "expected"),
    [
        ("", "QS 7S 9H 5H 8D 4C", PASS),
        ("pass 2 pass", "AS KS JS 2S 8D 4C", PASS),  # the dealer leaves partner's bid alone
        ("3 pass pass", "AS KS JS 2S 8D 4C", 3),  # and matches theirs without raising
        ("pass pass pass", "AS KS JS 2S 8D 4C", 2),
        ("3", "AS KS QS 2S 8D 4C", PASS),  # four needs the jack
    ],
)
def test_bidding(bids, held, expected):
    assert choose_move(view_after(bids, held)) == expected


@pytest.mark.thorough
def test_most_bids_are_made():
    rng, made = Random(1), 0
    for deal in range(150):
        hand = Hand.deal(Rules(), deal % 4, (0, 0), rng)
        while not hand.table.is_over:
            hand = hand.play(choose_move(hand.view(hand.table.turn)))
        made += score(hand.table).made
    assert made >= 105
