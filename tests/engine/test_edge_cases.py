"""The corners of the rules. North bids first in each, and hearts are trump."""

from random import Random

import pytest

from play.engine import (
    PRESETS,
    SUITS,
    Draw,
    Game,
    IllegalMove,
    Phase,
    Rules,
    Suit,
    Word,
    read_card,
    read_cards,
    score,
)
from tests.engine.corners import discard, finish, legal, pair, rules, scored, takers
from tests.hands import dealt, play, view_after


def test_a_stuck_dealer_cannot_pass_and_may_bid_anything():
    assert view_after("p p p").legal_moves == (2, 3, 4, 5)


def test_partners_bid_can_be_raised_or_matched():
    assert view_after("2 p").legal_moves == (0, 3, 4, 5)
    assert view_after("p 2 p 2").table.bidder == 3


@pytest.mark.parametrize(("match", "dealer"), [("top_only", (0, 5)), ("below_top", (0,))])
def test_after_the_top_bid_only_a_dealer_who_may_match_has_a_choice(match, dealer):
    assert view_after("smudge", rules=Rules(dealer_match=match)).legal_moves == (0,)
    assert view_after("smudge p p", rules=Rules(dealer_match=match)).legal_moves == dealer


def test_the_bidder_must_hold_a_trump_of_some_kind():
    def nameable(options, cards, kitty=""):
        return set(legal(play(dealt(pair(options), cards, kitty=kitty), "1 p")))

    assert nameable("", "JD 2D 3D") == {Suit.DIAMONDS}
    assert nameable("off_cards=J", "JD 2D 3D") == {Suit.DIAMONDS, Suit.HEARTS}
    assert nameable("jokers=1", "joker1 2D 3D") == set(SUITS)
    assert nameable("kitty=1", "JD 2D 3D", "9S") == {Suit.DIAMONDS}
    assert Suit.SPADES in nameable("kitty=1 trump_by=name_after_kitty", "JD 2D 3D", "9S")


def test_a_first_lead_sets_its_printed_suit_and_cannot_be_a_joker():
    hand = play(dealt(pair("trump_by=lead off_cards=J jokers=1"), "JD joker1 2H"), "1 p")
    assert play(hand, "JD").table.trump is Suit.DIAMONDS
    with pytest.raises(IllegalMove, match="a joker has no suit"):
        play(hand, "joker1")


@pytest.mark.parametrize("off", ["AD", "JD", "3D"])
def test_an_off_card_is_a_trump_and_nothing_else(off):
    table = pair("off_cards=A,J,3 first_lead=any follow=strict")

    def after(north, south, lead):
        return play(dealt(table, north, south), f"1 p hearts {lead}")

    assert legal(after("2H 9D", f"{off} 5D 4S", "2H")) == read_cards(off)
    assert legal(after(f"{off} 9D", "2H 5D 4S", off)) == read_cards("2H")
    assert legal(after("2H 9D", f"{off} 5C 4S", "9D")) == read_cards(f"{off} 5C 4S")
    with pytest.raises(IllegalMove, match="is a trump in this hand, not a diamond"):
        play(after("2H 9D", f"{off} 5D 4S", "9D"), off)
    with pytest.raises(IllegalMove, match=r"is a trump in this hand\. Play a trump"):
        play(after("2H 9D", f"{off} 5D 4S", "2H"), "5D")


def test_off_cards_count_their_printed_value_for_game():
    result = scored(pair("off_cards=A,J,3"), "AD JD 3D", moves="1 p hearts")
    assert result.card_points == (5, 0)


def test_the_off_jack_scores_without_the_jack():
    result = scored(pair("off_cards=J points=J,offJ"), "JD 2H 3H", moves="1 p hearts")
    assert takers(result) == {"J": None, "offJ": 0}


def test_jokers_count_nothing_for_game():
    result = scored(pair("jokers=2"), "joker1 joker2 2H", moves="1 p hearts")
    assert (result.card_points, takers(result)["game"]) == ((0, 0), None)


@pytest.mark.parametrize(
    ("rank", "cards", "low"),
    [
        ("above_ten", "AH joker1 9S", "joker1"),
        ("above_ten", "AH joker1 TH", "TH"),
        ("bottom", "AH joker1 9S", "AH"),
        ("bottom", "joker1 joker2 9S", "joker2"),
    ],
)
def test_jokers_and_low(rank, cards, low):
    result = scored(pair(f"jokers=2 joker_rank={rank}"), cards, moves="1 p hearts")
    assert result.awards[1].card == read_card(low)


@pytest.mark.parametrize(
    ("first", "second", "winner"), [("joker1", "joker2", 0), ("joker2", "joker1", 1)]
)
def test_the_big_joker_wins_in_either_order(first, second, winner):
    hand = play(dealt(pair("jokers=2"), first, second), f"1 p hearts {first} {second}")
    assert hand.table.tricks[0].winner == winner


def test_a_lone_jack_is_high_low_and_jack():
    assert scored(pair(), "JH", moves="1 p hearts").taken == (4, 0)


@pytest.mark.parametrize(("card", "name"), [("JD", "offJ"), ("joker1", "joker1")])
def test_a_lone_off_card_or_joker_is_never_the_jack(card, name):
    table = pair(f"off_cards=J jokers=1 points=high,low,J,{name}")
    result = scored(table, card, moves="1 p hearts")
    assert takers(result) == {"high": 0, "low": 0, "J": None, name: 0}


def test_one_card_earns_each_point_for_its_own_receiver():
    result = scored(pair("points=low/h,3:3"), "AH", "3H", moves="1 p hearts")
    assert result.taken == (3, 1)


@pytest.mark.parametrize(
    ("hands", "counts", "taker"),
    [
        (("2H 2S 2C", "3S 3C 3D", "4S 4C 4D"), (0, 0, 0), None),
        (("2H 2S 2C", "JS 3C 3D", "4S 4C 4D"), (1, 0, 0), 0),
        (("2H 2S 2C", "3D JS 3C", "4D 4S JC"), (0, 1, 1), None),
        (("2H 2S 2C", "TD JS 3C", "4D 4S JC"), (10, 1, 1), 0),
    ],
)
def test_only_a_tie_for_most_cancels_game(hands, counts, taker):
    result = scored(rules("players=3 sides=solo"), *hands, moves="1 p p hearts")
    assert (result.card_points, takers(result)["game"]) == (counts, taker)


def test_a_bid_of_more_than_is_in_play_stands_and_is_set():
    result = scored(rules(), "AH KH QH", moves="4 p p p hearts")
    assert (result.taken, result.change) == ((3, 0), (-4, 0))


def test_a_trump_cannot_be_discarded():
    hand = play(dealt(pair("discard=choice"), "AH", "2H 2S 3S"), "1 p hearts")
    with pytest.raises(IllegalMove, match="is a trump"):
        discard(hand, "2H 2S 3S")


def test_excess_trumps_go_face_up_after_plain_cards_and_scoring_ones_go_last():
    hand = play(dealt(pair("deal=6"), "KH", "AH JH 2H 7H 8H 2S"), "1 p hearts")
    assert legal(hand) == read_cards("2S")
    assert legal(play(hand, "2S")) == read_cards("7H 8H")
    assert discard(hand, "8H 7H 2S").table.face_up == read_cards("8H 7H")


def test_a_scoring_trump_that_must_be_discarded_scores_for_nobody():
    hand = play(dealt(pair("deal=4 points=high,low,J,10"), "AH JH TH 2H"), "1 p hearts")
    hand = hand.play(legal(hand)[0], Word.KEEP)
    result = finish(discard(hand, "2H"))
    assert result.awards[1].card == read_card("TH")
    assert takers(finish(discard(hand, "JH")))["J"] is None


def test_a_short_stock_takes_back_just_enough_discards():
    table = rules("players=8 deal=6 hand_size=6 discard=non_trumps stock=bidder")
    hand = play(dealt(table, "AH"), "1 p p p p p p p hearts")
    while hand.table.phase is Phase.DISCARD:
        hand = hand.play(legal(hand)[0])
    thrown, stock = sum(map(len, hand.discarded)), hand.stock
    hand = hand.play(*hand.draws(Random(1)))
    assert {len(cards) for cards in hand.held} == {6}
    assert set(stock) <= {card for cards in hand.held for card in cards}
    assert (thrown > len(stock), sum(map(len, hand.discarded))) == (True, len(stock))
    assert hand.table.phase is Phase.PLAY


def test_a_discard_cannot_be_drawn_while_the_stock_lasts():
    hand = play(dealt(pair("discard=choice"), "AH", "2S"), "1 p hearts 2S keep keep")
    with pytest.raises(IllegalMove, match="not in the stock"):
        hand.play(Draw(read_cards("2S")))


def test_a_trump_left_in_the_stock_is_not_in_play():
    result = scored(pair("discard=choice"), "KH 5H", moves="1 p hearts keep keep")
    assert [award.card for award in result.awards[:3]] == [*read_cards("KH 5H"), None]


def test_a_holders_point_goes_to_whoever_has_the_card_at_the_first_lead():
    table = pair("discard=choice kitty=1 points=high,low/h,J/h")
    hand = play(dealt(table, "AH KH 9S", "2S", kitty="JH"), "1 p hearts 2S keep 9S keep +2H")
    assert takers(finish(hand)) == {"high": 0, "low": 1, "J": 0}


def test_a_player_with_no_trump_goes_out_in_turn_and_plain_cards_count_for_nobody():
    hand = dealt(rules("follow=trump_only"), "AH KH TS", "TD TC AS", "2H 3S 4S", "3H 4H 5S")
    hand = play(hand, "1 p p p hearts AH")
    assert (hand.table.out, legal(hand)) == ((), (Word.OUT,))
    assert play(hand, "out").table.out == (1,)
    assert finish(hand).card_points == (7, 0)


def test_the_lead_passes_left_from_a_winner_who_is_out_and_the_last_player_plays_alone():
    hand = dealt(rules("follow=trump_only"), "AH", "", "2H", "3H JH 4H")
    hand = play(hand, "1 p p p hearts AH out 2H 3H out out JH 4H")
    assert [(trick.winner, len(trick.plays)) for trick in hand.table.tricks] == [
        (0, 3),
        (3, 1),
        (3, 1),
    ]
    assert takers(score(hand.table))["J"] == 1


CALLED = rules("sides=called target=10")
CALLED_HANDS = ("KH 2H 9S", "JH 5H 4H", "AH 3H 9C", "6H 2S 3S")


def test_the_holder_of_the_called_card_must_play_it_and_is_partner():
    hand = play(dealt(CALLED, *CALLED_HANDS), "2 p p p hearts AH 2H 4H")
    assert (legal(hand), hand.table.partner) == (read_cards("AH"), None)
    assert hand.view(2).is_friend(0)
    assert not hand.view(0).is_friend(2)
    assert play(hand, "AH").table.partner == 2


@pytest.mark.parametrize("called", ["KH", "QH"])
def test_a_bidder_who_calls_their_own_or_an_undealt_card_plays_alone(called):
    hand = play(dealt(CALLED, *CALLED_HANDS), f"4 p p p hearts {called}")
    assert legal(hand) == read_cards("KH 2H")
    change = finish(hand).change
    assert (change[0], len(set(change[1:]))) == (-4, 1)


def test_only_a_trump_can_be_called():
    with pytest.raises(IllegalMove, match="Call a trump"):
        play(dealt(CALLED, *CALLED_HANDS), "2 p p p hearts AS")


@pytest.mark.parametrize(
    ("bid", "scores", "change", "winner"),
    [
        (3, (0, 0, 0, 0), (3, 1, 3, 1), None),
        (4, (20, 0, 20, 0), (-4, 1, -4, 1), None),
        (3, (7, 9, 8, 0), (3, 1, 3, 1), 0),
        (3, (0, 9, 8, 0), (3, 1, 3, 1), 2),
    ],
)
def test_called_partners_score_together_in_their_own_columns(bid, scores, change, winner):
    moves = f"{bid} p p p hearts AH 2H 4H AH 6H 3H 2S KH 5H"
    result = scored(CALLED, *CALLED_HANDS, moves=moves, scores=scores)
    assert (result.change, result.winner) == (change, winner)


def test_a_smudge_is_played_out_and_fails_on_a_lost_trick_or_a_held_low():
    lost_trick = scored(rules(), "AH JH 2S", "9S 8S 7S", moves="smudge p p p hearts")
    assert (lost_trick.taken, lost_trick.change) == ((4, 0), (-5, 0))
    held_low = scored(
        rules("points=high,low/h,J,game"), "AH KH JH", "2H", moves="smudge p p p hearts"
    )
    assert held_low.change == (-5, 1)


@pytest.mark.parametrize(
    ("cards", "before", "after", "winner"),
    [("AH JH 2H", 0, 4, 0), ("AH JH 2H", -9, 0, None), ("AH KH 2H", 15, 10, 1)],
)
def test_a_moon(cards, before, after, winner):
    result = scored(rules("slam=moon"), cards, moves="moon p p p hearts", scores=(before, 3))
    assert (result.scores[0], result.winner) == (after, winner)


def test_under_must_bid_neither_defenders_nor_a_set_side_win():
    result = scored(rules(), "2H", "AH", moves="2 p p p hearts", scores=(23, 20))
    assert (result.scores, result.winner) == ((21, 23), None)


THREE = ("KH QH 3H", "AH 2S 3S", "2C 3C 4C")


@pytest.mark.parametrize(
    ("scores", "winner"), [((10, 11, 0), 0), ((0, 10, 11), None), ((0, 10, 0), 1)]
)
def test_under_bidder_first_the_bidder_goes_out_first_and_two_defenders_play_on(scores, winner):
    table = rules("players=3 sides=solo finish=bidder_first target=11")
    assert scored(table, *THREE, moves="1 p p hearts", scores=scores).winner == winner


def test_under_count_order_low_goes_out_before_jack_and_game():
    table = rules("players=3 sides=solo finish=count_order target=7 points=high,low/h,J,game")
    hands = ("AH 4H 2S", "JH 5H TS", "2H 3S 4S")
    result = scored(table, *hands, moves="2 p p hearts AH 5H 2H", scores=(0, 6, 6))
    assert (result.scores, result.winner) == ((-2, 8, 7), 2)


def test_under_count_order_a_defender_who_starts_on_the_target_is_first():
    table = rules("players=3 sides=solo finish=count_order target=7")
    assert scored(table, *THREE, moves="4 p p hearts", scores=(0, 6, 7)).winner == 2


def test_under_higher_a_tie_on_the_target_plays_on():
    result = scored(rules("finish=higher"), "AH JH 2H", moves="2 p p p hearts", scores=(17, 21))
    assert (result.scores, result.winner) == ((21, 21), None)


def test_a_hand_is_played_out_after_the_game_is_certain():
    game = Game((play(dealt(pair(), "AH", "2H", scores=(20, 0)), "1 p hearts AH 2H"),))
    assert (game.winner, game.hand.table.scores, game.hand.table.is_over) == (None, (20, 0), False)


@pytest.mark.parametrize(("slug", "next_dealer"), [("auction-pitch", 3), ("setback", 0)])
def test_a_hand_that_is_thrown_in(slug, next_dealer):
    table = PRESETS[slug].rules
    scores = (30,) + (0,) * (table.columns - 1)
    game = Game((play(dealt(table, scores=scores), "p p p p"),)).deal(Random(1))
    assert (game.hand.table.dealer, game.hand.table.scores) == (next_dealer, scores)
