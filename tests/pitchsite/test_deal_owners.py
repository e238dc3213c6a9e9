"""Sets of deals in the download, the merge and deletion."""

import pytest
from django.test import Client

from pitchsite.accounts.merging import merge
from play.games import starting
from play.models import Deal, DealSet, Player, Reply, SavedGame, Seat
from tests.pitchsite.dumps import tables_with
from tests.pitchsite.visits import data_of
from tests.play.deals import Entrant, make_set, meekly
from tutorial.standing.judging import costs_in

pytestmark = pytest.mark.django_db


def player_of(client):
    return Player.objects.get(pk=client.session["player"])


def test_the_download_has_the_sets_made_and_the_results(client):
    deal_set = make_set(client, title="Sunday")
    entrant = Entrant(deal_set, "Ann", client).play(1, meekly)
    data = data_of(client)
    (game,), (made,) = data["games"], data["deal_sets"]
    assert (made["id"], made["title"]) == (str(deal_set.pk), "Sunday")
    assert (game["deal_set_id"], game["name"]) == (made["id"], "Ann")
    assert (game["against_par"], game["total"]) == (entrant.seat.against_par, None)


@pytest.mark.parametrize(
    "first_is_the_guest", [True, pytest.param(False, marks=pytest.mark.thorough)]
)
def test_each_deal_counts_as_it_was_first_played(client, first_is_the_guest):
    deal_set = make_set(client)
    first = Entrant(deal_set, "First", client).play(1, meekly)
    later = Entrant(deal_set, "Later").play(2)
    records = [first.saved.records()[0], later.saved.records()[1]]
    points = [first.seat.against_par[0], later.seat.against_par[1]]
    assert records[0] != later.saved.records()[0]

    players = [player_of(first.client), player_of(later.client)]
    guest, own = players if first_is_the_guest else reversed(players)
    merge(guest, own)
    seat = Seat.objects.get()
    assert (seat.player, seat.name, seat.against_par) == (own, "First", points)
    assert SavedGame.objects.get().records() == records
    assert sorted(hand.number for hand in costs_in([seat.game_id])) == [1, 2]
    assert DealSet.objects.get().maker == own

    first.client = later.client if first_is_the_guest else first.client
    assert Entrant(deal_set, client=first.client).address == first.address
    first.send(move="deal")
    assert first.saved.hands[2]["dealt"] == deal_set.deals.get(number=3).cards["dealt"]


def test_a_later_try_that_got_no_further_changes_nothing(client):
    first, later = Entrant("/deals/daily/").play(), Entrant("/deals/daily/")
    before = first.saved.hands, first.seat.against_par
    merge(player_of(first.client), player_of(later.client))
    assert (SavedGame.objects.get().hands, Seat.objects.get().against_par) == before


def test_a_set_outlives_its_maker_and_goes_with_its_last_player(client):
    deal_set = make_set(client, title="Zebedee's class")
    Entrant(deal_set, "Zebedee", client)
    pupil = Entrant(deal_set, "Bo")
    client.post("/account/delete/")
    assert tables_with("Zebedee") == []
    late = Entrant(deal_set, "Cy")
    assert pupil.play().read(deal_set.get_absolute_url()).h1.text == "Five deals"
    for entrant in (pupil, late):
        assert DealSet.objects.exists()
        entrant.client.post("/account/delete/")
    assert not any(model.objects.exists() for model in (DealSet, Deal, Reply, SavedGame))
    assert "deleted their data" in Client().get(deal_set.get_absolute_url()).text


def test_a_set_stays_for_its_maker_when_its_players_go(client):
    deal_set = make_set(client, title="Sunday")
    Entrant(deal_set, "Bo").client.post("/account/delete/")
    assert (DealSet.objects.get().title, Seat.objects.count()) == ("Sunday", 0)


def test_guests_who_are_pruned_together_leave_no_set(client):
    deal_set = make_set(client)
    Entrant(deal_set, "Bo"), Entrant(deal_set, "Cy")
    Player.objects.all().delete()
    assert not DealSet.objects.exists()


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("step", ["opened", "bots_move"])
def test_the_maker_deletes_their_data_as_the_first_player_starts(client, monkeypatch, step):
    deal_set, usual = make_set(client), getattr(starting.playing, step)

    def overtaken(*args):
        player_of(client).delete()
        return usual(*args)

    monkeypatch.setattr(starting.playing, step, overtaken)
    assert Client().post(deal_set.get_absolute_url(), {"name": "Bo"}).status_code == 404
    assert not SavedGame.objects.exists()
