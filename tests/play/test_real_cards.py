"""A game that is like real cards marks nothing, for the eye or for a screen reader."""

import re
from dataclasses import replace
from random import Random

import pytest
from bs4 import BeautifulSoup

from play.bots import rule_based
from play.bots.driver import play_on
from play.engine import PRESETS, Hand, Phase, read_card, read_record
from play.models import SavedGame
from play.table.board import Board
from play.table.help import Help
from tests.pages import HTMX, LEGAL_MOVE, press, soup, text
from tests.play.friends import Party, poll
from tests.sweeps import sweep

pytestmark = pytest.mark.django_db
MARKS = ".card.trump, .tile.trump, .ribbon, .barred, .laid.best, .own, .tally, .cards-seen, .tricks"


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    monkeypatch.setattr("play.games.chance.rng", Random(3))


def practice(client, rules="classic", **fields):
    return soup(client.post("/play/", {"rules": rules, "mode": "practice"} | fields, follow=True))


def own_view():
    saved = SavedGame.objects.latest("created")
    return saved.current().hand.view(saved.people[0].number)


def with_frames(page):
    """Opens a page's <template> elements, into which a selector does not look."""
    return BeautifulSoup(re.sub("(</?)template", r"\1section", str(page)), "html.parser")


def helps(page):
    """Lists the marks in a page and in its frames, and the names that give one away."""
    page = with_frames(page)
    names = re.findall(r'aria-label="[^"]*, (?:trump|winning)', str(page))
    return [*page.select(f"{MARKS}, .calls [aria-disabled], [name=discard][checked]"), *names]


def a_move(client, page, view):
    """Makes a legal move, which is the highest plain bid, so as to meet every stage."""
    table = view.table
    if page.select("#keep"):
        going = sorted(view.cards, key=lambda card: (table.is_trump(card), table.power(card)))
        plain = sum(not table.is_trump(card) for card in going)
        is_free = table.rules.discard == "non_trumps" and not table.exchange.is_drawn
        count = max(plain if is_free else 0, len(going) - table.rules.hand_size)
        return press(client, page, "#keep", HTMX, discard=[card.code for card in going[:count]])
    move = table.rules.hand_points if table.phase is Phase.AUCTION else view.legal_moves[0]
    value = getattr(move, "code", None) or getattr(move, "plural", move)
    return press(client, page, f'[name=move][value="{value}"]', HTMX)


@pytest.mark.parametrize("rules", sweep(["ten-point"], ["classic", "ten-point", "call-partner"]))
def test_nothing_is_marked_in_a_whole_hand_or_its_frames(client, rules):
    client.post("/preferences/", {"help": "real"})
    page, frames = practice(client, rules), 0
    while not page.select("#result"):
        assert "Like real cards" in text(page.select_one(".real-cards"))
        if own_view().table.phase is Phase.PLAY:
            assert not page.select(".hand [aria-disabled]")
        page = a_move(client, page, own_view())
        assert not page.select(".notice")
        assert helps(page) == []
        frames += len(page.find_all("template"))
    assert frames > 10
    assert page.select(".recap li")


def test_the_setting_brings_the_help_back_to_a_game_under_way(client):
    client.post("/preferences/", {"help": "real"})
    page = a_move(client, practice(client), own_view())
    page = a_move(client, page, own_view())
    assert page.select_one(".game .real-cards a")["href"] == "#preferences"
    assert "HX-Trigger" not in client.post("/preferences/", {"deck": "four"}, headers=HTMX)
    saved = client.post("/preferences/", {"help": "all"}, headers=HTMX)
    refresher = page.select_one(f'[hx-trigger^="{saved["HX-Trigger"]}"]')
    page = soup(client.get(refresher["hx-get"], headers=HTMX))
    assert all(map(page.select, [".tally", ".cards-seen", ".tricks"]))
    assert not page.select(".real-cards")


@pytest.mark.parametrize("cookie", ["help:uncounted", "tally:hide"])
def test_hiding_the_points_keeps_the_marks_on_the_cards(client, cookie):
    client.cookies["pitch_preferences"] = cookie
    page = a_move(client, practice(client), own_view())
    page = with_frames(a_move(client, page, own_view()))
    assert page.select(".laid.best .trump")
    assert not page.select(".tally, .cards-seen, .real-cards")


def test_the_forms_field_lasts_for_that_game_alone_and_can_be_switched_off(client):
    page = practice(client, real_cards="yes")
    address = page.address
    page = a_move(client, page, own_view())
    assert helps(page) == []
    later = practice(client)
    assert helps(a_move(client, later, own_view()))
    page = soup(client.get(address))
    assert helps(page) == []
    assert helps(press(client, page, "#show-help"))
    assert not soup(client.get(address)).select(".real-cards")


def test_the_field_survives_a_form_that_is_refused(client):
    page = practice(client, real_cards="yes", us="many")
    assert page.select_one("[name=real_cards]")["value"] == "yes"
    assert not practice(client, real_cards="no").select(".real-cards")


def test_a_discarded_trump_is_refused_with_its_reason(client):
    page = practice(client, "ten-point", real_cards="yes")
    while not page.select("#keep"):
        page = a_move(client, page, own_view())
    view = own_view()
    trump = next(filter(view.table.is_trump, view.cards))
    page = press(client, page, "#keep", discard=[trump.code])
    assert "is a trump" in text(page.select_one(".notice"))
    assert [box["value"] for box in page.select("[name=discard][checked]")] == [trump.code]


def test_a_forbidden_card_is_refused_with_its_reason(client):
    page = practice(client, real_cards="yes")
    while not 0 < len((view := own_view()).legal_cards) < len(view.cards):
        page = a_move(client, page, view)
    forbidden = next(card for card in view.cards if card not in view.legal_cards)
    page = press(client, page, f"#card-{forbidden.code}")
    assert " were led" in text(page.select_one(".notice"))


def test_each_person_at_a_shared_table_has_their_own_setting():
    party = Party()
    guest = party.people[1]
    guest.post("/preferences/", {"help": "real"})
    seen = party.look(guest)
    while not party.saved.current().hand.table.tricks:
        person, page = party.on_turn()
        view = party.saved.current().hand.view(party.saved.current().hand.table.turn)
        move = getattr(view.legal_moves[-1], "code", "pass")
        press(person, page, LEGAL_MOVE, move=move if view.legal_cards or view.table.bid else "2")
    news = soup(poll(guest, seen))
    assert with_frames(news).select(".frame .laid")
    assert helps(news) == []
    assert helps(party.look(party.host))


HAND = """
Rules: ten-point
Dealer: East
South: 4H JD joker2 KH 9D AD 2S QC 3C
Bids: 6 pass pass pass
Trump: hearts
"""


def test_cards_are_sorted_by_what_is_printed_on_them():
    record = read_record(HAND)
    view = record.view(record.table.bidder)
    order = {
        help: " ".join(face.card.code for face in Board(view, help=help).faces)
        for help in (Help.NONE, Help.ALL)
    }
    assert order[Help.NONE] == "joker2 2S KH 4H QC 3C AD JD 9D"
    assert order[Help.ALL] == "KH JD joker2 4H QC 3C AD 9D 2S"


def hand_with_the_off_jack(**options):
    """Deals the first bidder the J♦, with hearts as trump, and stops at their discards."""
    rules, off_jack = PRESETS["five-point"].rules, read_card("JD")
    rules = replace(rules, **options)
    for seed in range(200):
        hand = Hand.deal(rules, 3, (0, 0), Random(seed)).play(3, 0, 0, 0)
        if {off_jack, read_card("AH")} <= {*hand.held[0]}:
            return hand.play(read_card("AH").suit)
    raise AssertionError("No deal fits.")


def on_to_the_lead(hand):
    while hand.table.phase is not Phase.PLAY:
        hand = next(play_on(hand, [rule_based.choose_turn] * 4, Random(0)))
    return hand


def test_the_prompt_does_not_say_what_suit_an_off_card_led():
    hand = on_to_the_lead(hand_with_the_off_jack()).play(read_card("JD"))
    assert Board(hand.view(1)).prompt == "Your turn. Hearts were led."
    assert Board(hand.view(1), help=Help.NONE).prompt == "Your turn. The J♦ was led."


def test_a_player_who_may_throw_the_off_jack_away_is_told_what_it_was():
    hand = hand_with_the_off_jack(discard="any")
    while hand.table.turn != 0:
        hand = next(play_on(hand, [rule_based.choose_turn] * 4, Random(0)))
    hand = on_to_the_lead(hand.play(read_card("JD")))
    assert Board(hand.view(0), help=Help.NONE).prompt.startswith("You threw away the J♦, a trump.")
