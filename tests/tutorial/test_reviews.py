import re
from datetime import datetime, timedelta
from importlib import import_module
from random import Random

import pytest
from django.apps import apps
from django.db import connection
from django.test import Client
from django.utils import timezone

from play.bots import rule_based
from play.bots.driver import play_on
from play.bots.search.lineup import CLUBS, Lineup
from play.coach.turns import turns_of
from play.coach.verdicts import advise
from play.engine import PRESETS, Hand, read_record, read_records, write_record
from play.models import Player, SavedGame, Seat
from play.models.stored_hand import store_hand
from tests.hands import RECORD
from tests.pages import HTMX, LEGAL_MOVE, press, soup, submission, text, verdict
from tutorial.models import HandReview, Mistake, Review, Skill
from tutorial.reviews import storing
from tutorial.reviews.mistakes import clear_mistakes
from tutorial.reviews.notes import Note, review

pytestmark = pytest.mark.django_db
THROWN_JACK = """Dealer: North
North: 9C 5D 4D 3D 2H 6S
East: AC 8C 4C 9H 8D 7S
South: QC JC KH 7H 9S 8S
West: 6C AD KD 5H 4S 3S
Bids: 3 pass pass pass
Play:
AC JC 6C 9C
9H 7H 5H 2H
8D 8S AD 3D
KD 4D 4C QC
KH 3S 5D 8C
7S 9S 4S 6S
"""
ASKING = "Dealer: West\nScore: NS 12, EW 14\nSouth: AH JH 7H 9S 5C 4D\nBids: pass 2"


def played(client, *records):
    """A saved game with these hands."""
    address = client.post("/play/").url
    saved = SavedGame.objects.latest("created")
    saved.hands = [store_hand(read_record(record).hand()) for record in records]
    saved.save()
    return address


def go(client, page, selector):
    address, data = submission(page.select_one(selector))
    return soup(client.get(address, data))


def open_review(client, *records):
    link = soup(client.get(played(client, *records))).find("a", string="Review")
    return soup(client.get(link["href"], follow=True))


def test_a_hands_review_marks_each_decision_and_splits_the_result(client):
    page = open_review(client, THROWN_JACK)
    grades = [text(button.b) for button in page.select(".decisions button")]
    assert grades[0] == "Fine"
    assert re.fullmatch(r"Costly mistake \d\.\d", grades[1])
    split = {text(row.th): text(row.td) for row in page.select(".split tr")}
    assert split.keys() == {"The cards", "Your decisions", "The others' decisions"}
    assert split["Your decisions"].startswith("−")

    page = go(client, page, ".decisions li:nth-child(2) button")
    assert "We take Jack on" in text(page.select_one(".feedback.wrong"))
    assert page.select_one('.feedback a[href="/learn/the-jack/?rules=classic"]')
    assert page.select(".felt .tiles")
    page = go(client, go(client, page, "#seen"), "#on-one")
    assert not page.select(".felt .tiles")
    assert "West plays the" in text(page.select_one(".feedback"))


def test_any_bots_move_is_explained(client):
    page = go(
        client,
        open_review(client, THROWN_JACK),
        ".moves tbody tr:nth-child(4) td:nth-child(4) button",
    )
    assert "As the coach would tell North" in text(page.select_one(".feedback"))


def test_try_it_again_reopens_the_table_at_the_mistake(client):
    page = go(client, open_review(client, THROWN_JACK), ".decisions li:nth-child(2) button")
    button = page.find("button", string="Try it again")
    data = {"place": button["value"], "ticket": "same"}
    for _ in range(2):
        table = soup(client.post(page.select_one("#again")["action"], data, follow=True))
    assert {card["value"] for card in table.select(LEGAL_MOVE)} == {"QC", "JC"}
    assert Seat.objects.get(game__is_practice=True).had_help
    while not table.select("#result"):
        table = press(client, table, LEGAL_MOVE)
    back = table.find("a", string="Back to the first try")
    assert back["href"] == HandReview.objects.get().get_absolute_url()


def test_a_second_try_is_charged_only_for_its_own_moves(client):
    open_review(client, THROWN_JACK)
    again = HandReview.objects.get().get_absolute_url() + "again/"
    Mistake.objects.all().delete()
    table = soup(client.post(again, {"place": 10}, follow=True))  # South's turn after the blunder
    assert {card["value"] for card in table.select(LEGAL_MOVE)} == {"KH", "7H", "QC"}
    decisions = 0
    while not table.select("#result"):
        decisions += len(table.select(LEGAL_MOVE)) > 1
        table = press(client, table, LEGAL_MOVE)
    page = soup(client.get(table.find("a", string="Review")["href"], follow=True))
    second = Review.objects.get(game__is_practice=True)
    judged = [each for each in second.hands.get().verdicts if each["seat"] == second.seat]
    assert len(judged) == len(page.select(".decisions li")) == decisions
    assert all("AC JC 6C 9C" in mistake.position for mistake in Mistake.objects.all())
    assert "from the first try" in text(go(client, page, "#move-6").select_one(".feedback"))


def test_as_i_saw_it_names_no_card_that_another_seat_discarded(client):
    rules = PRESETS["draw"].rules
    deal = Hand.deal(rules, 0, [0] * rules.columns, Random(1)).play(3, 0, 0, 0)
    hand = list(play_on(deal, [rule_based.choose_turn] * 4, Random(1)))[-1]
    page = soup(client.post("/analyze/", {"record": write_record(hand)}, follow=True))
    hidden = [card.name for seat in (0, 1, 3) for card in hand.discarded[seat]]
    places = [b["value"] for b in page.select(".moves button") if "discards" in b["aria-label"]]
    assert len(places) == 3

    def named(cards):
        pages = (soup(client.get(page.address, {"at": at, "cards": cards})) for at in places)
        shown = "".join(str(part) for p in pages for part in p.select(".panel, .moves")).lower()
        return [name for name in hidden if name in shown]

    assert named("all") == hidden != []
    assert named("seen") == []


def test_a_reviews_address_holds_its_position(client):
    page = go(client, open_review(client, THROWN_JACK), "#seen")
    reply = client.get(*submission(page.select_one("#move-6")), headers=HTMX)
    reloaded = soup(client.get(reply["HX-Replace-Url"]))
    assert reloaded.select_one(".moves [aria-current]")["id"] == "move-6"
    assert text(reloaded.select_one('[aria-pressed="true"]')) == "As I saw it"


def test_a_clear_mistake_joins_the_review_queue_until_it_is_mended(client, monkeypatch):
    open_review(client, THROWN_JACK)
    open_review(client, THROWN_JACK)
    Mistake.objects.exclude(position__endswith="AC\n").delete()
    address = client.get("/progress/review/").url
    assert address == Mistake.objects.get().get_absolute_url()
    assert Client().get(address).url == "/progress/review/"
    assert verdict(press(client, soup(client.get(address)), '[value="JC"]')) == "wrong"
    assert Skill.objects.get(name="save-the-jack").due
    assert client.get("/progress/review/").url == "/progress/"

    tomorrow = timezone.now() + timedelta(days=1)
    monkeypatch.setattr(timezone, "now", lambda: tomorrow)
    assert client.get("/progress/review/").url == address
    asked = soup(client.get(address))
    answered = press(client, asked, '[value="QC"]')
    assert verdict(answered) == "right"
    assert [len(page.select(".assumed")) for page in (asked, answered)] == [0, 1]
    assert Mistake.objects.get().due is None


@pytest.mark.thorough
def test_a_games_review_goes_by_its_levels_and_an_entered_hand_says_whom_it_assumes(client):
    at_the_table = open_review(client, THROWN_JACK)
    entered = soup(client.post("/analyze/", {"record": THROWN_JACK}, follow=True))
    assert [len(page.select(".assumed")) for page in (at_the_table, entered)] == [0, 1]
    turns, newcomers = turns_of(read_record(THROWN_JACK)), Lineup(2, beginner_opponents=True)
    seated, assumed = (
        storing.notes_of(HandReview.objects.get(review__game__isnull=is_entered))[0]
        for is_entered in (False, True)
    )
    assert seated == next(review(turns, lineup=newcomers)) != assumed == next(review(turns))


def test_a_fault_only_against_beginners_is_no_puzzle():
    def queued(record, lineup):
        charged = Note(5, 2, "blunder", 1, 0, 0.1, "", "", "")
        return len(clear_mistakes(turns_of(read_record(record)), [charged], lineup))

    sound = THROWN_JACK.partition(" JC 6C")[0] + " QC"
    assert queued(THROWN_JACK, Lineup(2, True)) == queued(sound, CLUBS) == 1
    assert queued(sound, Lineup(2, True)) == 0


def test_a_games_review_arrives_hand_by_hand_and_is_stored(client, monkeypatch):
    depth, depths, review = len(connection.atomic_blocks), [], storing.review

    def watched(*args):
        depths.append(len(connection.atomic_blocks))
        return review(*args)

    monkeypatch.setattr(storing, "review", watched)
    address = client.get(played(client, THROWN_JACK, RECORD) + "review/").url
    assert "0 of 2 hands" in client.get(address).text
    with storing.THINKING, storing.THINKING:  # two other players' reviews
        assert "0 of 2 hands" in client.get(address + "?more").text
        assert "One moment" in client.get(HandReview.objects.first().get_absolute_url()).text
    with storing.THINKING:  # one holds nobody up
        assert "1 of 2 hands" in client.get(address + "?more").text
    for _ in range(2):
        page = soup(client.get(address + "?more"))
    assert depths == [depth, depth]
    assert len(page.polyline["points"].split()) == 3
    assert not page.select("[hx-get]")
    assert Client().get(address).status_code == 404
    assert "1 costly mistake" in text(page.select_one(".rows li"))
    HandReview.objects.update(digest=None)  # as 0.1.0 stored them
    import_module("tutorial.migrations.0007_mend_reviews").write_digests(apps, None)
    assert soup(client.get(address)).main == page.main

    download = client.get(page.find("a", string="Download the record")["href"])
    assert [r.table for r in read_records(download.content)] == [
        read_record(record).table for record in (THROWN_JACK, RECORD)
    ]


def test_a_hand_under_way_is_not_reviewed(client):
    address = client.post("/play/").url
    page = client.get(address + "review/?hand=1", follow=True)
    assert "No hand is finished yet" in page.text
    assert not HandReview.objects.exists()
    assert Client().get(address + "review/").status_code == 404


def test_a_shared_link_shows_that_hand_alone(client):
    link = open_review(client, THROWN_JACK).select_one("#link")["value"]
    stranger = Client()
    page = stranger.get(link)
    assert "Costly mistake" in page.text
    assert "“You” are South here" in page.text
    assert not any(
        str(row.pk) in page.text for row in (SavedGame.objects.get(), Review.objects.get())
    )
    download = stranger.get(soup(page).find("a", string="Download")["href"])
    assert download.text == write_record(read_record(THROWN_JACK).hand())
    assert Player.objects.count() == 1


@pytest.mark.thorough
def test_games_are_listed_and_their_bids_counted(client):
    for _ in range(2):
        page = soup(client.post("/play/", {"mode": "practice", "seat": "dealer"}, follow=True))
        page = press(client, page, '[value="smudge"]')
        while not page.select("#result"):
            page = press(client, page, LEGAL_MOVE)
        client.get(page.find("a", string="Review")["href"], follow=True)
    assert text(soup(client.get("/progress/")).select_one(".rates tbody")) == "Smudge 0 of 2 (0%) –"
    page = soup(client.get("/history/"))
    assert len(page.select(".rows li")) == 2
    assert (
        datetime.fromisoformat(page.time["datetime"]) == SavedGame.objects.latest("created").created
    )
    assert text(page.time).endswith(" UTC")


@pytest.mark.parametrize("query", ["at=-1", "at=999", "go=x&seat=9", "at=١", "cards=%00"])
def test_an_odd_address_opens_the_usual_place(client, query):
    address = client.post("/analyze/", {"record": ASKING}).url
    assert soup(client.get(f"{address}?{query}")).select("#advice")


def test_a_pasted_hand_is_scored_and_reviewed(client):
    without_hands = re.sub(r"(North|East|South|West): .*\n", "", THROWN_JACK)
    first, second = (client.post("/analyze/", {"record": without_hands}).url for _ in range(2))
    assert first == second
    page = soup(client.get(first))
    assert "They bid 3 and" in text(page.select_one("#result"))
    assert "Costly mistake" in text(page.select_one(".decisions"))
    assert not Mistake.objects.exists()


def test_the_pages_examples_are_accepted(client):
    examples = soup(client.get("/analyze/")).select("pre")
    assert [client.post("/analyze/", {"record": e.text}).status_code for e in examples] == [
        302,
        302,
        302,
    ]


def test_what_should_i_bid(client):
    page = soup(client.post("/analyze/", {"record": ASKING}, follow=True))
    assert re.match(
        r"Bid [34]\. .* In hearts \(A-J-7\), [34] makes on \d+%", text(page.select_one("#advice"))
    )


@pytest.mark.parametrize(
    ("record", "fault", "line"),
    [
        (THROWN_JACK.replace("AC JC", "AC KH"), "Line 8: South revokes", "AC KH 6C 9C"),
        (ASKING.replace("5C", "<b>"), "Line 3:", "South: AH JH 7H 9S <b> 4D"),
        (ASKING.removesuffix(" 2"), "give East's cards", "Bids: pass"),
        ("", "no hand record", None),
        ("#" * 100_000, "at most 64 KB", None),
    ],
    ids=range(5),
)
def test_a_faulty_record_is_kept_and_its_line_shown(client, record, fault, line):
    page = soup(client.post("/analyze/", {"record": record}))
    assert fault in text(page.select_one("#fault"))
    blamed = page.select_one("#fault pre")
    assert (blamed and blamed.text) == line
    assert page.select_one("#record").text.removeprefix("\n") == record
    assert not Player.objects.exists()


def tap_in(client, words, **setup):
    page = soup(client.get("/analyze/"))
    for word in words.split():
        page = press(client, page, "#undo" if word == "undo" else f"#tap-{word}", **setup)
    return page


def test_a_whole_hand_is_tapped_in(client):
    plays = THROWN_JACK.partition("Play:")[2]
    page = tap_in(client, f"QC JC KH 2D undo 7H 9S 8S 3 pass pass pass {plays}", dealer="North")
    page = press(client, page, '[name="review"]')
    assert read_record(HandReview.objects.get().record).table == read_record(THROWN_JACK).table
    assert "Costly mistake" in text(page.select_one(".decisions"))


def test_six_tapped_cards_get_advice_under_the_chosen_rules_and_score(client):
    setup = {"rules": "eleven", "dealer": "East", "total-0": "9", "total-1": "-2"}
    page = press(client, tap_in(client, "AH KH 7H 9S 5C 4D", **setup), '[name="review"]')
    view = read_record(
        "Rules: eleven\nDealer: East\nScore: NS 9, EW -2\nSouth: AH KH 7H 9S 5C 4D"
    ).view(2)
    assert advise(view).reason in text(page.select_one("#advice"))
    assert "Club" in text(page.select_one(".assumed"))
    assert "What did West bid?" in text(press(client, page, "#tap-3"))


@pytest.mark.parametrize(
    "data", [{"taps": "AH AH"}, {"taps": "<b>"}, {"total-0": "many"}, {"tap": "3", "review": ""}]
)
def test_a_tap_that_does_not_fit_gets_a_message(client, data):
    assert soup(client.post("/analyze/", data, follow=True)).select(".errors")
