"""Which decisions count, and when a hand is judged."""

from importlib import import_module
from uuid import uuid4

import pytest
from django.apps import apps
from django.test import Client

from play.engine import Rules, read_record
from play.engine.families import Family
from play.games import traffic
from play.models import Player, SavedGame, Seat
from play.models.stored_hand import store_hand
from tests.hands import RECORD
from tests.pages import LEGAL_MOVE, press, soup
from tests.pitchsite.visits import data_of, sign_in, sign_up
from tests.play.friends import Party, hand_is_over
from tests.tutorial.standing.rows import add_hands
from tutorial.models import PlayedHand
from tutorial.standing import judging
from tutorial.standing.judging import costs_in, judge_game, judge_pending
from tutorial.standing.measure import Measure
from tutorial.standing.standing import families_played, standing_of

pytestmark = pytest.mark.django_db
STRONG = """Dealer: East
South: AH KH JH 2H 9S 5C
West: 6C 7D 8D 5H 4S 3S
North: 9C 5D 4D 3D 7H 6S
East: 7C 8C 4C 9H 2D 7S
"""


@pytest.fixture
def no_search(monkeypatch):
    monkeypatch.setattr(judging, "measure_hand", lambda *hand: Measure(1, []))


def strong_hand(client, **fields):
    """Opens a table at which South is first to bid, with a hand that anyone would bid."""
    address = client.post("/play/", {"rules": "classic", "mode": "practice"} | fields).url
    SavedGame.objects.update(hands=[store_hand(read_record(STRONG).hand())])
    return soup(client.get(address))


def finish(client, page):
    while not page.select(".hand-over"):
        page = press(client, page, LEGAL_MOVE)
    return page


def judged(client, page):
    """Finishes the hand, and asks for what its summary asks for."""
    address = finish(client, page).select_one("[data-unasked]")["hx-get"]
    assert client.get(address).status_code == 204
    return costs_in(SavedGame.objects.values_list("pk", flat=True))[0]


def test_passing_a_strong_hand_is_judged_without_being_asked_for(client):
    hand = judged(client, press(client, strong_hand(client), '[value="pass"]'))
    first = hand.partings[0]
    assert (first.turn, first.stage, first.habit) == (0, "bidding", "passing")
    assert (first.played, first.is_clear) == ("You pass.", True)
    standing = standing_of(hand.player_id, Rules())
    assert (standing.hands, standing.pending) == (1, 0)
    assert standing.level.cost == pytest.approx(hand.cost)
    assert hand.cost > 1
    assert "own" not in SavedGame.objects.get().hands[0]


def test_a_decision_with_a_hint_does_not_count_and_the_rest_do(client):
    page = press(client, strong_hand(client), '[value="hint"]')
    hand = judged(client, press(client, page, '[value="pass"]'))
    assert not [parting for parting in hand.partings if parting.stage == "bidding"]
    assert 0 < PlayedHand.objects.get().share < 1


@pytest.mark.parametrize(("move", "counts"), [("4", False), ("pass", True)])
def test_after_the_coachs_stop_only_the_move_first_chosen_counts(client, move, counts):
    page = strong_hand(client)
    Seat.objects.update(is_coached=True)
    assert press(client, page, '[value="pass"]').select('[value="back"]')
    client.post(page.address, {"revision": 0, "move": move, "warned_of": "pass"})
    saved = SavedGame.objects.get()
    assert saved.revision == 1
    assert list(saved.hands[0].get("own", {}).values()) == ([[0]] if counts else [])


def test_the_same_deal_again_does_not_count_and_a_new_one_does(client):
    page = finish(client, strong_hand(client))
    page = finish(client, press(client, page, '[value="replay"]'))
    finish(client, press(client, page, '[value="deal"]'))
    assert list(PlayedHand.objects.values_list("number", flat=True).order_by("number")) == [1, 3]


def test_a_second_try_does_not_count(client):
    page = strong_hand(client)
    SavedGame.objects.update(retry_of=uuid4())
    finish(client, page)
    assert not PlayedHand.objects.exists()


def test_a_bots_moves_in_a_persons_seat_do_not_count():
    party = Party()
    guest = party.people[1]
    press(guest, party.play_to_the_turn_of(guest), LEGAL_MOVE)
    Seat.objects.filter(name="Bo").update(presence=Seat.Presence.AWAY)
    party.play_until(hand_is_over)
    own = {row.player_id: len(row.own_moves) for row in PlayedHand.objects.all()}
    assert own[guest.session["player"]] == 1
    assert own[party.host.session["player"]] > 3


def test_whoever_takes_a_freed_seat_inherits_none_of_its_moves():
    party = Party()
    guest = party.people[1]
    press(guest, party.play_to_the_turn_of(guest), LEGAL_MOVE)
    earlier = {place for places in party.saved.hands[0]["own"].values() for place in places}
    Player.objects.get(pk=guest.session["player"]).delete()
    party.people[1] = newcomer = Client()
    newcomer.post(party.invitation, {"name": "Cy"})
    party.play_until(hand_is_over)
    own = PlayedHand.objects.get(player=newcomer.session["player"]).own_moves
    assert earlier
    assert earlier.isdisjoint(own)


def test_each_load_judges_some_more_and_the_latest_first(no_search):
    player = Player.objects.create().pk
    saved = add_hands(player, 6, cost=None)
    assert judge_pending(player, Family.FOUR_POINT) == 4
    assert [hand.number for hand in costs_in([saved.pk]) if hand.cost is None] == [1, 2]
    assert standing_of(player, Rules()).pending == 2
    assert [judge_pending(player, Family.FOUR_POINT) for _ in range(2)] == [2, 0]


def test_a_busy_site_leaves_hands_to_wait(client, no_search):
    client.post("/play/")
    player = client.session["player"]
    saved = add_hands(player, 4, cost=None)
    with traffic.move_at(uuid4()):
        client.get(f"/play/{saved.pk}/judge/")
    assert not traffic.is_busy()
    for _ in range(traffic.BUSY_TABLES):
        with traffic.move_at(uuid4()):
            pass
    client.get(f"/play/{saved.pk}/judge/")
    assert standing_of(player, Rules()).pending == 4
    assert judge_pending(player, Family.FOUR_POINT) == 1
    with judging.JUDGING:
        assert judge_pending(player, Family.FOUR_POINT) == 0


def test_a_summary_does_not_ask_a_crowded_site_to_judge_its_hand(client):
    address = client.post("/play/").url
    SavedGame.objects.update(hands=[store_hand(read_record(RECORD).hand())])
    assert f"{address}judge/" in client.get(address).text
    for _ in range(traffic.BUSY_TABLES):
        with traffic.move_at(uuid4()):
            pass
    assert f"{address}judge/" not in client.get(address).text


def test_nobody_else_can_have_a_game_judged(client, no_search):
    saved = add_hands(Player.objects.create().pk, 1, cost=None)
    assert client.get(f"/play/{saved.pk}/judge/").status_code == 204
    assert PlayedHand.objects.get().cost is None


def test_a_hand_that_another_process_judges_meanwhile_is_stored_once(monkeypatch):
    def overtaken(*hand):
        PlayedHand.objects.update(cost=2, share=1)
        return Measure(1, [])

    monkeypatch.setattr(judging, "measure_hand", overtaken)
    player = Player.objects.create().pk
    assert judge_game(add_hands(player, 1, cost=None).pk, player) == 0
    assert PlayedHand.objects.get().cost == 2


def test_hands_are_merged_downloaded_and_deleted(client):
    owner = Client()
    sign_up(owner)
    add_hands(owner.session["player"], 2)
    client.post("/play/")
    add_hands(client.session["player"], 3, family="smear")
    sign_in(client)
    player = client.session["player"]
    assert families_played(player) == [Family.FOUR_POINT, Family.SMEAR]
    hands = data_of(client)["played_hands"]
    assert [hand["partings"][0]["habit"] for hand in hands] == ["passing"] * 5
    Player.objects.get(pk=player).delete()
    assert not PlayedHand.objects.exists()


def test_of_earlier_games_only_those_that_surely_had_no_help_count():
    player = Player.objects.create().pk
    clean, hinted, stopped, shared, retried = (add_hands(player, 2) for _ in range(5))
    PlayedHand.objects.all().delete()
    hinted.seats.update(hints=1)
    stopped.seats.update(take_backs=1)
    SavedGame.objects.filter(pk=shared.pk).update(is_shared=True)
    SavedGame.objects.filter(pk=retried.pk).update(retry_of=uuid4())
    unfinished = store_hand(read_record(STRONG).hand())
    played = store_hand(read_record(RECORD).hand())
    SavedGame.objects.filter(pk=clean.pk).update(hands=[played, played, unfinished])
    import_module("tutorial.migrations.0010_earlier_hands").note_earlier_hands(apps, None)
    assert list(PlayedHand.objects.values_list("game", "number")) == [(clean.pk, 1)]
    assert judge_pending(player, Family.FOUR_POINT) == 1
    assert PlayedHand.objects.get().share == 1
