from dataclasses import replace
from random import Random

import numpy as np
import pytest

from play.bots import choose_move, value_moves
from play.bots.policy import load
from play.bots.search import beliefs
from play.bots.search.beliefs import likely_deals
from play.bots.sim.position import sim_seat
from play.bots.valuation import standard_error
from play.engine import DECK, PRESETS, PitchError, Rules, read_card
from tests.hands import ALL_RULES, SOME_RULES, random_play, view_after


def one_a_phase(rules):
    rng = Random(6)
    views = [hand.view(hand.table.turn) for hand in random_play(rules, rng)]
    return {v.table.phase: v for v in rng.sample(views, len(views)) if v.legal_moves}.values()


def sampled(view, seat, n=600):
    deals = likely_deals(view, load(view.table.rules).quick, n, np.random.default_rng(1)).deals
    masks = deals.held[:, sim_seat(view.table, seat)].tolist()
    return [set(deals.layout.cards(mask, view.table.trump)) for mask in masks]


@pytest.mark.parametrize("name", SOME_RULES)
def test_every_sampled_deal_fits_what_the_seat_has_seen(name):
    for view in one_a_phase(ALL_RULES[name]):
        table, seats = view.table, range(view.table.rules.players)
        deals = likely_deals(view, load(view.table.rules).quick, 12, np.random.default_rng(1)).deals
        possible = [{*view.might_hold(seat), *view.discarded} for seat in seats]
        possible[view.seat] = set(view.cards)
        for held in deals.held.tolist():
            hands = [deals.layout.cards(held[sim_seat(table, s)], table.trump) for s in seats]
            assert [len(cards) for cards in hands] == [table.cards_held(seat) for seat in seats]
            assert all(set(hands[seat]) <= possible[seat] for seat in seats)
            assert len(set().union(*hands)) == sum(map(len, hands))


def share_with_an_ace(hands):
    return np.mean([any(card.face == "A" for card in cards) for cards in hands])


def test_a_high_bid_is_read_as_high_trumps():
    after_four, after_three, after_a_pass = (
        share_with_an_ace(sampled(view_after(bid, "3H 8H 4S 5S 6C 7D"), seat=0)) for bid in "43p"
    )
    assert after_four > after_three > 0.5
    assert after_four > 0.6 > 0.3 > after_a_pass


@pytest.mark.thorough
def test_a_bid_of_three_is_read_as_an_ace_as_often_as_club_has_one():
    """It is wrong to expect over 60%. Club has an ace for 57% of these bids, and any hand 44%."""
    rng, view, opening = Random(1), view_after("3", "3H 8H 4S 5S 6C 7D"), view_after("")
    unseen = [card for card in DECK if card not in view.cards]
    dealt = (replace(opening, cards=tuple(rng.sample(unseen, 6))) for _ in range(4000))
    real = [opener.cards for opener in dealt if choose_move(opener, "club") == 3]
    assert len(real) > 1000
    guessed = sampled(view, seat=0, n=4000)
    assert share_with_an_ace(guessed) == pytest.approx(share_with_an_ace(real), abs=0.04)


def test_where_the_moves_say_nothing_the_bidder_has_its_share_of_trumps(monkeypatch):
    monkeypatch.setattr(beliefs, "_chance_of", lambda *_: 1)
    hands = sampled(view_after("3 p p p AH", "3H 8H 4S 5S 6C 7D"), seat=0, n=2000)
    trumps = np.mean([sum(card.suit == "H" for card in cards) for cards in hands])
    assert trumps == pytest.approx(5 * 10 / 45, abs=0.05)


def test_deals_of_one_origin_share_the_bidders_hand():
    view = view_after("4 p p p AH JH", "3H 8H 4S 5S 6C 7D")
    deals, origins = likely_deals(view, load(view.table.rules).quick, 300, np.random.default_rng(1))
    with_hands = set(zip(origins, deals.held[:, 0], strict=True))
    assert len(with_hands) == len(set(origins)) < 300
    assert len(set(deals.held[:, 0])) > 0.95 * len(set(origins))


def test_copies_of_a_deal_do_not_shrink_the_error():
    costs, apart = np.random.default_rng(1).normal(size=50), np.arange(50)
    plain = costs.std(ddof=1) / 50**0.5
    assert standard_error(costs, apart) == pytest.approx(plain)
    assert standard_error(costs.repeat(4), apart.repeat(4)) == pytest.approx(plain)


def test_a_jack_that_falls_under_the_ace_is_read_as_bare():
    hands = sampled(view_after("3 p p p AH JH", "3H 8H 4S 5S 6C 7D"), seat=1)
    assert 0 < np.mean([any(card.suit == "H" for card in cards) for cards in hands]) < 0.2


@pytest.mark.parametrize("name", SOME_RULES[:34:2])
def test_every_legal_move_gets_a_value(name):
    for view in one_a_phase(ALL_RULES[name]):
        values = value_moves(view, samples=8)
        assert sorted(map(repr, (v.move for v in values))) == sorted(map(repr, view.legal_moves))
        assert [v.cost for v in values] == sorted(v.cost for v in values)
        assert (values[0].cost, values[0].error) == (0, 0)
        for value in values:
            assert all(
                0 <= p <= 1 for p in (value.made or 0, value.win_chance, *value.points.values())
            )


def test_letting_the_jack_go_is_a_blunder():
    best, other = value_moves(view_after("3 p p p KS 6S JS", "AS 7S 9H 6D 5D 8C"))
    high, _, jack, _ = Rules().points
    assert best.move == read_card("AS")
    assert other.cost > 0.6 + 3 * other.error
    assert (best.points[jack], other.points[jack], other.points[high]) == (1, 0, 1)
    assert best.made == 0 < other.made


def test_a_bid_reports_how_often_it_stands_and_is_made():
    values = {v.move: v for v in value_moves(view_after("", "AS KS QS JS TS 2S"))}
    assert (values[0].stands, values[4].made) == (0, 1)
    assert values[2].stands < values[4].stands


def test_a_bid_that_never_stands_has_no_make_rate():
    values = value_moves(view_after("", "AS KS 9H 6D 5D 8C", scores=(12, 20)), samples=20, seed=-1)
    two = next(value for value in values if value.move == 2)
    assert (two.stands, two.made, two.points) == (0, None, {})
    assert two.makes == {}


@pytest.mark.parametrize("name", ["classic", "ten-point", "call-partner", "cutthroat-3"])
def test_one_bids_make_rates_never_rise_and_its_own_is_the_simulators(name):
    rules = PRESETS[name].rules
    strong = ["AS", "KS", "QS", "2S", "9H", "AD", "8C", "5C", "7D", "TH"][: rules.deal]
    passed, *bids = sorted(
        value_moves(view_after("", " ".join(strong), rules), 60), key=lambda value: value.move
    )
    assert passed.makes == {}
    assert bids[-1].makes
    for value in bids:
        assert bool(value.makes) == (round(60 * value.stands) >= 30)
        if value.makes:
            assert list(value.makes) == list(rules.bids[1:])
            assert list(value.makes.values()) == sorted(value.makes.values(), reverse=True)
            assert value.makes[value.move] == value.made


def test_the_error_is_the_spread_between_seeds():
    view = view_after("3 p p p AH 7H", "TD 6D 7C 4C 9S 5S")
    runs = [value_moves(view, 300, seed) for seed in range(12)]
    rags = [next(v for v in run if v.move == read_card("9S")) for run in runs]
    assert 0.5 < np.std([v.cost for v in rags], ddof=1) / np.mean([v.error for v in rags]) < 2
    assert value_moves(view, 300, 0) == runs[0]


@pytest.mark.parametrize("samples", [0, 1, 10**6])
def test_too_few_or_too_many_samples(samples):
    with pytest.raises(PitchError, match="samples must be from 2 to 20000"):
        value_moves(view_after("", "AS KS QS JS TS 2S"), samples)
