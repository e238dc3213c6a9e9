import json

import pytest
from django.core.management import CommandError, call_command

from play.engine import PRESETS, Rules, read_record, read_records
from play.engine.record.setting import Setting
from play.variants.links import write_key
from play.wording.read_back import in_brief
from tests.hands import RECORD, SCORES
from tests.pages import press, soup, submission, text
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
    assert "South: Play the J♣: costly mistake" in said
    assert "East bid 3 in clubs" in said


@pytest.mark.thorough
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


def test_json_keeps_the_rates_apart_from_the_reason_and_its_own_names_for_the_grades(
    tmp_path, capsys
):
    data = json.loads(analyze(tmp_path, capsys, THROWN_JACK.partition("9H 7H 5H")[0], "--json"))
    (jack,) = (each for each in data["decisions"] if each["move"] == "JC")
    assert jack["grade"] == "blunder"
    assert "%" not in jack["reason"] + data["reason"]
    assert jack["figures"].startswith("We take Jack on")
    assert data["figures"].endswith(".")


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
    moved = press(client, first, "[name=update]", dealer="West")
    assert (bids(first), bids(moved)) == (["West: 3"], [])
    assert "Tap the bids again" in text(moved.select_one(".errors"))
    assert bids(press(client, moved, "[name=update]", dealer="South")) == ["West: 3"]
    assert bids(press(client, moved, "#tap-2")) == ["North: 2"]


PLAYED = "QC JC KH 7H 9S 8S 3 pass pass pass AC JC 6C"
ANALYZE = ".questions .primary"


def taps(page):
    return page.select_one('[name="taps"]')["value"]


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("record", "chosen", "read_as"),
    [
        (SIX, {}, ("eleven", (9, -2), "East")),
        (f"Friday\n{SIX}", {"dealer": "East"}, ("eleven", (9, -2), "East")),
        (f"South: {SIX}\nBids: p", {"dealer": "North"}, ("eleven", (9, -2), "North")),
        (f"{SIX} 2S 3S 4S", {"rules": "ten-point"}, ("ten-point", (9, -2), "East")),
        (f"Rules: classic\nSouth: {SIX}", {}, ("classic", (9, -2), "East")),
        (f"Score: NS 0, EW 1\nSouth: {SIX}", {}, ("eleven", (0, 1), "East")),
        (f"Rules: cutthroat-3\nSouth: {SIX}", {}, ("cutthroat-3", (0, 0, 0), "East")),
    ],
)
def test_a_paste_takes_what_is_chosen_unless_it_gives_its_own(client, record, chosen, read_as):
    setup = {"rules": "eleven", "total-0": 9, "total-1": -2} | chosen
    client.post("/analyze/", setup | {"record": record})
    table = read_record(HandReview.objects.get().record).table
    slug, scores, dealer = read_as
    assert (table.rules, table.scores) == (PRESETS[slug].rules, scores)
    assert table.rules.seat_names[table.dealer] == dealer


def test_only_a_games_first_hand_takes_the_chosen_score_and_dealer():
    setting = Setting(PRESETS["setback"].rules, (3, 4), dealer=0)
    first, second = read_records(
        "Bids: p p p p\nScore: NS 1, EW 0\nDealer: W\nBids: p p p p", setting
    )
    assert [(r.table.scores, r.table.dealer) for r in (first, second)] == [((3, 4), 0), ((1, 0), 3)]


@pytest.mark.django_db
@pytest.mark.parametrize("fault", [{"record": "AH"}, {"record": SIX, "total-1": "5000"}])
def test_a_refused_paste_keeps_what_was_chosen_and_tapped(client, fault):
    page = soup(client.get("/analyze/", {"rules": "eleven", "total-0": 9, "taps": "2C"}))
    page = press(client, page, ANALYZE, **fault)
    assert page.select("#fault")
    assert taps(soup(client.get(page.find("a", string="Tap the cards in instead")["href"]))) == "2C"
    page = press(client, page, ANALYZE, record=SIX, **{"total-1": 1})
    assert "eleven (game to 11), with the score before at NS 9, EW 1" in text(page)


@pytest.mark.django_db
def test_a_tap_without_javascript_ends_at_an_address_with_what_was_typed(client):
    button = soup(client.get("/analyze/")).select_one("#tap-AH")
    assert client.post(*submission(button)).url.endswith("&taps=AH")
    page = soup(client.get(client.post(*submission(button, record="Dealer: W")).url))
    assert (taps(page), page.textarea.text.strip()) == ("AH", "Dealer: W")


@pytest.mark.django_db
@pytest.mark.parametrize(("lines", "redirects"), [(1, 1), (3000, 0)])
def test_a_refused_record_is_kept_whole_and_has_an_address_if_it_fits(client, lines, redirects):
    record = "\r\n".join(f"# <é> & {n * n}" for n in range(lines))
    response = client.post("/analyze/", {"rules": "classic", "record": record}, follow=True)
    assert len(response.redirect_chain) == redirects
    assert soup(response).textarea.text.strip().splitlines() == record.splitlines()
    assert soup(response).select("#fault")


@pytest.mark.django_db
def test_an_address_that_was_cut_opens_an_empty_box(client):
    address = client.post("/analyze/", {"rules": "classic", "record": "AH"}).url
    assert soup(client.get(address[:-5])).textarea.text.strip() == ""


@pytest.mark.django_db
@pytest.mark.parametrize("other", ["ten-point", "call-partner", "cutthroat-3", "eleven"])
def test_changing_the_rules_and_back_keeps_the_play(client, other):
    page = soup(client.get("/analyze/", {"dealer": "North", "taps": PLAYED}))
    page = press(client, page, "[name=update]", rules=other)
    assert bool(page.select(".errors")) == (other != "eleven")
    page = press(client, page, "[name=update]", rules="classic", dealer="North")
    assert (taps(page), page.select(".errors")) == (PLAYED, [])


@pytest.mark.django_db
def test_the_play_carries_over_to_rules_where_trump_is_named(client):
    page = soup(client.get("/analyze/", {"rules": "eleven", "dealer": "North", "taps": PLAYED}))
    assert taps(page) == PLAYED.replace("AC", "clubs AC")


@pytest.mark.django_db
def test_tapping_goes_on_from_the_taps_that_fit(client):
    page = soup(client.get("/analyze/", {"rules": "ten-point", "taps": PLAYED}))
    assert taps(press(client, page, "#tap-2D")) == "QC JC KH 7H 9S 8S 2D"
    assert taps(press(client, page, "#undo")) == "QC JC KH 7H 9S"


@pytest.mark.django_db
def test_only_a_seat_that_is_out_reads_out(client):
    def cells(rules, tapped):
        page = soup(client.get("/analyze/", {"rules": rules, "dealer": "North", "taps": tapped}))
        assert not page.select(".errors")
        heads, row = page.select(".line th"), page.select(".line td")
        return {
            text(head): text(cell) for head, cell in zip(heads, row, strict=True) if not cell.span
        }

    assert cells("classic", PLAYED) == {"North": ""}
    only_trumps = write_key(Rules(follow="trump_only"))
    assert cells(only_trumps, PLAYED.replace("6C", "out")) == {"West": "out", "North": ""}


@pytest.mark.django_db
def test_an_address_stores_no_review(client):
    fields = {"rules": "setback", "taps": f"{SIX} pass pass pass pass", "review": ""}
    assert client.get("/analyze/", fields).status_code == 200
    assert not HandReview.objects.exists()
    assert client.post("/analyze/", fields).url == HandReview.objects.get().get_absolute_url()
