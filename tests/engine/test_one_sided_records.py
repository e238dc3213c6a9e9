"""Records that give only South's side, held to the hands that were really played."""

from dataclasses import replace
from random import Random

import pytest

from play.coach.turns import as_text, read_for_review, turns_of, view_on_turn
from play.engine import Record, RecordError, read_cards, read_record, read_records, score
from play.engine.record.setting import Setting
from play.engine.record.writer import write_known
from play.table.south import players_seat
from tests.hands import ALL_RULES, random_play
from tests.one_side import TEN_POINT, souths_record
from tests.sweeps import sweep

EXCHANGING = [name for name, rules in ALL_RULES.items() if rules.has_exchange]
DRAW = """\
Rules: draw
Dealer: East
South: AH KH 7H 9S 5C 4D
Bids: 3 pass pass pass
Trump: hearts
South discards: 9S 5C 4D
South draws: 2H AS 8C
West drew: 3
Play:
AH 3H 4H 5H
KH 6H 2C 3C
"""
PEDRO = """\
Rules: pedro
Dealer: South
South: AH KH 7H 9S 8S 5C 4C 4D 3D
Bids: pass pass pass 6
Trump: hearts
South takes: 2H AS QC
South discards: 9S 8S 5C 4C 4D 3D
"""


def played(name, seeds):
    """Yields the states of each hand that is not thrown in, from the naming of trump."""
    for seed in seeds:
        states = [h for h in random_play(ALL_RULES[name], Random(seed)) if h.table.trump]
        if states:
            yield [hand for hand in states if not hand.table.exchange.is_mid_turn]


def souths_decisions(record):
    def in_order(table):
        if not table.exchange:
            return table
        turns = (
            turn._replace(trumps=sorted(turn.trumps), plain=sorted(turn.plain))
            for turn in table.exchange.discards
        )
        return replace(table, exchange=replace(table.exchange, discards=tuple(turns)))

    return [
        (number, in_order(view.table), set(view.cards), set(view.discarded), turn.choice)
        for number, turn in enumerate(turns_of(record))
        if (view := turn.view) and turn.seat == players_seat(record.table.rules)
    ]


def cards_shown(record):
    """Every card that a page could show of a record."""
    cards = set()
    for turn in turns_of(record):
        cards.update(*(held or () for held in turn.held), turn.table.face_up)
        cards.update(turn.choice if isinstance(turn.choice, frozenset) else ())
    return cards


@pytest.mark.parametrize("name", EXCHANGING)
def test_souths_side_gives_the_views_that_the_whole_record_gives(name):
    hands = list(played(name, range(sweep(2, 6))))
    assert hands
    for states in hands:
        for hand in (states[-1], states[len(states) // 2]):
            text = souths_record(hand, face_up=True, rest=True)
            (record,) = read_records(text, Setting(is_for_coach=True))
            assert souths_decisions(record) == souths_decisions(Record.of(hand))
            south = players_seat(hand.table.rules)
            assert all(turn.seat == south for turn in turns_of(record) if turn.view)


@pytest.mark.parametrize("name", EXCHANGING)
def test_with_no_draws_told_it_scores_the_same_round_trips_and_makes_up_no_card(name):
    hands = [states[-1] for states in played(name, range(10, sweep(12, 16)))]
    assert hands
    for hand in hands:
        (record,) = read_for_review(souths_record(hand, draws=False))
        assert record.result() == score(hand.table)
        assert read_record(as_text(record)).one_side == record.one_side
        south = players_seat(hand.table.rules)
        truly_seen = {*hand.table.face_up, *hand.table.plain_face_up}
        truly_seen.update(hand.dealt[south], hand.discarded[south], hand.table.cards_played(south))
        truly_seen.update(*(turn.held[south] for turn in turns_of(Record.of(hand))))
        assert cards_shown(record) <= truly_seen


def test_an_assumed_draw_is_said_marked_and_kept():
    record = read_record(DRAW)
    exchange = record.table.exchange
    assert [exchange.is_assumed(seat) for seat in range(4)] == [True, True, False, False]
    north, east = exchange.wanted[0], exchange.wanted[1]
    assert f"North drew {north} and East drew {east}." in record.assumed[0]
    assert f"West drew: 3\nNorth drew: {north}?\nEast drew: {east}?\n" in as_text(record)
    assert not read_record(as_text(record).replace("?", "")).table.exchange.is_assumed(0)


@pytest.mark.parametrize(
    "line",
    ["West drew 3", "W draws: 3 cards", "west drew: three", "West draws: 3H 6H QS", "West drew,3"],
)
def test_a_draw_as_people_write_it(line):
    assert read_record(DRAW.replace("West drew: 3", line)).table == read_record(DRAW).table


@pytest.mark.parametrize("draw", ["5H x x", "5♥ + plain", "5H and the rest plain", "?", "3"])
def test_plain_cards_that_are_never_played_need_no_name(draw):
    record = read_record(TEN_POINT.replace("5H, rest plain", draw))
    assert souths_decisions(record) == souths_decisions(read_record(TEN_POINT))
    assert cards_shown(record) == set(read_cards("KH 9H 3H AS 8S 7C 4C QD 6D 5H"))
    assert "not named are assumed to be small plain cards" in record.assumed[-1]


def test_a_trump_that_is_never_played_was_discarded_by_the_full_hand():
    assert not read_record(TEN_POINT).table.face_up
    head, _ = TEN_POINT.split("West drew")
    play = "AH 4H 6H 5H\nQH TH 7H KH\n9H JH 2H out\njoker1 out 3H\nJD out\njoker2"
    record = read_record(f"{head}Play:\n{play}")
    assert record.table.face_up == read_cards("8H")
    assert "It is assumed that West discarded the 8♥ face up" in record.assumed[1]


@pytest.mark.parametrize("verb", ["takes", "took", "draws"])
def test_the_rest_of_the_deck_tells_how_many_the_others_drew_in_all(verb):
    record = read_record(PEDRO.replace("takes", verb))
    assert sum(record.table.exchange.wanted.values()) == 16 - 3
    assert set(view_on_turn(record).cards) == set(read_cards("AH KH 7H 2H AS QC"))


def test_discards_get_advice_though_others_discard_first():
    text = DRAW.partition("South discards")[0]
    assert read_record(text).table.turn == 3  # as it has always been read
    (record,) = read_for_review(text)
    assert view_on_turn(record) == view_on_turn(read_record(as_text(record)))
    assert view_on_turn(record).seat == 2


def test_advice_on_trump_with_the_kitty_is_stored_whole():
    text = "Rules: smear\nDealer: E\nSouth: AH KH 7H 9S 8S 5C 4C 4D 3D\nKitty: 2H 3H 4H 5H\n"
    (record,) = read_for_review(f"{text}Bids: 3 p p p")
    assert len(view_on_turn(read_record(as_text(record))).cards) == 13


@pytest.mark.parametrize("name", ["draw", "ten-point", "smear"])
def test_a_hand_given_as_held_at_the_first_lead_is_still_only_scored(name):
    hand = next(played(name, range(5)))[-1]
    held = [cards if seat == 2 else None for seat, cards in enumerate(hand.held)]
    (record,) = read_for_review(write_known(hand.table, held))
    assert (record.one_side, record.result()) == (None, score(hand.table))


@pytest.mark.parametrize(
    ("source", "old", "new", "line", "cause"),
    [
        (DRAW, "drew: 3", "drew: 7", 8, "West cannot draw 7, as a hand has 6 cards."),
        (DRAW, "drew: 3", "drew: -1", 8, '"-1" is not a number'),
        (DRAW, "drew: 3", "drew: 3, North 2", 8, "Give each seat a line"),
        (DRAW, "West drew", "Northwest drew", 8, "is not a seat"),
        (DRAW, "2H AS 8C", "2H AS", 7, "South draws 3 to fill the hand, but this lists 2."),
        (DRAW, "2H AS 8C", "2H AS KH", 7, "The K♥ is also in South's hand."),
        (DRAW, "2H AS 8C", "2H AS AS", 7, 'The A♠ is also in "South draws".'),
        (DRAW, "2H AS 8C", "2H AS 9S", 7, "The 9♠ was discarded"),
        (DRAW, "2H AS 8C", "2H x x", 7, "Name every card that South keeps"),
        (DRAW, "s: 9S 5C 4D", "s: 9S 5C 7H", 6, "The 7♥ is a trump."),
        (DRAW, "s: 9S 5C 4D", "s: 9S 5C 4S", 6, "The 4♠ is not in this hand."),
        (DRAW, "South discards: 9S 5C 4D\n", "", 8, 'The line "South discards:" is missing'),
        (DRAW, "South draws: 2H AS 8C\n", "", 8, 'The line "South draws:" is missing'),
        (DRAW, "2C 3C", "2C 5C", 11, "The 5♣ was discarded"),
        (DRAW, "2C 3C", "2C 8C", 11, 'East plays the 8♣, but it is in "South draws".'),
        (DRAW, "KH 6H", "QH 6H", 11, "South plays the Q♥, but does not hold it"),
        (DRAW, "West drew: 3", "West discards: 6H", 11, '6♥, but it is in "West discards"'),
        (DRAW, "West drew: 3", "North discards: QH", 8, "but the play shows fewer"),
        (DRAW, "West drew: 3", "South takes: QS", 8, '"South takes" does not fit this hand.'),
        (DRAW, "Rules: draw", "Rules: eleven", 6, "nobody discards or draws under these rules"),
        (TEN_POINT, "West drew: 2", "North drew: 1", 7, "a draw of 1 means that North had 5"),
        (TEN_POINT, "West drew: 2", "West drew: 6", 7, "the bidder keeps at least one trump"),
        (TEN_POINT, "7H KH\n9H JH 2H 8H", "7H KH\n9H JH 2H", 11, "Trick 3 is short"),
        (PEDRO, "South takes", "W drew 6\nN drew 6\nE drew 2\nSouth takes", 9, "leave 2 for South"),
    ],
    ids=lambda value: "" if "\n" in str(value) else None,
)
def test_an_impossible_record_is_refused_with_its_line_and_cause(source, old, new, line, cause):
    assert old in source
    with pytest.raises(RecordError) as caught:
        read_record(source.replace(old, new))
    assert cause in caught.value.cause
    assert caught.value.line == line


@pytest.mark.parametrize("source", [DRAW, PEDRO, TEN_POINT], ids=["draw", "pedro", "ten-point"])
def test_a_damaged_record_is_refused_or_can_be_reviewed_and_stored(source):
    rng, accepted = Random(1), 0
    for _ in range(sweep(40, 400)):
        lines = [line.split() for line in source.splitlines()]
        words = [word for line in lines for word in line]
        line = rng.choice(lines[2:])
        place = rng.randrange(len(line))
        line[place : rng.choice([place, place + 1, 9])] = rng.choice([[], [rng.choice(words)]])
        try:
            (record,) = read_for_review("\n".join(map(" ".join, lines)))
        except RecordError:
            continue
        accepted += 1
        assert turns_of(read_record(as_text(record))) == turns_of(record)
    assert accepted
