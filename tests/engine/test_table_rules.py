"""The corners of the rules that real tables add. North bids first, and hearts are trump."""

from dataclasses import replace
from random import Random

import pytest

from play.engine import (
    PRESETS,
    Draw,
    Game,
    Hand,
    IllegalMove,
    Phase,
    Rules,
    read_card,
    read_cards,
)
from play.engine.scoring import why_not_won
from tests.engine.corners import discard, finish, legal, pair, rules, scored, takers
from tests.hands import dealt, play, view_after

ALIKE = "jokers=2 points=high,low,joker1,joker2"
SWEEP = "AH KH JH", "2H 3H 4S"
"""North takes every trick and all four points."""
TWO_POINTS = "AH 5C 4S", "3H KC QC"
"""North takes High and Low, and South takes Game."""


@pytest.mark.parametrize("jokers", [("joker1", "joker2"), ("joker2", "joker1")])
@pytest.mark.parametrize(("tie", "winner"), [("first", 0), ("last", 1)])
def test_jokers_that_look_alike_are_ranked_by_their_order_of_play(jokers, tie, winner):
    hands = (f"{jokers[0]} 4S 5S", f"{jokers[1]} 6S 7S")
    result = scored(pair(f"{ALIKE} joker_tie={tie}"), *hands, moves=f"1 p hearts {jokers[0]}")
    assert takers(result) == dict.fromkeys(("high", "low", "joker1", "joker2"), winner)


@pytest.mark.parametrize(("tie", "high", "low"), [("first", 1, 0), ("last", 0, 1)])
def test_alike_jokers_in_two_tricks_score_apart_and_split_high_and_low(tie, high, low):
    table = pair(f"{ALIKE} joker_tie={tie} first_lead=any")
    moves = "1 p hearts 4S joker2 6S joker1"
    result = scored(table, "joker1 4S 5S", "joker2 6S 7S", moves=moves)
    assert takers(result) == {"high": high, "low": low, "joker1": 1, "joker2": 0}


def test_alike_jokers_are_neither_named_apart_nor_called():
    table = rules(f"{ALIKE} joker_tie=first sides=called slam=none")
    hand = play(dealt(table, "joker1 AH"), "1 p p p hearts")
    assert "joker" in map(str, hand.held[0])
    with pytest.raises(IllegalMove, match="neither can be called"):
        play(hand, "joker2")


def speakers(hand, bids):
    seats = []
    for bid in bids.split():
        seats.append(hand.table.turn)
        hand = play(hand, bid)
    return seats, hand


def test_bidding_goes_round_and_a_pass_is_final():
    seats, hand = speakers(dealt(rules("auction=rounds")), "1 p 2 2 3 p 3 4 p")
    assert seats == [0, 1, 2, 3, 0, 2, 3, 0, 3]
    assert (hand.table.phase, hand.table.bidder, hand.table.bid) == (Phase.TRUMP, 0, 4)


def test_in_rounds_only_the_dealer_matches_and_nobody_raises_their_own_bid():
    table = rules("auction=rounds")
    assert legal(play(dealt(table), "2 p p 2")) == (0, 3, 4, 5)
    assert play(dealt(table), "2 p p p").table.phase is Phase.TRUMP
    assert legal(play(dealt(table), "p p p")) == (1, 2, 3, 4, 5)
    assert play(dealt(table), "p p p 1").table.phase is Phase.TRUMP
    assert play(dealt(rules("auction=rounds all_pass=redeal")), "p p p p").table.is_thrown_in


def test_in_rounds_the_top_bid_leaves_only_the_dealer_a_choice():
    hand = play(dealt(rules("auction=rounds")), "1 2 p 2 smudge")
    assert (legal(hand), legal(play(hand, "p"))) == ((0,), (0, 5))


@pytest.mark.parametrize(
    ("options", "hands", "scores", "after", "winner"),
    [
        ("slam_pays=10", SWEEP, (0, 0), (10, 0), None),
        ("slam_pays=10", SWEEP, (11, 0), (21, 0), 0),
        ("slam_pays=10", TWO_POINTS, (3, 0), (-7, 1), None),
        ("slam_pays=10 floor=zero", TWO_POINTS, (3, 0), (0, 1), None),
        ("slam=moon slam_pays=10", SWEEP, (-4, 0), (6, 0), None),
        ("slam=moon slam_pays=10", TWO_POINTS, (0, 0), (-10, 1), None),
        ("slam_pays=game", SWEEP, (-9, 20), (-4, 20), 0),
        ("slam=moon slam_pays=game", SWEEP, (-9, 0), (-5, 0), 0),
        ("slam_pays=game", TWO_POINTS, (20, 0), (15, 1), 1),
        ("slam_pays=game hands=9", SWEEP, (0, 30), (5, 30), 0),
    ],
)
def test_what_a_slam_pays(options, hands, scores, after, winner):
    result = scored(pair(options), *hands, moves="5 p hearts AH", scores=scores)
    assert (result.scores, result.winner) == (after, winner)


def test_a_moon_paid_in_points_is_allowed_among_three():
    assert rules("players=3 sides=solo slam=moon slam_pays=20").top_bid == 5


def hand_number(number, table, *hands, scores):
    hand = dealt(table, *hands, scores=scores)
    return replace(hand, table=replace(hand.table, hands_played=number - 1))


@pytest.mark.parametrize(
    ("number", "bid", "scores", "winner"),
    [
        (2, "1", (50, 0), None),  # the target means nothing
        (3, "1", (0, 3), 0),
        (3, "1", (0, 4), None),
        (4, "1", (0, 5), 1),
    ],
)
def test_the_highest_total_after_the_last_hand_wins(number, bid, scores, winner):
    hand = hand_number(number, pair("hands=3"), *SWEEP, scores=scores)
    assert finish(play(hand, f"{bid} p hearts AH")).winner == winner


def test_in_a_game_of_so_many_hands_a_side_that_is_set_can_win():
    hand = hand_number(1, pair("hands=1"), *TWO_POINTS, scores=(9, 0))
    result = finish(play(hand, "4 p hearts AH 3H 5C KC"))
    assert (result.made, result.scores, result.winner) == (False, (5, 1), 0)


def test_a_hand_that_is_thrown_in_is_not_counted():
    game = Game((play(dealt(pair("hands=1 all_pass=next_dealer"), scores=(5, 0)), "p p"),))
    assert game.winner is None
    assert game.deal(Random(1)).hand.table.hands_played == 0


def has_only(ranks, cards):
    return all(card.face in ranks.split() for card in cards)


def test_a_worthless_hand_is_shown_and_dealt_again():
    table, rng = rules("misdeal=redeal points=high,low,5"), Random(1)
    deals = [Hand.deal(table, 0, (0, 0), rng) for _ in range(60)]
    assert not any(has_only("3 4 6 7 8 9", cards) for hand in deals for cards in hand.dealt)
    assert any(has_only("3 4 5 6 7 8 9", cards) for hand in deals for cards in hand.dealt)
    shown = [cards for hand in deals for _, cards in hand.table.misdeals]
    assert shown
    assert all(has_only("3 4 6 7 8 9", cards) for cards in shown)
    assert {len(hand.stock) for hand in deals} == {40}


def test_a_new_hand_puts_the_old_one_out_of_play_and_is_given_once():
    table, rng = rules("misdeal=new_hand"), Random(1)
    deals = [Hand.deal(table, 0, (0, 0), rng) for _ in range(80)]
    small = "3 4 5 6 7 8 9"
    second = 0
    for hand in deals:
        shown = dict(hand.table.misdeals)
        gone = {card for cards in shown.values() for card in cards}
        assert len(hand.stock) == 40 - len(gone)
        assert not gone & {*hand.stock, *hand.view(0).unseen}
        worthless = {seat for seat, cards in enumerate(hand.dealt) if has_only(small, cards)}
        assert worthless <= shown.keys()
        second += len(worthless)
    assert second


def test_a_stock_too_small_for_every_new_hand_means_a_new_deal():
    table, rng = rules("misdeal=new_hand players=8 removed_ranks=A,K,3,4,5,6"), Random(1)
    deals = [Hand.deal(table, 0, (0, 0), rng) for _ in range(200)]
    assert {len(hand.table.misdeals) for hand in deals} == {0, 1}  # the stock has four cards


@pytest.mark.parametrize(
    ("north", "south", "moves", "side"),
    [
        ("joker1 4S 5S", "2H 6S 7S", "joker1", 0),
        ("2H 4S 5S", "joker1 6S 7S", "2H", 1),
        ("2H 4S 5S", "3H 6S 7S", "2H", None),
        ("joker1 4S 5S", "joker2 6S 7S", "4S joker2 6S joker1", None),
        ("joker1 4S 5S", "2H JS 7S", "joker1", 1),  # one card point outweighs it
    ],
)
def test_a_joker_breaks_a_tie_for_game(north, south, moves, side):
    table = pair("jokers=2 game_tie=joker first_lead=any")
    assert takers(scored(table, north, south, moves=f"1 p hearts {moves}"))["game"] == side


@pytest.mark.parametrize(
    ("stuck", "bids", "offered"),
    [
        (1, "p p p", (1, 2, 3, 4, 5)),
        (3, "p p p", (3, 4, 5)),
        (1, "p p", (0, 2, 3, 4, 5)),
        (4, "p 2 p", (0, 2, 3, 4, 5)),
    ],
)
def test_a_stuck_dealers_least_bid(stuck, bids, offered):
    assert view_after(bids, rules=Rules(stuck_bid=stuck)).legal_moves == offered


def test_the_dealer_robs_the_deck_after_the_others_draw():
    hand = dealt(
        rules("stock=dealer discard=non_trumps kitty=1"), "4S 5S 6S", "AH 7S 8S", "2H 3H 4H"
    )
    hand = play(hand, "p 1 p p hearts")
    assert [len(cards) for cards in hand.held] == [3, 4, 3, 3]
    for seat in range(3):
        assert hand.table.turn == seat
        hand = discard(hand, " ".join(c.code for c in hand.held[seat] if c.suit != "H"))
    hand = hand.play(*hand.draws(Random(1)))
    assert (hand.table.turn, len(hand.held[3]), hand.stock) == (3, 3 + 39 - 5, ())


def test_a_dealer_who_finds_no_stock_keeps_from_the_dealt_hand():
    table = rules("stock=dealer discard=non_trumps deal=13")
    hand = play(dealt(table, "AH"), "1 p p p hearts")
    for seat in range(3):
        hand = discard(hand, " ".join(c.code for c in hand.held[seat] if c.suit != "H"))
    hand = hand.play(*hand.draws(Random(1)))
    assert (hand.table.phase, hand.held[3]) == (Phase.DISCARD, hand.dealt[3])
    assert [len(cards) for cards in hand.held[:3]] == [3, 3, 3]


def test_any_card_may_go_but_the_bidders_last_trump():
    hand = play(dealt(pair("discard=any"), "AH 2H 4S", "KH 3H 5S"), "1 p hearts")
    hand = discard(hand, "KH 3H")
    assert hand.table.face_up == read_cards("KH 3H")
    with pytest.raises(IllegalMove, match="must keep a trump"):
        discard(hand, "AH 2H")


def test_a_trump_that_could_not_be_replaced_is_refused():
    table = rules("discard=any removed_ranks=2,3,4,5,6,7,8,9,10,Q points=high")
    hand = play(dealt(table, "AH", "KH JH AS"), "1 p p p hearts")
    assert legal(hand)[0] == read_card("AS")
    with pytest.raises(IllegalMove, match="No card is left to draw"):
        discard(hand, "KH")


def test_face_up_discards_are_seen_by_all_and_refill_a_short_stock():
    roomy = play(dealt(pair("discard=choice discards_face=up"), "AH", "KH 4S 5S"), "1 p hearts")
    assert read_card("4S") not in discard(roomy, "4S").view(0).unseen
    table = rules("discard=choice discards_face=up removed_ranks=2,3,4,5,6,7,8,9,10,Q points=high")
    hand = discard(play(dealt(table, "AH", "KH JH AS"), "1 p p p hearts"), "AS")
    hand = play(hand, "keep keep keep")
    assert hand.draws(Random(1)) == [Draw(read_cards("AS"))]
    assert read_card("AS") in hand.view(0).unseen


def test_pairs_sit_opposite_and_defenders_do_not_pool():
    table = rules("players=6 sides=pairs")
    hands = "AH 4S 4C", "2H AS 5C", "3H 5S AC", "JH 6S 6C", "4H TS 7C", "5H 7S 8C"
    result = scored(table, *hands, moves="4 p p p p p hearts AH 2H 3H JH 4H 5H 4S AS 5S 6S TS 7S")
    assert takers(result) == {"high": 0, "low": 0, "J": 0, "game": 1}
    assert (result.card_points, result.change) == ((5, 14, 4), (-4, 1, 0))


@pytest.mark.parametrize(
    ("bid", "scores", "winner"),
    [
        (2, (19, 20, 0), 0),  # level on 21
        (2, (19, 21, 0), 1),
        (4, (30, 20, 0), 1),  # the set bidder's 26 is left out
        (2, (0, 20, 21), None),
    ],
)
def test_the_bidder_wins_a_tie_for_highest(bid, scores, winner):
    table = rules("players=3 sides=solo finish=higher_then_bidder")
    hand = dealt(table, "AH 4S 5C", "3H KC QC", "6S 7S 6C", scores=scores)
    hand = play(hand, f"{bid} p p hearts AH 3H 6S 5C KC 6C QC 7S 4S")
    assert finish(hand).winner == winner
    assert bool(why_not_won(hand.table, 1)) == (winner != 1)


def test_the_off_five_is_a_trump_just_below_the_five():
    pedro = PRESETS["pedro"].rules
    trick = view_after("6 p p p hearts", rules=pedro).table
    assert trick.trumps[9:12] == read_cards("5H 5D 4H")
    table = pair("off_cards=5 points=5:5,off5:5")
    assert scored(table, "5H 4S 5S", "5D 6S 7S", moves="1 p hearts 5H").taken == (10, 0)
