"""Nobody sees a deal of a set before playing it, gets help with it, or plays it twice."""

import pytest
from django.test import Client

from play.engine import read_cards
from play.models import DealSet, SavedGame
from tests.pages import press, soup, text
from tests.pitchsite.visits import data_of
from tests.play.deals import Entrant, add_finishers, make_set

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def quick_coach(monkeypatch):
    monkeypatch.setattr("tutorial.reviews.storing.review", lambda *args: [])


@pytest.fixture
def deal_set(client):
    return make_set(client)


def review_link(entrant):
    return entrant.client.get(f"{entrant.address}review/?hand=1").url.partition("?")[0]


def test_results_wait_until_the_visitor_has_played(client, deal_set):
    add_finishers(deal_set, [77] * 5)
    address, partway = deal_set.get_absolute_url(), Entrant(deal_set, "Ann").play()
    for visitor in (client, Client(), partway.client):
        page = soup(visitor.get(address))
        assert "+77" not in text(page)
        assert not page.select("#results, [data-field], .chip")
        for number in (0, 2, 5, 6):
            assert visitor.get(f"{address}{number}/").url == address
    assert client.get(f"{address}1/").url == address
    assert partway.read(f"{address}1/").select(".chip")
    assert client.get(partway.address).status_code == 404


@pytest.mark.thorough
def test_a_reviews_link_opens_only_for_those_who_have_played_the_deal(deal_set):
    ann, bo = Entrant(deal_set, "Ann").play(), Entrant(deal_set, "Bo")
    link = review_link(ann)
    own_turn = {
        "place": ann.hand.table.rules.seats_from(ann.hand.table.dealer + 1).index(ann.seat.number)
        + 1
    }
    retry = Entrant(f"{link}again/", client=ann.client, **own_turn)
    assert (retry.saved.opponents, retry.seat.deal_set) == ("club", None)
    SavedGame.objects.filter(pk=retry.saved.pk).update(hands=ann.saved.hands)
    entered = ann.client.post("/analyze/", {"record": ann.saved.records()[0]}).url
    links = (link, review_link(retry), entered)
    assert len(set(links)) == 3

    for each in links:
        for visitor in (Client(), bo.client):
            replies = [visitor.get(each), visitor.get(f"{each}record/")]
            replies.append(visitor.post(f"{each}again/", own_turn))
            assert [reply.status_code for reply in replies] == [403] * 3
            assert (deal_set.get_absolute_url() in replies[0].text) == (visitor is bo.client)
    bo.play()
    for each in links:
        assert ann.client.get(each).status_code == bo.client.get(each).status_code == 200


@pytest.mark.thorough
def test_a_review_of_the_days_deal_leads_a_stranger_to_play_it():
    link = review_link(Entrant("/deals/daily/").play())
    assert DealSet.objects.get().get_absolute_url() in Client().get(link).text


@pytest.mark.thorough
def test_an_unfinished_deal_is_in_no_download_or_review(client, deal_set):
    entrant = Entrant(deal_set, "Ann", client).play()
    entrant.send(move="deal")
    client.post(f"{entrant.address}abandon/")
    review = client.get(f"{entrant.address}review/?hand=2").url
    data = data_of(client)
    assert data["games"][0]["record"].count("Dealer:") == 1
    assert client.get(f"{review}record/").text.count("Dealer:") == 1
    assert deal_set.seed not in str(data)
    assert set(data["deal_sets"][0]) == {"id", "created", "title", "variant_name", "options"}


def test_there_is_no_hint_no_skipping_and_no_second_go(deal_set):
    entrant = Entrant(deal_set, "Ann", coached="on", hints="on")
    assert not entrant.saved.people[0].is_coached
    assert "There are no hints" in text(soup(entrant.send(ask="hint")).select_one(".notice"))
    assert "Finish this hand first" in entrant.send(move="deal").text
    assert "the first try counts" in entrant.play().send(move="replay").text
    assert len(entrant.saved.hands) == 1


@pytest.mark.thorough
def test_the_coach_will_not_analyze_the_deal_that_is_under_way(deal_set):
    entrant, south = Entrant(deal_set, "Ann"), deal_set.deals.get(number=1).south
    typed = " ".join(map(str, reversed(read_cards(south))))

    def answers():
        pasted = entrant.client.post("/analyze/", {"record": f"Dealer: East\nSouth: {typed}"})
        tapped = entrant.client.get("/analyze/", {"dealer": "East", "taps": south, "review": ""})
        return ["which has no hints" in reply.text for reply in (pasted, tapped)]

    assert answers() == [True, True]
    entrant.play()
    assert answers() == [False, False]


def test_abandoning_and_starting_again_goes_on_from_the_same_card(deal_set):
    entrant = Entrant(deal_set, "Ann")
    entrant.move()
    hands = entrant.saved.hands
    entrant.client.post(f"{entrant.address}abandon/")
    assert Entrant(deal_set, "Another name", entrant.client).address == entrant.address
    entrant.client.post(f"{entrant.address}abandon/")
    assert press(entrant.client, entrant.read(), "main button").select(".hand")
    assert (entrant.saved.hands, entrant.seat.name) == (hands, "Ann")
    assert entrant.saved.is_playing
