from random import Random

import numpy as np
import pytest

from play.bots import Level, guide
from play.bots.driver import play_out
from play.bots.guide import in_bulk
from play.bots.guide.numbers import BidSituation, guide_for, shipped
from play.bots.sim.position import own_position
from play.bots.training import guides
from play.engine import PRESETS, Hand, Phase, Rules
from play.variants.links import write_key
from tests.hands import ALL_RULES, MOST_RULES, view_after
from tests.pages import soup, text
from tests.sweeps import sweep

TEN_POINT = PRESETS["ten-point"].rules


@pytest.mark.parametrize(
    ("bids", "cards", "scores", "bid"),
    [
        ("", "QS 6S 9H 5H 8D 4C", (0, 0), 0),
        ("", "AS 6H 5H 8D 4C 2C", (0, 0), 2),
        ("", "KS 6S 3S 8D 4C 2C", (0, 0), 3),
        ("", "AS KS QS 2S 4C 2C", (0, 0), 3),
        ("", "AS JS 5S 2S 4C 2C", (0, 0), 4),
        ("", "KS 6S 3H 8D 4C 2C", (0, 17), 3),
        ("3", "AS JS 5S 2H 4C 2C", (0, 0), 4),
        ("3", "AS KS 5S JH 4C 2C", (0, 0), 0),
        ("pass pass pass", "9S 6S 7H 5H 8D 4C", (0, 0), 2),
        ("2 pass pass", "AS KS QS JS 4C 2C", (0, 0), 2),
        ("pass 3 pass", "KS 6S 3S 8D 4C 2C", (0, 0), 0),
        ("3 pass pass", "QS 6S 9H 5H 8D 4C", (18, 0), 3),
        ("", "QS 6S 9H 5H 8D 4C", (18, 0), 0),
    ],
)
def test_the_bid_in_classic(bids, cards, scores, bid):
    assert guide.choose_bid(view_after(bids, cards, scores=scores)) == bid


def test_every_preset_has_its_own_in_small_whole_numbers():
    assert shipped().keys() == PRESETS.keys()
    for slug, preset in PRESETS.items():
        numbers = guide_for(preset.rules)
        assert not numbers.adapted_from, slug
        assert {*numbers.counts.values(), numbers.other_card} <= {*range(11)}


@pytest.mark.parametrize("name", MOST_RULES)
def test_the_simulator_bids_as_the_printed_guide_does(name):
    rules, rng = ALL_RULES[name], Random(1)
    for _ in range(sweep(15, 40)):
        scores = [rng.randrange(rules.target) for _ in range(rules.columns)]
        hand = Hand.deal(rules, rng.randrange(rules.players), scores, rng)
        while hand.table.phase is Phase.AUCTION:
            view = hand.view(hand.table.turn)
            turns = in_bulk.turns_of(own_position(view))
            bid = guide.choose_bid(view)
            if rules.auction == "once":
                assert rules.bids[in_bulk.choose_bids(guide_for(rules), rules, turns)[0]] == bid
            hand = hand.play(rng.choice([bid, *view.legal_moves[:2]]))


@pytest.mark.parametrize("name", MOST_RULES)
def test_the_guides_bot_plays_a_hand_under_any_rules(name):
    rules, rng = ALL_RULES[name], Random(2)
    hand = Hand.deal(rules, 0, (0,) * rules.columns, rng)
    bots = [guide.choose_turn, Level.CLUB.turn] * rules.players
    assert play_out(hand, bots[: rules.players], rng).table.is_over


def test_house_rules_get_the_nearest_guide():
    adapted, own = guide_for(TEN_POINT.changed({"target": "52"})), guide_for(TEN_POINT)
    assert (adapted.adapted_from, adapted.late) == ("ten-point", 42)
    assert adapted.needed[BidSituation.OVER_THEM] == own.needed[BidSituation.OVER_THEM]


def test_a_bigger_deal_needs_a_higher_count():
    bigger = guide_for(Rules().changed({"deal": "9", "trump_by": "name", "target": "15"}))
    base = shipped()[bigger.adapted_from]
    assert bigger.needed[BidSituation.OPENING][3] > base.needed[BidSituation.OPENING][3]


def test_a_fitted_guide_values_the_top_trumps_and_loses_little_on_fresh_deals(monkeypatch):
    monkeypatch.setattr(guides, "HANDS", 3)
    fitted = guides.fit_guide(TEN_POINT)
    assert fitted.counts["A"] > fitted.counts["Q"] > fitted.other_card
    fresh = guides._watch_club(TEN_POINT, np.random.default_rng(9))
    always_passing = fresh.costs[:, 0].mean()
    assert fresh.loss(fitted) < always_passing / 2


@pytest.mark.django_db
def test_the_page_has_the_numbers_of_the_game_in_use(client):
    page = soup(client.get("/bidding-guide/"))
    assert text(page.select_one(".counts")) == "Ace 10 King 8 Jack 6 Queen 5 Any other 3"
    assert [text(row) for row in page.select("tr")][1:] == [
        "2 10 – 8 14",
        "3 14 14 14 18",
        "4 22 19 16 –",
    ]
    client.post("/rules/ten-point/mine/")
    said = text(soup(client.get("/bidding-guide/")).main)
    assert "Ten-Point" in said
    assert not any(word in said for word in ("smudge", "adjusted", "stuck"))


@pytest.mark.django_db
@pytest.mark.parametrize("name", [name for name in MOST_RULES if name not in PRESETS])
def test_the_page_says_when_it_is_adjusted(client, name):
    page = client.get("/bidding-guide/", {"rules": write_key(ALL_RULES[name])})
    assert "adjusted from those for" in text(soup(page).main)
