"""The review of a hand at a shared table: its names, and whose moves it counts."""

import re

import pytest
from django.test import Client

from play.coach.turns import has_choice
from tests.pages import press, soup, text
from tests.play.friends import Party, hand_is_over
from tutorial.models import HandReview, Mistake
from tutorial.reviews import storing
from tutorial.reviews.credits import named_headline
from tutorial.reviews.notes import Note

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def every_decision_is_a_blunder(monkeypatch):
    def review(turns, first, lineup):
        for number, turn in enumerate(turns):
            if turn.view:
                yield Note(number, turn.seat, "blunder", 2, 0, 0.01, "Pass", "Trust South.", "")

    monkeypatch.setattr(storing, "review", review)


def review_page(party, person, **query):
    address = person.get(f"{party.address}review/", {"hand": 1}).url
    return soup(person.get(address, query))


def play_counting(party, person, is_there):
    """Plays on, and returns how many real decisions this person made."""
    count = 0
    while not is_there(saved := party.saved):
        hand = saved.current().hand
        count += party.on_turn()[0] is person and has_choice(hand.view(hand.table.turn))
        party.move()
    return count


def tricks(count):
    return lambda saved: len(saved.current().hand.table.tricks) >= count


def test_someone_who_comes_back_answers_only_for_their_own_moves():
    party = Party(opponents="club")
    host, bo = party.people
    party.change(host, to_a_bot=0)
    party.play_until(tricks(1))
    party.change(bo, take_back="")
    party.play_until(lambda _: party.look(bo).select("#hint"))
    press(bo, party.look(bo), "#hint")  # a move that follows a hint is still theirs
    made = play_counting(party, bo, hand_is_over)
    page = review_page(party, bo)
    assert len(page.select(".decisions li")) == made == Mistake.objects.count() > 0
    assert f"You made {made} costly" in text(page.select_one(".feedback"))
    digest = HandReview.objects.get().digest
    assert (len(digest["own_faults"]), digest["split"][2]) == (made, pytest.approx(-0.01 * made))
    assert party.seat_of(bo).own_bids == []
    for reader, whom in ((bo, "you"), (host, "Bo")):
        moves = review_page(party, reader).select(".moves button")
        bots = [move["aria-label"] for move in moves if "A bot" in move["aria-label"]]
        assert re.match(rf"A bot (passes|bids \w+) for {whom}\.", bots[0])
        assert re.match(rf"A bot plays the .* for {whom}\.", bots[-1])


@pytest.mark.thorough
def test_two_people_who_shared_a_seat_each_answer_for_their_part():
    party = Party()
    bo = party.people[1]
    bos = play_counting(party, bo, tricks(1))
    party.leave(bo)
    cys = play_counting(party, cy := party.admit("Cy"), hand_is_over)
    for person, made in ((bo, bos), (cy, cys)):
        page = review_page(party, person)
        assert len(page.select(".decisions li")) == made > 0
        assert page.select('.moves [aria-label^="Another player"]')
    assert "Bo/Cy" in text(review_page(party, party.host).select_one(".moves thead"))


@pytest.mark.thorough
def test_names_are_for_those_who_sat_there_and_go_with_their_owner():
    party = Party(name="<i>Ann")
    host, bo = party.people
    bo.get(f"{party.address}review/")
    party.change(bo, sit=1)
    party.play_until(hand_is_over)
    place = review_page(party, bo).select_one(".decisions button")["value"]
    page = review_page(party, bo, at=place)
    assert text(page.select_one(".moves thead")) == "You <i>Ann West North"
    assert "Trust <i>Ann." in text(page.select_one(".feedback"))
    assert named_headline("South bid 2 and made it", party.saved, 1) == "<i>Ann bid 2 and made it"
    assert "Ann" not in Client().get(page.address).text
    host.post("/account/delete/")
    assert "Ann" not in bo.get(page.address).text
