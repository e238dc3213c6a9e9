import pytest

from play.engine import PRESETS, Rules, Suit, read_card, read_cards, read_move
from tests.hands import view_after

ELEVEN = PRESETS["eleven"].rules
CLUBS_LED = "2 pass pass pass AH 5H 6H 7H KC"


@pytest.mark.parametrize(
    ("rules", "bids", "allowed"),
    [
        (Rules(), "", (0, 2, 3, 4, 5)),
        (Rules(), "3", (0, 4, 5)),
        (Rules(), "3 pass pass", (0, 3, 4, 5)),
        (Rules(), "pass pass pass", (2, 3, 4, 5)),
        (Rules(), "smudge", (0,)),
        (Rules(), "smudge pass pass", (0, 5)),
        (ELEVEN, "3 pass pass", (0, 4)),
        (ELEVEN, "4 pass pass", (0,)),
        (ELEVEN, "pass pass pass", (1, 2, 3, 4)),
        (Rules(dealer_match="top_only", slam="none"), "3 pass pass", (0, 4)),
        (Rules(dealer_match="top_only", slam="none"), "4 pass pass", (0, 4)),
        (Rules(dealer_match="below_top", slam="none"), "3 pass pass", (0, 3, 4)),
        (Rules(dealer_match="below_top", slam="none"), "4 pass pass", (0,)),
    ],
)
def test_legal_bids(rules, bids, allowed):
    assert view_after(bids, rules=rules).legal_moves == allowed


def test_the_dealer_takes_the_bid_by_matching_it():
    assert view_after("3 pass pass 3").table.bidder == 3


@pytest.mark.parametrize(
    ("follow", "held", "allowed"),
    [
        ("or_trump", "2C 3H 4S", "2C 3H"),
        ("or_trump", "2D 3H 4S", "2D 3H 4S"),
        ("strict", "2C 3H 4S", "2C"),
        ("strict", "2D 3H 4S", "2D 3H 4S"),
        ("must_trump", "2C 3H 4S", "2C"),
        ("must_trump", "2D 3H 4S", "3H"),
        ("must_trump", "2D 4S", "2D 4S"),
        ("free", "2C 3H 4S", "2C 3H 4S"),
    ],
)
def test_following_a_plain_lead(follow, held, allowed):
    assert view_after(CLUBS_LED, held, Rules(follow=follow)).legal_moves == read_cards(allowed)


@pytest.mark.parametrize("follow", ["or_trump", "strict", "must_trump", "free"])
def test_a_trump_lead_must_be_followed(follow):
    view = view_after("2 pass pass pass AH", "2C 3H", Rules(follow=follow))
    assert view.legal_moves == read_cards("3H")


def test_the_bidder_names_a_suit_they_hold_and_leads_it():
    view = view_after("1 pass pass pass", "AH 2H 3C", ELEVEN)
    assert view.legal_moves == (Suit.HEARTS, Suit.CLUBS)
    assert view.after(Suit.CLUBS).legal_moves == read_cards("3C")


@pytest.mark.parametrize(
    ("rules", "moves", "move", "reason"),
    [
        (Rules(), "", "1", "The lowest bid is 2."),
        (ELEVEN, "", "5", "The highest bid is 4."),
        (Rules(), "3", "3", "only the dealer may match it"),
        (ELEVEN, "3 pass pass", "3", "The bid stands at 3. Bid higher or pass."),
        (Rules(), "3 pass pass", "2", "may match it, but not bid less"),
        (Rules(), "pass pass pass", "pass", "the dealer must bid at least 2"),
        (Rules(), "", "2C", "The bidding comes first"),
        (ELEVEN, "1 pass pass pass", "diamonds", "no diamonds"),
        (ELEVEN, "1 pass pass pass", "2C", "must name trump"),
        (ELEVEN, "1 pass pass pass hearts", "2C", "lead a heart"),
        (Rules(), CLUBS_LED, "4S", "the 2♣ can follow, so play a club or a trump."),
        (Rules(), CLUBS_LED, "AS", "The A♠ is not in this hand."),
        (Rules(), CLUBS_LED, "3", "The bidding is over"),
    ],
)
def test_an_illegal_move_says_why(rules, moves, move, reason):
    assert reason in view_after(moves, "2C 3H 4S", rules).refusal(read_move(rules, move))


def test_a_seat_that_trumps_may_still_hold_the_suit_but_one_that_discards_does_not():
    view = view_after(f"{CLUBS_LED} 2H 9D", "2C")
    assert read_card("AC") in view.might_hold(1)
    assert read_card("AC") not in view.might_hold(2)
