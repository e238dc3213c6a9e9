"""Records of variants, as a person would type them."""

import re

import pytest

from play.engine import RecordError, read_cards, read_record, write_record

DRAW = """\
Rules: five-point players=2 sides=solo deal=3 hand_size=3 kitty=1 jokers=2
Dealer: South
Score: North 0, South 0
North: AH JD 4S
South: joker2 5C 6C
Kitty: 9C
Bids: 2 pass
Trump: hearts
South discards: 5C 6C
North discards: 4S 9C
South draws: 2H TS
North draws: joker1
Play:
AH 2H
joker1 joker2
JD TS
"""
TRUMPS_ONLY = """\
Rules: call-partner deal=3 hand_size=3
Dealer: NW
Score: NE 1, SE 2, S 3, SW -4, NW 5
Northeast: KH 2H 9S
Southeast: 2S 3S 5S
South: AH 2C 3C
Southwest: 3H JD 5C
Northwest: 6H 2D 3D
Bids: 5 p p p p
Call: AH
Play:
2H out AH 3H 6H
out JD out KH
out out
"""


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("joker1", "Big Joker"),
        ("joker1", "🃏"),
        ("joker2", "little joker"),
        ("joker2", "JK2"),
        ("South discards:", "S  discards :"),
        ("Kitty", "Widow"),
        ("Trump: hearts\n", ""),
    ],
)
def test_other_ways_to_write_a_draw(old, new):
    assert read_record(DRAW.replace(old, new)).hand() == read_record(DRAW).hand()


def test_the_draw_scores_and_is_written_back():
    record = read_record(DRAW)
    assert record.result().change == (4, 0)
    assert write_record(record.hand()).splitlines()[1:] == DRAW.splitlines()[1:]


def test_the_hands_may_be_given_as_held_at_the_first_lead():
    lines = [line for line in DRAW.splitlines() if not line.startswith(("North", "South", "Kitty"))]
    held = "\n".join(["North: AH JD joker1", "South: joker2 2H TS", *lines])
    assert read_record(held).result() == read_record(DRAW).result()


@pytest.mark.parametrize(
    "source",
    [TRUMPS_ONLY, re.sub(r"\bout", "-", TRUMPS_ONLY), re.sub(r"\bout", "", TRUMPS_ONLY)],
    ids=["out", "dash", "left out"],
)
def test_players_who_are_out(source):
    assert read_record(source).result().scores == (7, 2, 9, -4, 5)


def test_a_place_may_be_kept_for_a_player_who_is_already_out():
    padded = TRUMPS_ONLY.replace("out JD out KH", "- JD - KH -")
    assert read_record(padded).hand() == read_record(TRUMPS_ONLY).hand()


def test_the_last_outs_may_be_left_out_only_when_every_trump_has_been_played():
    head = (
        "Rules: eleven-2 follow=trump_only removed_ranks=3,4,5,6,7,8,9,10\nDealer: S\nBids: 1 p\n"
    )
    assert read_record(f"{head}Play:\nAH 2H\nKH JH\nQH").result().taken == (4, 0)
    with pytest.raises(RecordError, match='Write "out" for each player left'):
        read_record(f"{head}Play:\nAH 2H\nKH JH").result()


@pytest.mark.parametrize(
    ("source", "old", "new", "line", "cause"),
    [
        (DRAW, "discards: 5C 6C", "discards: 5C joker2", 9, "The little joker is a trump."),
        (DRAW, "discards: 4S 9C", "discards: none", 10, "discard 1 more"),
        (DRAW, "draws: 2H TS", "draws: 2H", 11, "needs 2 new cards"),
        (DRAW, "draws: 2H TS", "draws: 2H AH", 11, "The A♥ is not in the stock."),
        (DRAW, "North draws: joker1\n", "", 12, '"North draws:" is missing'),
        (DRAW, "Kitty: 9C\n", "", 8, "every hand and the kitty"),
        (DRAW, "Kitty: 9C", "Kitty: AH", 6, "dealt twice"),
        (DRAW, "jokers=2", "jokers=1", 15, "The little joker is not in the deck"),
        (DRAW, "2 pass", "smudge pass", 7, "There is no smudge"),
        (TRUMPS_ONLY, "Call: AH\n", "", 10, "Add the called card"),
        (TRUMPS_ONLY, "Call: AH", "Call: AS", 10, "Call a trump"),
        (TRUMPS_ONLY, "2H out", "2H 2S", 12, "Only trumps are played"),
        (TRUMPS_ONLY, "3H 6H", "3H out", 12, "Northwest is not out."),
        (TRUMPS_ONLY, "9S", "4S", 4, "The 4♠ is not in the deck"),
    ],
    ids=lambda value: "" if "\n" in str(value) else None,
)
def test_a_fault_is_reported_with_its_line_and_cause(source, old, new, line, cause):
    with pytest.raises(RecordError) as caught:
        read_record(source.replace(old, new)).result()
    assert cause in caught.value.cause
    assert caught.value.line == line


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("Rules: classic jokers=1\nBids: 2 p p p\nPlay: joker 2H 3H 4H", "a joker has no suit"),
        (
            "Rules: 10-point\nBids: shoot the moon\nPlay:\nAH 2H 4H 5H\nKH out out out\nout",
            "The Q♥ is never played, but every trump is dealt",
        ),
    ],
)
def test_an_impossible_hand_is_refused(source, cause):
    with pytest.raises(RecordError, match=cause):
        read_record(f"Dealer: W\n{source}")


def test_a_kitty_may_be_given_with_the_hands_held_at_the_first_lead():
    lines = [line for line in DRAW.splitlines() if not line.startswith(("North", "South", "Kitty"))]
    held = "\n".join(["North: AH JD joker1", "Kitty: AH", *lines])
    assert read_record(held).result() == read_record(DRAW).result()


@pytest.mark.parametrize(
    ("written", "cards"),
    [
        ("joker 2, AH", "joker2 AH"),
        ("joker 2H", "joker1 2H"),
        ("joker 10 ♥", "joker1 TH"),
        ("joker 2 ♥", "joker1 2H"),
    ],
)
def test_a_number_after_a_joker(written, cards):
    assert read_cards(written) == read_cards(cards)


FAMILY_NIGHT = """\
Rules: classic players=6 sides=pairs deal=3 hand_size=3 jokers=2 joker_tie=last auction=rounds
  hands=2 misdeal=new_hand trump_by=name
Dealer: NW
Score: North 1, NE-SW 2, Northwest 3
Hands played: 1
North shows: 3C 4C 5C
North: AH joker 4S
Bids: 2 3 p p p p 4 p
Trump: hearts
Play:
joker joker 2H 3H 4H 5H
AS 5S 6S 7S 8S 4S
AD 2D 3D 4D 5D AH
"""


def test_a_record_with_the_rules_of_a_real_table():
    """Northeast's joker, played second, takes Low. North takes High and, 8 to 4, Game."""
    record = read_record(FAMILY_NIGHT)
    assert (record.table.bidder, record.table.tricks[0].winner) == (0, 1)
    assert (record.result().scores, record.result().winner) == ((-3, 3, 3), None)
    assert record.assumed == ()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("4 p\n", "4 p p\n", "the bidding ends when all but one have passed"),
        ("4 p\n", "4\n", "Northeast's bid is missing"),
        ("3C 4C 5C", "3C 4C KC", "A hand with the K♣ is not replaced."),
        ("3C 4C 5C", "3C 4C 4S", "The 4♠ is dealt twice"),
        ("3C 4C 5C", "3C 4C 5S", "The 5♠ was in a hand that was shown"),
        (" misdeal=new_hand", "", "no hand is replaced"),
        ("played: 1", "played: lots", "the number of hands before this one"),
        ("hands=2 ", "", "These rules play to a target"),
    ],
)
def test_a_fault_in_it_is_named(old, new, cause):
    with pytest.raises(RecordError, match=cause):
        read_record(FAMILY_NIGHT.replace(old, new))
