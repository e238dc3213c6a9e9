import json
from dataclasses import replace
from random import Random

import pytest

from play.bots import Level, choose_move, value_moves
from play.bots.blocking_bids import blocked_column
from play.bots.driver import play_on
from play.bots.policy import WEIGHTS
from play.bots.protocol import read_request
from play.engine import PRESETS, Hand, IllegalMove, Rules, read_card
from tests.bots.kinds import KINDS
from tests.hands import ALL_RULES, CASES, SOME_RULES, play, random_play, reshuffled, view_after
from tests.sweeps import sweep

POSITIONS = json.loads((CASES / "positions.json").read_text())
TRIES = {Level.CLUB: sweep(20, 60), Level.EXPERT: sweep(2, 5)}
LEARNED = [Level.CLUB, Level.EXPERT]


@pytest.mark.parametrize("level", LEARNED)
@pytest.mark.parametrize("position", POSITIONS, ids=lambda position: position["name"])
def test_positions_that_bots_get_wrong(position, level):
    move = choose_move(read_request(Rules(), json.dumps(position["request"]).encode()), level)
    assert getattr(move, "code", move) in position["accept"]


@pytest.mark.parametrize(("level", "tries"), TRIES.items())
@pytest.mark.parametrize("kind", KINDS)
def test_other_positions_of_those_kinds(kind, level, tries):
    for seed in range(tries):
        view, sound = KINDS[kind](Random(seed))
        assert choose_move(view, level) in sound, view


@pytest.mark.parametrize("name", SOME_RULES)
def test_every_level_moves_legally_and_alike_when_unseen_cards_are_reshuffled(name):
    """Random play is what no level expects. Expert is slow, so it meets one position a phase."""
    rng = Random(3)
    states = [h for h in random_play(ALL_RULES[name], rng) if h.view(h.table.turn).legal_moves[1:]]
    one_a_phase = {hand.table.phase: hand for hand in rng.sample(states, len(states))}
    for hand in states:
        seat = hand.table.turn
        other = reshuffled(hand, seat, rng).view(seat)
        for level in Level if hand in one_a_phase.values() else (Level.BEGINNER, Level.CLUB):
            moves = level.turn(hand.view(seat))
            assert hand.play(*moves).moves[-len(moves) :] == moves
            assert level.turn(other) == moves


@pytest.mark.parametrize("level", Level)
def test_the_order_of_the_cards_held_does_not_matter(level):
    rng = Random(5)
    for hand in random_play(Rules(), rng):
        view = hand.view(hand.table.turn)
        if view.legal_moves[1:]:
            assert level.turn(replace(view, cards=view.cards[::-1])) == level.turn(view)


def test_expert_moves_in_a_position_that_no_deal_explains():
    """Every other seat has shown out of three suits, and there are too few hearts to go round."""
    moves = "2 p p p AS 2D 3D 4D AC 5D 6D 7D AD 2H 3H 4H"
    view = view_after(moves, "KS AH KH")
    assert choose_move(view, "expert") in view.legal_moves


@pytest.mark.parametrize("ask", [choose_move, value_moves])
@pytest.mark.parametrize(
    ("cards", "seat", "cause"),
    [("AS KS QS JS TS 9S", 2, "seat 0's turn"), ("AS KS", 0, "6 cards"), ("AS " * 6, 0, "twice")],
)
def test_an_impossible_view_is_refused(ask, cards, seat, cause):
    with pytest.raises(IllegalMove, match=cause):
        ask(replace(view_after("", cards), seat=seat))


@pytest.mark.parametrize(("level", "deals"), [(Level.CLUB, 8), (Level.EXPERT, 1)])
def test_discards_one_at_a_time_are_the_discards_of_a_whole_turn(level, deals):
    for seed in range(deals):
        hand = play(Hand.deal(PRESETS["smear"].rules, 3, (0, 0), Random(seed)), "4 p p p")
        hand = hand.play(choose_move(hand.view(0)))
        for move in level.turn(hand.view(1)):
            assert choose_move(hand.view(1), level.title()) == move
            hand = hand.play(move)


@pytest.mark.parametrize(
    ("moves", "held", "mistake"),
    [
        ("2 p p p AH", "2H 9H 4S 5S 6C 7D", "2H"),  # gives Low to their ace
        ("2 p p p AH 7H", "TD 6D 7C 4C 9S 5S", "4C"),  # keeps its ten from partner
        ("2 p p p AH 7H 8H 9H 9S 5S 6S", "KH 3H 6C 7D 8D", "KH"),  # a king where the three would do
    ],
)
def test_beginner_makes_a_learners_mistakes(moves, held, mistake):
    view = view_after(moves, held)
    assert choose_move(view, "beginner") == read_card(mistake) != choose_move(view, "club")


@pytest.mark.parametrize("level", LEARNED)
def test_the_same_cards_are_bid_by_the_score(level):
    cards = "9S 8S 6H 9H 7D 8C"
    assert choose_move(view_after("p p 2", cards, scores=(0, 0)), level) == 0
    assert choose_move(view_after("p p 2", cards, scores=(20, 16)), level) == 2


@pytest.mark.parametrize(
    ("bids", "cards", "scores", "bid", "blocked"),
    [
        ("p p 3", "9S 6S 4S QH 7D 8C", (20, 16), 3, 0),
        ("", "9S 6S 4S QH 7D 8C", (12, 19), 4, 1),
        ("", "9S 8H 3H 6H 4C 2S", (5, 20), 2, 1),
        ("p p 3", "AS KS JS 2S 7D 8C", (20, 16), 3, None),  # the cards are good for it
        ("p p 3", "9S 6S 4S QH 7D 8C", (9, 20), 3, None),  # they are not near
        ("p p p", "9S 6S 4S QH 7D 8C", (20, 16), 2, None),  # the dealer is stuck
        ("p 2 p", "9S 6S 4S QH 7D 8C", (20, 16), 3, None),  # partner had stopped them
    ],
)
def test_a_blocking_bid_is_told_from_others(bids, cards, scores, bid, blocked):
    assert blocked_column(view_after(bids, cards, scores=scores), bid) == blocked


@pytest.mark.parametrize("level", LEARNED)
def test_the_rules_in_force_decide_what_is_guarded(level):
    """The nine is a rag in classic, and worth five under these rules, which no preset has."""
    rules = Rules().changed({"points": "high,low,J,game,9:5", "min_bid": "2"})
    moves, cards = "2 p p p AH", "9H QH 4S 6S 6C 7D"
    assert choose_move(view_after(moves, cards), level) == read_card("9H")
    assert choose_move(view_after(moves, cards, rules), level) == read_card("QH")


def test_the_driver_stops_for_the_player_and_asks_each_seats_own_bot():
    rules, asked = PRESETS["classic"].rules, []
    bots = [lambda view, n=n: asked.append((n, view.seat)) or (0,) for n in range(4)]
    *_, hand = play_on(Hand.deal(rules, 3, (0, 0), Random(1)), bots, Random(1), until=[2])
    assert (asked, hand.table.turn) == ([(0, 0), (1, 1)], 2)


def test_the_weights_are_small():
    assert WEIGHTS.stat().st_size < 5_000_000
