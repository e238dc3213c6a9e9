"""A search that seats Beginners is checked against the ones at a real table."""

from random import Random

import numpy as np
import pytest

from play.bots import Level, rule_based, value_moves
from play.bots.driver import play_on
from play.bots.policy import load
from play.bots.search.beliefs import likely_deals
from play.bots.search.lineup import Lineup
from play.bots.sim.position import own_position
from play.engine import PASS, Hand, Phase, Rules, read_cards
from play.games.seating import Seating
from tests.hands import ALL_RULES, view_after

LEVELS = [(Level.BEGINNER, Level.CLUB), (Level.EXPERT, Level.BEGINNER)]


@pytest.mark.parametrize("name", ["classic", "cutthroat-3", "call-partner", "four-pairs"])
def test_the_search_seats_a_beginner_wherever_the_site_does(name):
    rules, rng, met = ALL_RULES[name], Random(1), set()
    for seat in range(rules.players):
        deal = Hand.deal(rules, rng.randrange(rules.players), (0,) * rules.columns, rng)
        for hand in play_on(deal, [rule_based.choose_turn] * rules.players, rng):
            view = hand.view(hand.table.turn)
            if view.table.phase in (Phase.OVER, Phase.DRAW) or view.table.tricks[1:]:
                continue
            deals = own_position(view)
            for seating in (Seating(seat, *levels) for levels in LEVELS):
                is_beginner = view.seat != seat and seating.level(view) is Level.BEGINNER
                assert seating.lineup.is_beginners_turn(view.table, deals) == [is_beginner]
                met.add(is_beginner)
    assert met == {True, False}


def test_a_bid_stands_as_often_as_real_beginners_let_it():
    rules, rng, cards = Rules(), Random(2), read_cards("AS 7S 9H 6D 5D 8C")
    rest, stood = [card for card in rules.deck if card not in cards], []
    for _ in range(400):
        rng.shuffle(rest)
        hand = Hand.start(rules, 3, (0, 0), [cards, rest[:6], rest[6:12], rest[12:18]]).play(2)
        for seat in (1, 2, 3):
            hand = hand.play(*Level.BEGINNER.turn(hand.view(seat)))
        stood.append(hand.table.bidder == 0)
    values = value_moves(hand.restart().view(0), 600, 0, "beginner", "Beginner")
    stands = {value.move: value.stands for value in values}
    assert stands[2] == pytest.approx(np.mean(stood), abs=0.08)
    assert stands[PASS] == 0


def test_a_beginners_lead_is_read_as_its_highest_card():
    view = view_after("2 p p p 3H AH 4H 5H 9C", "8H 4S 5S 6C 7D")
    higher = {card for card in view.unseen if card.suit == "H" or card.rank > 9}

    def share_with_a_higher_card(lineup):
        deals = likely_deals(
            view, load(view.table.rules).quick, 300, np.random.default_rng(1), lineup
        ).deals
        return np.mean(deals.held[:, 1] & deals.layout.mask(higher, view.table.trump) > 0)

    assert share_with_a_higher_card(Lineup(2, beginner_opponents=True)) < 0.15
    assert share_with_a_higher_card(Lineup(2, beginner_partners=True)) > 0.4


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="novice"):
        value_moves(view_after("", "AS KS QS JS TS 2S"), opponents="novice")
