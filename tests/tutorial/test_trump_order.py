"""Off cards and jokers rank as the rules say, and not as they are printed."""

import pytest

from play.engine import Record, Rules, read_card
from tests.hands import dealt, play
from tutorial.exercises.kinds import KINDS

JOKERS = {"jokers": "2", "off_cards": "J"}
LOW_JOKERS = JOKERS | {"joker_rank": "bottom"}


def exercise(kind, task, options, south, moves="p p 2 p", **others):
    hands = (others.get(seat, "") for seat in ("north", "east"))
    hand = play(dealt(Rules().changed(options), *hands, south, others.get("west", "")), moves)
    return KINDS[kind](Record.of(hand), task)


def right_answers(asked):
    return {answer[0] for answer in asked.answers() if asked.grade(answer).verdict == "right"}


@pytest.mark.parametrize(
    ("south", "lead", "reason"),
    [
        ("AH 2H", "2H", "No trump can take High from the A♥."),
        ("KH joker1", "KH", "The A♥ may be in another hand, or may never have been dealt."),
        ("JD 2H", "2H", "Any of 4 other trumps may be in another hand, or may never have been"),
    ],
)
def test_which_trump_is_high(south, lead, reason):
    asked = exercise("choose", "is-high", JOKERS, south, f"p p 2 p {lead}")
    assert asked.grade(("Yes",)).reason.startswith(reason)


def test_a_joker_at_the_bottom_does_not_take_low():
    asked = exercise("choose", "is-high-and-low", LOW_JOKERS, "AH joker1", "p p 2 p AH")
    assert right_answers(asked) == {"Can't tell yet"}
    asked = exercise("choose", "odds-low", LOW_JOKERS, "AH KH 3H 9S 9C 9D", "p p")
    assert right_answers(asked) == {"62%"}  # only the 2♥ is lower, and 30 of 48 are undealt


def test_the_longest_suit_counts_its_off_jack():
    asked = exercise("pick", "longest-trump", JOKERS, "AH 5H JD AS 5S 9C")
    assert right_answers(asked) == {"AH", "5H"}


def test_an_off_jack_follows_trump():
    asked = exercise("pick", "legal", JOKERS, "JD 5S", "p 2 p p AH", east="AH")
    assert asked.grade((read_card("JD").code,)).reason == "The J♦ follows suit."
