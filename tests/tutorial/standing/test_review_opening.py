"""A game's review opens with what cost most, and keeps up with the game."""

import pytest

from tests.pages import LEGAL_MOVE, press, soup, text
from tests.tutorial.standing.rows import add_hands, fault
from tests.tutorial.test_reviews import THROWN_JACK, played
from tutorial.models import HandReview, PlayedHand
from tutorial.views import reviews

pytestmark = pytest.mark.django_db


def test_it_opens_at_once_with_what_the_standing_has_found(client, monkeypatch):
    client.post("/play/")
    saved = add_hands(client.session["player"], 4, cost=0.5)
    PlayedHand.objects.filter(number=3).update(partings=[fault(cost=2, turn=4)._asdict()])
    page = soup(client.get(f"/play/{saved.pk}/review/", follow=True))
    third = HandReview.objects.get(number=3)
    first, second = page.select("#costliest a")
    assert text(first) == "Hand 3: You pass. Bid 2 instead. 2.0 points"
    assert first["href"] == f"{third.get_absolute_url()}?at=5"
    assert text(second).startswith("Hand 1")
    assert "You passed 4 hands that were worth a bid. That cost 3.5" in text(
        page.find(id="pattern")
    )
    asked = []
    monkeypatch.setattr(reviews, "work_on", asked.append)
    client.get(f"{page.address}?more")
    assert asked == [third]


@pytest.mark.thorough
def test_the_coachs_own_verdicts_take_over(client):
    address = client.get(played(client, THROWN_JACK, THROWN_JACK) + "review/").url
    assert not soup(client.get(f"{address}?more")).find(id="pattern")
    page = soup(client.get(f"{address}?more"))
    assert "twice" in text(page.find(id="pattern"))
    link = page.select_one("#costliest a")
    assert text(link).startswith("Hand 1: You play the J♣. Play the Q♣ instead.")
    assert "Costly mistake" in text(soup(client.get(link["href"])).select_one(".feedback"))


def test_all_hands_has_those_that_ended_since_the_review_was_opened(client):
    page = soup(client.post("/play/", {"rules": "classic"}, follow=True))
    address = client.get(f"{page.address}review/").url
    for count in (1, 2):
        page = press(client, page, LEGAL_MOVE)
        while not page.select(".hand-over"):
            page = press(client, page, LEGAL_MOVE)
        assert client.get(f"{address}record/").text.count("Dealer:") == count
        assert f"0 of {count} hand" in client.get(address).text
