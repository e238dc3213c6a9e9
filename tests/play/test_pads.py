"""The score pad."""

import csv
from random import Random

import pytest
from django.test import Client

from play.bots import Level
from play.bots.driver import play_out
from play.engine import PRESETS, Game, read_record, score
from play.models import Pad
from play.variants.links import write_key
from play.web import limits
from tests.hands import ALL_RULES, FAMILIES
from tests.pages import press, soup, submission, text
from tests.pitchsite.visits import data_of, sign_in, sign_up
from tests.play.pads import ADD, ALL_FOUR, NAMES, add, start, totals
from tests.sweeps import sweep

pytestmark = pytest.mark.django_db


def as_told(table):
    """What someone who watched the hand would tap."""
    if table.is_thrown_in:
        return {"bid": "pass"}
    told = {award.point.name: award.side for award in score(table).awards} | {"save": ""}
    told |= {"bidder": table.bidder, "bid": table.bid_name, "partner": table.partner}
    if len(table.tricks_of(table.bidding_side)) == len(table.tricks):
        told["swept"] = "on"
    return {name: "" if value is None else value for name, value in told.items()}


@pytest.mark.parametrize("name", sweep(FAMILIES, ALL_RULES))
def test_a_pad_keeps_the_score_of_a_played_game(client, name):
    rules, rng = ALL_RULES[name], Random(3)
    game = Game.start(rules, rng)
    pad = start(client, write_key(rules), dealer=game.hand.table.dealer)
    for _ in range(12):
        game = Game((play_out(game.hand, [Level.BEGINNER.turn] * rules.players, rng),))
        page = add(client, pad, **as_told(game.hand.table))
        if page.select(".doubt"):
            page = press(client, page, ".doubt button")
        assert not page.select(".errors"), text(page.select_one(".errors"))
        assert totals(page) == list(score(game.hand.table).scores)
        assert bool(page.select("#result")) == (game.winner is not None)
        if game.winner is not None:
            break
        game = game.deal(rng)
        dealer = rules.seat_names[game.hand.table.dealer]
        assert text(page.select_one(".news strong")) == f"{dealer} deals."


def test_it_says_made_or_set_and_why_a_side_on_the_target_has_not_won(client):
    pad = start(client, **NAMES)
    for _ in range(5):
        page = add(client, pad, **ALL_FOUR)
    assert "Ann bid 4 and made it, with 4 points." in text(page.select_one(".news"))
    page = add(client, pad, bidder=1, bid=3, high=0, low=1, J="", game=0)
    assert totals(page) == [22, -3]
    assert not page.select("#result")
    assert text(page.select_one(".news")) == (
        "Bo bid 3 and was set, with 1 point. "
        "Ann & Cy have 22, but only a side that bids and makes it can win. Cy deals."
    )
    page = add(client, pad, **ALL_FOUR)
    assert text(page.select_one("#result h2")) == "Ann & Cy win the game"
    assert "This game is over" in text(add(client, pad, **ALL_FOUR))


@pytest.mark.parametrize(
    ("rules", "hand", "reason"),
    [
        ("classic", {}, "Choose the bid"),
        ("classic", {"bid": 2}, "Choose who won the bid"),
        ("classic", ALL_FOUR | {"bid": 1}, "The lowest bid is 2"),
        ("classic", ALL_FOUR | {"bid": 9}, "The highest bid is smudge"),
        ("classic", ALL_FOUR | {"bid": "pass"}, "the dealer must bid"),
        ("classic", ALL_FOUR | {"high": ""}, "Somebody took High"),
        ("classic", ALL_FOUR | {"bidder": 4}, "Bidder: choose one"),
        ("classic", ALL_FOUR | {"game": 2}, "Game: choose one"),
        ("classic", ALL_FOUR | {"J": 1, "swept": "on"}, "nobody else could take Jack"),
        ("ten-point", {"bidder": 0, "bid": 5, "total-0": 7, "total-1": 4}, "only 10 points"),
        ("ten-point", {"bidder": 0, "bid": 5, "total-0": 1, "total-1": 0}, "at least 6 points"),
        ("pedro", {"bidder": 0, "bid": 7, "total-0": 15}, "from 0 to 14"),
        ("call-partner", {"bidder": 0, "partner": 0, "bid": 5, "total-0": 7}, "their own partner"),
    ],
)
def test_what_cannot_be_is_refused_with_the_reason(client, rules, hand, reason):
    page = add(client, start(client, rules), **hand)
    assert reason in text(page.select_one(".errors"))
    assert not Pad.objects.get().entries


def test_one_sides_total_is_enough(client):
    page = add(client, start(client, "ten-point"), bidder=1, bid=6, **{"total-1": " ７ "})
    assert totals(page) == [3, 7]


def test_a_hand_sent_twice_counts_once_and_a_stale_form_is_kept(client):
    page = soup(client.get(start(client)))
    for _ in range(2):
        assert totals(press(client, page, ADD, **ALL_FOUR)) == [4, 0]
    stale = press(client, page, ADD, **ALL_FOUR | {"bid": 3})
    assert "The pad has changed" in text(stale.select_one(".errors"))
    assert totals(press(client, stale, ADD)) == [8, 0]


def test_the_totals_follow_a_correction_and_a_removal(client):
    pad = start(client)
    add(client, pad, **ALL_FOUR)
    links = [a["href"] for a in add(client, pad, **ALL_FOUR).select(".score-sheet a")]
    assert totals(press(client, soup(client.get(links[0])), ADD, game=1)) == [0, 1]
    second = soup(client.get(links[1]))
    for _ in range(2):
        assert totals(press(client, second, "[name=remove]")) == [-4, 1]


def test_counting_game_marks_it_and_saves_nothing(client):
    page = soup(client.get(start(client, **NAMES)))
    won = {"count-0-A": 2, "count-0-J": 1, "count-1-10": 1, "bidder": 2}
    page = press(client, page, "[name=count]", **won)
    assert "Ann & Cy 9 and Bo & Di 10" in text(page.select_one("#count"))
    assert [page.select_one(f"[name={n}][checked]")["value"] for n in ("game", "bidder")] == list(
        "12"
    )
    assert not Pad.objects.get().entries


def test_others_follow_but_cannot_write(client, django_assert_num_queries):
    pad, follower = start(client), Client()
    page = soup(follower.get(pad))
    assert page.select(".qr svg")
    assert not page.select("main form")
    asking = page.select_one("[data-poll]")["hx-get"]
    with django_assert_num_queries(1):
        assert follower.get(asking).status_code == 204
    assert follower.post(pad, ALL_FOUR).status_code == 404
    add(client, pad, **ALL_FOUR)
    assert totals(soup(follower.get(asking))) == [4, 0]


def test_a_hand_opens_at_analyze_from_the_bidders_seat(client):
    pad = start(client)
    add(client, pad, **ALL_FOUR)
    add(client, pad, bidder=3, bid=3, high=1, low=1, game=1)
    link = soup(Client().get(pad)).select(".score-sheet a")[1]["href"]
    draft = soup(client.get(link, follow=True)).textarea.text
    table = read_record(f"{draft}AS KS QS 2S 3H 4H").table
    assert (table.dealer, table.scores, table.bidder, table.bid) == (0, (0, 4), 2, 3)


@pytest.mark.parametrize(
    ("label", "dealer", "scores", "bidder"),
    [
        ("I sat on the bidder's left", 3, (4, 0), 1),
        ("I sat across from the bidder", 2, (0, 4), 0),
        ("I sat on the bidder's right", 1, (4, 0), 3),
    ],
)
def test_someone_who_was_not_the_bidder_can_ask_the_coach(client, label, dealer, scores, bidder):
    pad = start(client)
    add(client, pad, **ALL_FOUR)
    add(client, pad, bidder=3, bid=3, high=1, low=1, game=1)
    link = soup(Client().get(pad)).select(".score-sheet a")[1]["href"]
    bidders = soup(client.get(link, follow=True))
    page = soup(client.get(bidders.find("a", string=label)["href"]))
    table = read_record(f"{page.textarea.text}AS KS QS 2S 3H 4H").table
    assert (table.dealer, table.scores, table.bidder, table.bid) == (dealer, scores, bidder, 3)
    back = soup(client.get(page.find("a", string="I was the bidder")["href"]))
    assert back.textarea.text == bidders.textarea.text


def test_the_coach_takes_a_hand_with_a_draw_from_the_pad(client):
    pad = start(client, rules="draw")
    add(client, pad, bidder=3, bid=3, high=1, low=1, game=1)
    page = soup(
        client.get(soup(Client().get(pad)).select_one(".score-sheet a")["href"], follow=True)
    )
    taps = "AH KH 7H 9S 5C 4D hearts 9S done 2H drew-3 unsure unsure"
    for word in taps.split():
        page = press(client, page, f"#tap-{word}")
    assert text(press(client, page, "[name=review]").select_one("#advice")).startswith("Lead the")


def test_names_stay_text_in_the_page_and_the_download(client):
    pad = start(client, **{"name-0": "=1+1", "name-1": '<i>"Bo", é'})
    page = add(client, pad, **ALL_FOUR)
    assert not page.select("main i")
    head, row = csv.reader(client.get(f"{pad}csv/").content.decode("utf-8-sig").splitlines())
    assert row[:7] == ["1", "'=1+1", "'=1+1", "", "4", "4", "made"]
    assert head[-1] == '<i>"Bo", é & West: total'
    assert row[-2:] == ["4", "0"]


def test_a_rematch_has_the_same_players_and_followers_find_it(client):
    pad = start(client, write_key(PRESETS["classic"].rules.changed({"target": "4"})), **NAMES)
    form = submission(add(client, pad, **ALL_FOUR).select_one(".pad-score button"))
    again = client.post(*form).url
    assert client.post(*form).url == again != pad
    assert "Bo deals." in client.get(again).text
    assert again in Client().get(pad).text


def test_pads_are_downloaded_merged_deleted_and_limited(client, monkeypatch):
    sign_up(Client())
    add(client, start(client, **NAMES), **ALL_FOUR)
    sign_in(client)
    (kept,) = data_of(client)["pads"]
    assert (kept["names"], kept["entries"][0]["bid"]) == (list(NAMES.values()), 4)
    Pad.objects.get().player.user.delete()
    assert not Pad.objects.exists()
    monkeypatch.setattr(limits, "PADS", limits.PADS._replace(for_an_address=0))
    assert Client().post("/pad/").status_code == 429
