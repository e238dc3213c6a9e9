from dataclasses import replace

import pytest

from play.engine import read_card, read_record, score
from play.engine.scoring import why_not_won
from tests.hands import CASES, SCORES

# South bids and is set. North takes High and Game, and East takes Low.
THREE_HANDED = """
Rules: eleven-3
Dealer: East
Bids: 1 pass pass
Play:
3H AH 5H
TS 2S 4S
6D 2H 7D
9C 8C 7C
3D 4D 5D
6S 7S 8S
"""


def table(name, scores=None, **options):
    found = read_record((CASES / f"hands/{name}.txt").read_text()).table
    return replace(found, scores=scores or found.scores, rules=found.rules.changed(options))


@pytest.mark.parametrize("name", SCORES)
def test_known_hands(name):
    played = table(name.removesuffix(".txt"))
    result, known = score(played), SCORES[name]
    assert (played.bidder, played.bid, played.trump) == (
        known["bidder"],
        known["bid"],
        known["trump"],
    )
    assert {a.point.title.lower(): a.side for a in result.awards} == known["points"]
    assert (list(result.change), list(result.scores)) == (known["change"], known["score"])
    assert list(result.card_points) == known["card_points"]
    assert (result.made, result.winner) == (known["made"], known["winner"])


def test_each_point_names_its_card():
    high, low, jack, game = score(table("game-tied")).awards
    assert [high.card, low.card, jack.card] == [read_card(code) for code in ("AH", "7H", "JH")]
    assert game.card is None


def test_low_can_stay_with_its_holder():
    assert score(table("game-tied")).taken == (1, 2)
    assert score(table("game-tied", points="high,low/h,J,game")).taken == (2, 1)


def test_a_made_bid_can_score_only_itself():
    assert score(table("dealer-matches", scoring="bid")).change == (3, 0)


@pytest.mark.parametrize(("before", "after"), [(5, 3), (1, 0), (0, 0), (-1, -1)])
def test_a_floor_stops_a_set_at_zero(before, after):
    result = score(table("stuck-dealer-goes-negative", (0, before), floor="zero"))
    assert result.scores[1] == after


@pytest.mark.parametrize(
    ("finish", "scores", "winner"),
    [  # East and West make their bid with 2 points, and North and South take 1.
        ("must_bid", (20, 10), None),
        ("must_bid", (30, 19), 1),
        ("bidder_first", (20, 10), 0),
        ("bidder_first", (22, 19), 1),
        ("count_order", (20, 10), 0),
        ("count_order", (20, 19), 1),
        ("higher", (21, 19), 0),
        ("higher", (20, 19), None),
    ],
)
def test_finishes(finish, scores, winner):
    assert score(table("game-tied", scores, finish=finish)).winner == winner


@pytest.mark.parametrize("finish", ["must_bid", "bidder_first", "count_order", "higher"])
def test_a_side_that_is_set_never_wins(finish):
    played = table("set-bidder-stays-on-21", finish=finish)
    assert score(played).winner is None
    assert why_not_won(played, 0) == "a side that is set cannot win on that hand"
    assert why_not_won(played, 1) is None


def test_two_defenders_on_the_target_play_on():
    played = read_record(THREE_HANDED)
    both = replace(played.table, scores=(10, 10, 5))
    assert (score(both).scores, score(both).winner) == ((12, 11, 4), None)
    assert score(replace(both, scores=(10, 3, 5))).winner == 0


def test_counting_in_order_lets_low_go_out_before_game():
    played = read_record(THREE_HANDED).table
    rules = played.rules.changed({"finish": "count_order"})
    assert score(replace(played, rules=rules, scores=(9, 10, 5))).winner == 1
