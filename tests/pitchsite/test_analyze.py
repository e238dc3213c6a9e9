import json

import pytest
from django.core.management import CommandError, call_command

from play.engine import read_records
from play.wording.read_back import in_brief
from tests.hands import RECORD, SCORES
from tests.pages import press, soup, text
from tests.tutorial.test_reviews import ASKING, THROWN_JACK
from tutorial.models import HandReview

SIX = "AH KH 7H 9S 5C 4D"
THROWN_IN = "Rules: setback\nDealer: East\nBids: p p p p\n"


def analyze(tmp_path, capsys, record, *flags):
    (file := tmp_path / "hand.txt").write_text(record, encoding="utf-8")
    call_command("analyze", *flags, str(file))
    return capsys.readouterr().out


def test_a_finished_hand_is_reviewed_and_scored(tmp_path, capsys):
    said = analyze(tmp_path, capsys, THROWN_JACK)
    assert "South: Play the J♣: blunder" in said
    assert "East bid 3 in clubs" in said


def test_json_has_the_score_and_each_decision(tmp_path, capsys):
    data = json.loads(analyze(tmp_path, capsys, RECORD, "--json"))
    assert data["score"] == SCORES["bidder-wins-from-behind.txt"]["score"]
    assert {decision["seat"] for decision in data["decisions"]} == {0, 1, 2, 3}


@pytest.mark.parametrize(
    ("record", "best"),
    [
        (ASKING.replace("AH JH", "8S 6D"), 0),
        (THROWN_JACK.partition(" JC 6C")[0], "QC"),
        ("Rules: eleven\nDealer: East\nSouth: AH KH 7H 9S 5C 4D\nBids: 2 p p p", "hearts"),
    ],
)
def test_advice_where_the_record_stops(tmp_path, capsys, record, best):
    assert json.loads(analyze(tmp_path, capsys, record, "--json"))["best"] == best


def test_the_figures_say_once_whom_they_assume(tmp_path, capsys):
    assert analyze(tmp_path, capsys, f"{THROWN_IN}South: {SIX}").count("assume Club") == 1


def test_the_bids_rates_are_over_the_same_deals_and_never_rise(tmp_path, capsys):
    record = "Rules: ten-point\nDealer: East\nSouth: KS 7H 4C 2C 5C 7S 9C 6S TH"
    moves = {m["move"]: m for m in json.loads(analyze(tmp_path, capsys, record, "--json"))["moves"]}
    bids = [moves[bid] for bid in ("5", "6", "7", "8", "9", "10")]
    rates = [bid["made"] for bid in bids]
    assert rates == sorted(rates, reverse=True)
    assert rates[0] > rates[-1]
    assert bids[0]["stands"] < bids[-1]["stands"]


def test_a_fault_names_the_file_the_line_and_the_cause(tmp_path, capsys):
    with pytest.raises(CommandError, match=r"hand\.txt: line 8: South revokes"):
        analyze(tmp_path, capsys, THROWN_JACK.replace("AC JC", "AC KH"))


@pytest.mark.parametrize("command", ["score", "analyze"])
def test_a_command_says_back_what_it_read_and_skipped(tmp_path, capsys, command):
    (file := tmp_path / "hand.txt").write_text(f"We were well ahead\nUs 9, Them -2\n{THROWN_IN}")
    call_command(command, "--json", str(file))
    said = capsys.readouterr()
    assert json.loads(said.out)["score"] == [9, -2]
    assert said.err.splitlines() == [
        f"{file}: Read as setback (game to 11), with the score before at NS 9, EW -2.",
        f'{file}: Skipped line 1: "We were well ahead"',
    ]


def test_a_game_is_said_back_only_where_a_hand_does_not_follow_on():
    records = read_records(f"{THROWN_IN}Bids: p p p p\n#\n#\n#\nScore: NS 1, EW 0\nBids: p p p p")
    assert in_brief(records) == (
        "Read hand 1 as setback (game to 11), with the score before at NS 0, EW 0. "
        "Read hand 3 as setback (game to 11), with the score before at NS 1, EW 0. "
        "Skipped lines 5, 6, 7."
    )


def test_advice_on_trump_asks_for_a_missing_kitty(tmp_path, capsys):
    record = f"Rules: smear\nDealer: E\nSouth: {SIX} 2S 3S 4S\nBids: 3 p p p"
    with pytest.raises(CommandError, match="Give the kitty"):
        analyze(tmp_path, capsys, record)


@pytest.mark.django_db
def test_six_pasted_cards_get_a_bid_and_the_assumptions(client):
    page = soup(client.post("/analyze/", {"record": f"<b>Friday\n{SIX}"}, follow=True))
    assert text(page.select_one("#advice")).startswith("Bid")
    assert text(page.select_one(".messages")) == (
        "Read as classic (game to 21), with the score before at NS 0, EW 0. "
        'No dealer is given, so East deals and South bids first. Skipped line 1: "<b>Friday".'
    )


@pytest.mark.django_db
def test_a_paste_may_hold_no_more_hands_than_a_game(client):
    page = soup(client.post("/analyze/", {"record": THROWN_IN + "Bids: p p p p\n" * 200}))
    assert "Line 203: A game has at most 200 hands" in text(page.select_one("#fault"))
    assert not HandReview.objects.exists()
    client.post("/analyze/", {"record": THROWN_IN + "Bids: p p p p\n" * 199})
    assert HandReview.objects.count() == 200


@pytest.mark.django_db
def test_a_new_dealer_sets_the_bids_aside_until_the_next_tap(client):
    def bids(page):
        return [text(bid) for bid in page.select(".so-far span")]

    first = soup(client.get("/analyze/", {"dealer": "South", "taps": f"{SIX} 3"}))
    moved = press(client, first, ".setup button", dealer="West")
    assert (bids(first), bids(moved)) == (["West: 3"], [])
    assert "Tap the bids again" in text(moved.select_one(".errors"))
    assert bids(press(client, moved, ".setup button", dealer="South")) == ["West: 3"]
    assert bids(press(client, moved, "#tap-2")) == ["North: 2"]


@pytest.mark.django_db
def test_an_address_stores_no_review(client):
    fields = {"rules": "setback", "taps": f"{SIX} pass pass pass pass", "review": ""}
    assert client.get("/analyze/", fields).status_code == 200
    assert not HandReview.objects.exists()
    assert client.post("/analyze/", fields).url == HandReview.objects.get().get_absolute_url()
