from dataclasses import replace
from random import Random

import pytest

from play.bots import Level, expert
from play.engine import Hand, Rules
from play.games.seating import SEARCHES, Seating
from play.models import SavedGame
from play.models.stored_hand import store_hand
from tests.hands import dealt, play, view_after
from tests.pages import LEGAL_MOVE, press, soup, text
from tests.play.test_games import play_until, saved, start

pytestmark = pytest.mark.django_db


def offered(client):
    page = soup(client.get("/play/"))
    return [
        page.select_one(f"[name={name}][checked]")["value"] for name in ("opponents", "partner")
    ]


def test_a_newcomer_gets_beginner_opponents_and_a_club_partner(client):
    assert offered(client) == ["beginner", "club"]
    start(client)
    assert (saved().opponents, saved().partner) == ("beginner", "club")


def test_the_levels_chosen_last_are_offered_again(client):
    start(client, opponents="club", partner="beginner")
    assert offered(client) == ["club", "beginner"]
    sheet = text(soup(client.get(f"{saved().get_absolute_url()}sheet/")))
    assert "Opponents: Club. Partner: Beginner." in sheet


def test_an_unknown_level_starts_no_game(client):
    assert "Opponents: Select a valid choice" in text(start(client, opponents="wizard"))
    assert not SavedGame.objects.exists()


def test_each_seat_is_played_at_its_own_level(client, monkeypatch):
    asked, turn = set(), Level.turn
    monkeypatch.setattr(
        Level, "turn", lambda level, view: asked.add((view.seat, level)) or turn(level, view)
    )
    search = expert.search
    monkeypatch.setattr(
        expert, "search", lambda view, work: asked.add((view.seat, "expert")) or search(view, work)
    )
    page = start(client, mode="practice", opponents="club", partner="expert")
    play_until(client, page, lambda page: page.select_one("#result"))
    assert asked == {(0, "expert"), (1, "club"), (3, "club")}


def test_a_called_partner_plays_at_the_partners_level_once_it_has_shown():
    rules = Rules().changed({"players": "5", "sides": "called", "trump_by": "name"})
    seating = Seating(1, Level.BEGINNER, Level.EXPERT)
    called = "3 p p p p hearts KH"
    for moves in (called, f"{called} AH KH", f"{called} AH KH 2H 3H 4H"):
        view = view_after(moves, "QH 2S", rules, dealer=4)
        levels = [seating.level(replace(view, seat=seat)) for seat in (0, 2)]
        assert levels == ["beginner" if moves == called else "expert", "beginner"]


@pytest.mark.parametrize(("level", "is_said"), [("club", True), ("beginner", False)])
def test_the_summary_owns_up_to_a_blocking_bid(client, level, is_said):
    start(client, opponents=level)
    hand = dealt(Rules(), "", "", "AH KH QH 2H", "9S 6S 4S QC 7D 8C", scores=(20, 16))
    game = saved()
    game.hands = [store_hand(play(hand, "p p 3 3 9S"))]
    game.hands = [store_hand(Seating.of(game).bots_move(game.current().hand)[-1])]
    game.save()
    page = press(client, soup(client.get(game.get_absolute_url())), LEGAL_MOVE)
    page = play_until(client, page, lambda page: page.select_one(".summary"))
    said = "West bid 3 with a poor hand for it, to stop us going out."
    assert (said in text(page.select_one(".summary"))) == is_said


def test_a_busy_expert_moves_at_once_on_clubs_opinion(monkeypatch):
    monkeypatch.setattr("play.bots.expert.search", None)
    hand = Hand.deal(Rules(), 2, (0, 0), Random(1))
    with SEARCHES, SEARCHES:
        busy = Seating(2, Level.EXPERT, Level.EXPERT).bots_move(hand)
    assert busy == Seating(2, Level.CLUB, Level.CLUB).bots_move(hand)
