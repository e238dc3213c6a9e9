from random import Random

from play.bots.driver import play_on
from play.engine import PRESETS, Game
from play.table.tally import tally
from tests.hands import dealt, play

FIVE_POINT = PRESETS["five-point"].rules


def standing(hand, seat, title):
    found = next(each for each in tally(hand.view(seat)) if each.title == title)
    return found.side, found.may_change


def test_a_point_is_not_shown_as_theirs_to_the_seat_that_holds_its_card():
    rules = type(FIVE_POINT)(off_cards=FIVE_POINT.off_cards, points=FIVE_POINT.points)
    hand = play(dealt(rules, "KH", "5H 2H", "6H", "7H"), "2 pass pass pass KH 5H 6H 7H")
    assert standing(hand, 1, "Low") == ("", False)
    assert standing(hand, 0, "Low") == ("Us", True)  # the 2 may not have been dealt


def test_once_the_draw_has_used_the_whole_stock_high_waits_for_the_top_trump():
    rng, met = Random(1), 0
    bots = [lambda view: [rng.choice(view.legal_moves)]] * 8
    for _ in range(8):
        for hand in play_on(Game.start(PRESETS["schmier"].rules, rng).hand, bots, rng):
            table = hand.table
            to_come = [card for card in hand.unplayed if table.is_trump(card)]
            if table.tricks and to_come and not hand.stock:
                high = next(each for each in tally(hand.view(0)) if each.title == "High")
                if high.face:
                    assert not any(table.beats(card, high.face.card) for card in to_come)
                met += high.face is None
    assert met
