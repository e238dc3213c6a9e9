from play.engine import PRESETS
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
