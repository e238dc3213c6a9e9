"""What the newer rules change at the table, and in a saved game."""

import json
from random import Random

from django.template import Context, Template

from play.bots import rule_based
from play.bots.driver import play_out
from play.engine import PRESETS, Game, Hand, Rules, read_card
from play.models.stored_hand import load_hand, store_hand
from play.table import narration
from play.table.board import Board
from play.table.south import players_seat, turned_to_south


def played(rules, seed=0):
    deal = Game.start(rules, Random(seed)).hand
    return play_out(deal, [rule_based.choose_turn] * rules.players, Random(seed))


def misdealt(rules):
    deals = (Hand.deal(rules, 3, (0, 0), Random(seed), hands_played=4) for seed in range(999))
    return next(deal for deal in deals if deal.table.misdeals)


def test_a_stored_hand_keeps_its_number_and_the_hands_that_were_shown():
    hand = misdealt(Rules(hands=10, misdeal="new_hand"))
    assert load_hand(hand.table.rules, json.loads(json.dumps(store_hand(hand)))) == hand
    assert Board(hand.view(0)).bar.how_far == "hand 5 of 10"


def test_a_worthless_hand_is_announced_and_can_be_looked_at():
    hand = misdealt(Rules(misdeal="new_hand"))
    seat, cards = hand.table.misdeals[0]
    view = turned_to_south(hand, seat).view(players_seat(hand.table.rules))
    assert "You had a worthless hand, and got new cards." in narration.last_move(view, None)
    dealer = hand.play(2, 0, 0).view(3)
    assert "worthless hand" in narration.prompt(dealer)
    said, faces = Board(view).shown[0]
    assert (said, {face.card for face in faces}) == ("You show", set(cards))


def test_discards_can_be_looked_at_only_where_they_go_face_up():
    hidden = PRESETS["ten-point"].rules
    assert not Board(played(hidden).view(0)).shown
    hand = played(hidden.changed({"discards_face": "up"}))
    shown = {face.card for _, faces in Board(hand.view(0)).shown for face in faces}
    assert shown >= {card for pile in hand.discarded for card in pile} > set()


def test_jokers_that_look_alike_are_drawn_alike_whatever_was_drawn_before():
    draw = Template("{% card joker %}{% tile joker %}{% chip joker %}").render
    ranked = [read_card("joker1"), read_card("joker2")]
    assert "Big" in draw(Context({"joker": ranked[0]}))
    alike = Rules(jokers=2, joker_tie="first").as_printed
    first, second = (draw(Context({"joker": alike(joker)})) for joker in ranked)
    assert first == second
    assert "Big" not in first


def test_a_second_round_of_bids_is_told_from_the_right_seat():
    hand = Hand.deal(Rules(auction="rounds"), 3, (0, 0), Random(0)).play(2, 3, 0, 0)
    assert narration.prompt(hand.view(0)) == "You have been outbid. Bid again, or pass."
    assert narration.last_move(hand.play(4).view(0), None) == "You bid 4."


def test_both_of_a_pair_show_its_total():
    rules = PRESETS["three-pairs"].rules.changed({"players": "8", "deal": "6"})
    board = Board(Hand.deal(rules, 0, (1, 2, 3, 4), Random(0)).view(0))
    assert [seat.total for seat in board.seats] == ["2", "3", "4", "1", "2", "3", "4", ""]
