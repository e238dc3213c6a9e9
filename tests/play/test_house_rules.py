"""House rules: their names, the questions that lead to them, and other tables' ways."""

import json

import pytest
from django.test import Client

from play.engine import PRESETS, Rules
from play.engine.presets import ALSO_PLAYED
from play.models import RulesReport, SavedGame, Variant
from play.variants.links import LONGEST_OWN_NAME, write_key
from play.variants.naming import house_name
from play.variants.shipped import sync_variants
from tests.hands import ALL_RULES
from tests.pages import press, soup, submission, text
from tests.sweeps import sweep

pytestmark = pytest.mark.django_db
TEN_POINT = PRESETS["ten-point"].rules


def questions(client, slug):
    return soup(client.get(f"/rules/{slug}/change/"))


def answer(client, slug, **changes):
    _, data = submission(questions(client, slug).select_one(".questions .primary"), **changes)
    return client.post(f"/rules/{slug}/change/", data, follow=True)


def asked(page):
    return [each["data-option"] for each in page.select("[data-option]:not([hidden])")]


def rules_played(client, response):
    start = soup(client.get(soup(response).select_one(".actions a")["href"]))
    press(client, start, ".new-game .primary")
    return SavedGame.objects.get().rules


@pytest.mark.parametrize(
    ("slug", "changes", "name"),
    [
        ("ten-point", "target=52 joker_tie=first", "Ten-Point Pitch, to 52, first joker wins"),
        ("classic", "target=15", "Classic Pitch, to 15"),
        ("classic", "hands=10", "Classic Pitch, 10 hands"),
        (
            "classic",
            "hands=2 auction=rounds stuck_bid=1 misdeal=redeal",
            "Classic Pitch, 2 hands, 3 more changes",
        ),
    ],
)
def test_house_rules_are_named_for_their_nearest_preset(slug, changes, name):
    options = dict(change.split("=") for change in changes.split())
    assert house_name(PRESETS[slug].rules.changed(options)) == name


def test_every_name_fits_a_saved_game():
    longest = SavedGame._meta.get_field("variant_name").max_length
    assert all(0 < len(house_name(rules)) <= longest for rules in ALL_RULES.values())


def test_a_name_of_ones_own_travels_in_the_link_and_stays_text(client):
    name = "<b>Åsa's</b> & Co. 🂡"
    address = answer(client, "ten-point", target=52, name=f"  {name} ").redirect_chain[0][0]
    stranger = Client()
    response = stranger.get(address)
    assert text(soup(response).h1) == name
    assert rules_played(stranger, response) == TEN_POINT.changed({"target": "52"})
    game, key = SavedGame.objects.get(), address.split("/")[2]
    assert game.variant_name == name
    for page in (f"{address}crib/", f"/compare/?a={key}", game.get_absolute_url(), "/history/"):
        shown = stranger.get(page)
        assert name in text(soup(shown))
        assert "<b>Åsa" not in shown.text
    assert soup(stranger.get(f"{address}change/")).select_one('[name="name"]')["value"] == name


@pytest.mark.parametrize(
    ("name", "cause"),
    [("x" * (LONGEST_OWN_NAME + 1), "at most 40"), ("a\u202eb", "cannot be shown")],
)
def test_a_name_that_will_not_do_is_refused_and_the_answers_are_kept(client, name, cause):
    page = soup(answer(client, "classic", target=15, name=name))
    assert cause in text(page.select_one(".errors"))
    assert page.select_one('[name="target"]')["value"] == "15"


def test_the_questions_lead_with_what_differs_in_the_family(client):
    assert asked(questions(client, "ten-point"))[:3] == ["target", "min_bid", "joker_tie"]
    assert asked(questions(client, "pedro"))[:3] == ["target", "min_bid", "auction"]
    assert asked(questions(client, write_key(Rules(misdeal="redeal"))))[4] == "misdeal"


def test_only_questions_that_can_arise_are_asked(client):
    about_jokers = {"joker_rank", "joker_tie", "game_tie"}
    page = questions(client, "classic")
    assert not about_jokers & set(asked(page))

    _, data = submission(page.select_one(".questions .primary"), jokers=2, hands=10)
    reply = client.post("/rules/classic/change/?so-far", data, headers={"HX-Request": "true"})
    moot = set(json.loads(reply["HX-Trigger"])["moot"]["options"])
    assert {"target", "finish"} <= moot
    assert not about_jokers & moot


def test_an_answer_that_no_longer_arises_does_not_bind(client):
    response = answer(client, "ten-point-smear", slam="none")
    assert rules_played(client, response).slam_pays == "usual"


@pytest.mark.parametrize("slug", sweep(["ten-point-smear", "cinch", "call-partner"], PRESETS))
def test_questions_left_alone_give_the_preset(client, slug):
    assert answer(client, slug).redirect_chain[0][0] == f"/rules/{write_key(PRESETS[slug].rules)}/"


@pytest.mark.parametrize(
    ("before", "sent", "after"),
    [
        ("usual", {"slam_pays_number": 9}, "9"),
        ("usual", {"slam_pays": "number", "slam_pays_number": " 9 "}, "9"),
        ("9", {"slam_pays": "game"}, "game"),
        ("9", {"slam_pays_number": 12}, "12"),
    ],
)
def test_the_part_of_an_answer_that_was_changed_counts(client, before, sent, after):
    response = answer(client, write_key(Rules().changed({"slam_pays": before})), **sent)
    assert rules_played(client, response) == Rules().changed({"slam_pays": after})


def test_a_new_word_and_a_new_number_get_a_message(client):
    page = soup(answer(client, "classic", slam_pays="game", slam_pays_number=9))
    assert "Choose the number's button, or clear its box." in text(page.select_one(".errors"))


@pytest.mark.parametrize("typed", ["4", ""])
def test_an_answer_that_was_given_and_then_put_away_is_ignored(client, typed):
    response = answer(client, "ten-point", stuck_bid="number", stuck_bid_number=typed)
    assert rules_played(client, response) == TEN_POINT


def test_another_game_to_start_from_brings_its_own_answers(client):
    link = questions(client, "classic").find("a", string=PRESETS["ten-point"].name)
    page = soup(client.get(link["href"]))
    assert "answers for Ten-Point Pitch" in text(page.select_one(".lede"))
    address, data = submission(page.select_one(".questions .primary"))
    assert rules_played(client, client.post(address, data, follow=True)) == TEN_POINT


def test_another_tables_way_is_one_tap_from_a_game(client):
    page = soup(client.get("/rules/ten-point/"))
    assert len(page.select("#also-played button")) == len(ALSO_PLAYED["ten-point"])
    press(client, page, "#also-played button")
    assert SavedGame.objects.get().rules == TEN_POINT.changed(ALSO_PLAYED["ten-point"][0])


def test_a_rule_that_cannot_be_expressed_goes_to_the_staff_from_any_rules_page(client):
    page = soup(client.get("/rules/pedro/"))
    address, data = submission(page.select_one("details .primary"), note="Aces count twice.")
    client.post(address, data)
    report = RulesReport.objects.get()
    assert (report.note, report.rules) == ("Aces count twice.", PRESETS["pedro"].rules)


def test_a_staff_variant_keeps_a_slug_that_a_new_preset_wants():
    Variant.objects.filter(slug="pedro").delete()
    Variant.objects.create(slug="pedro", name="Ours", options=Rules(target=9).options())
    sync_variants()
    sync_variants()
    assert Variant.objects.get(slug="pedro").rules == Rules(target=9)
    assert Variant.objects.get(slug="pedro-preset").rules == PRESETS["pedro"].rules
