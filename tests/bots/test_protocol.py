import json
from random import Random

import pytest

from play.bots.protocol import read_answer, read_request, write_answer, write_request
from play.engine import PRESETS, PitchError, Rules
from tests.hands import ALL_RULES, SOME_RULES, random_play

REQUEST = {
    "seat": 1,
    "dealer": 2,
    "scores": [0, 0],
    "hand": ["2S", "6H", "3H", "6D", "4D", "8C"],
    "bids": [3, 0, 0, 0],
    "plays": ["AH", "QH"],
    "legal": ["6H", "3H"],
}


def read(rules=None, **changes):
    return read_request(rules or Rules(), json.dumps(REQUEST | changes).encode())


@pytest.mark.parametrize("name", SOME_RULES)
def test_every_view_and_move_comes_back_whole(name):
    rules, rng = ALL_RULES[name], Random(1)
    for hand in (*random_play(rules, rng), *random_play(rules, rng)):
        view = hand.view(hand.table.turn)
        if view.legal_moves:
            assert read_request(rules, write_request(view).encode()) == view
            move = rng.choice(view.legal_moves)
            assert read_answer(view, write_answer(rules, move).encode()) == move


def test_classic_has_no_extra_keys():
    assert json.loads(write_request(read())) == REQUEST


def test_unknown_keys_and_loose_spelling_change_nothing():
    loose = json.dumps(REQUEST | {"note": [1], "seat": 1.0, "trump": "H", "plays": ["a♥", " qh"]})
    assert read_request(Rules(), f"\ufeff {loose}\r\n".encode()) == read()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"seat": 2}, "seat 1's turn"),
        ({"seat": True}, '"seat" must be a whole number'),
        ({"dealer": 4}, "from 0 to 3"),
        ({"scores": [0]}, "2 whole numbers"),
        ({"scores": [0, 10**400]}, "2 whole numbers"),
        ({"hand": "2S 6H"}, '"hand" must be a list'),
        ({"hand": ["2S"]}, "must have 6 cards"),
        ({"hand": ["AH", "6H", "3H", "6D", "4D", "8C"]}, "there twice"),
        ({"hand": ["joker1", "6H", "3H", "6D", "4D", "8C"]}, "not in this deck"),
        ({"hand": ["1X"]}, "not a card"),
        ({"bids": [3, 2, 0, 0]}, "The bid stands at 3"),
        ({"bids": [3, 0, 0, 0, 0]}, "bidding is over"),
        ({"bids": [3]}, "bidding comes first"),
        ({"plays": ["AH", "out"]}, "every seat plays"),
        ({"plays": [None]}, "A move must be text"),
        ({"legal": ["2S"]}, 'would be \\["6H", "3H"\\]'),
        ({"discards": [{"count": 1}]}, "no seat could take"),
    ],
)
def test_a_bad_request_names_its_cause(changes, cause):
    with pytest.raises(PitchError, match=cause):
        read(**changes)


@pytest.mark.parametrize("turn", [{"count": 99}, {"count": -1}, {"count": 4, "trumps": ["2S"]}])
def test_impossible_discards(turn):
    with pytest.raises(PitchError, match="cannot make those discards"):
        read(PRESETS["draw"].rules, trump="hearts", discards=[turn])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"hello", "not JSON"),
        (b"\xff\xfe", "not JSON"),
        (b"[" * 60_000, "not JSON"),
        (b"[]", "must be an object"),
        (b"{}", '"dealer" is missing'),
        (b" " * 70_000, "65536 bytes at most"),
    ],
    ids=range(6),
)
def test_a_line_that_is_no_request(line, cause):
    with pytest.raises(PitchError, match=cause):
        read_request(Rules(), line)


def test_a_seat_is_not_told_which_of_its_discards_were_drawn_again():
    short_stock = Rules().changed({"players": "8", "discard": "non_trumps", "trump_by": "name"})
    *_, hand = random_play(short_stock, Random(1))
    assert hand.table.exchange.shortfall
    assert [hand.view(seat).discarded for seat in range(8)] == [()] * 8
