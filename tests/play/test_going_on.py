"""A shared table when someone goes quiet, leaves, loses their seat or changes browser."""

import pytest
from django.test import Client

from play.engine import PitchError
from play.games import hosting, joining
from play.models import Seat
from tests.pages import HTMX, LEGAL_MOVE, press, soup, submission, text
from tests.pitchsite.visits import data_of, sign_in, sign_up
from tests.play.friends import Party, hand_is_over, poll

pytestmark = pytest.mark.django_db
STAND_IN = "[name=stand_in]"


def banners(page):
    return " ".join(map(text, page.select(".banner")))


def shows_no_cards(party, person):
    pages = [party.look(person), soup(person.get(f"{party.address}news/", headers=HTMX))]
    pages.append(
        soup(person.post(party.address, {"ask": "hint", "revision": party.saved.revision}))
    )
    return not any(page.select(".board, .hand, template, .coach") for page in pages)


def handover_link(party, person):
    return party.change(person, handover="on").select_one("#handover")["value"]


def test_after_a_fair_wait_a_guest_replaces_a_quiet_host(wait):
    party = Party(2)
    host, bo, cy = party.people
    hosts = party.play_to_the_turn_of(host)
    watching = party.look(bo)
    wait(55)
    assert poll(bo, watching).status_code == 204
    assert "a minute for each turn" in text(party.change(bo, stand_in=2))
    wait(7)
    offered, also_offered = party.look(bo), party.look(cy)
    assert "Ann has gone quiet." in banners(offered)
    assert not party.look(host).select(STAND_IN)
    before = party.saved.revision

    assert banners(press(bo, offered, STAND_IN)).startswith("You are the host now.")
    assert "Bo is the host now." in banners(press(cy, also_offered, STAND_IN))  # both tapped
    assert party.saved.revision == before + 1
    assert [seat.is_host for seat in party.saved.people] == [False, True, False]

    wait(600)
    assert "host" not in banners(party.look(cy))
    back = soup(poll(host, hosts))
    assert "Bo is the host now. A bot is playing your seat." in banners(back)
    press(host, back, "[name=take_back]")
    assert "Only the host" in text(party.change(host, to_a_bot=0))
    assert party.play_to_the_turn_of(host).select(LEGAL_MOVE)


def test_a_poll_brings_the_offer_once_though_nothing_has_moved(wait):
    party = Party()
    party.play_to_the_turn_of(party.people[1])
    watching = party.look(party.host)
    wait(62)
    news = soup(poll(party.host, watching))
    assert news.select(STAND_IN)
    assert poll(party.host, news).status_code == 204
    assert not party.move().select(STAND_IN)  # the next person's minute starts now


@pytest.mark.thorough
def test_a_late_tap_takes_nothing_from_someone_who_has_moved_or_just_come_back(wait):
    party = Party(3)
    host, bo, cy, _ = party.people
    party.play_to_the_turn_of(bo)
    wait(62)
    offered = party.look(cy)
    hosting.hand_to_a_bot(party.seat_of(host), 0)
    hosting.take_back(party.seat_of(bo))
    assert "a minute for each turn" in text(press(cy, offered, STAND_IN))
    party.move()
    wait(62)
    assert "not waiting for Bo" in text(press(cy, offered, STAND_IN))
    assert all(seat.is_here for seat in party.saved.people)


@pytest.mark.thorough
def test_a_guest_need_not_wait_for_ever_for_an_empty_seat(wait):
    party = Party(2, seated=1)
    while party.on_turn():
        party.move()
    wait(62)
    press(party.people[1], party.look(party.people[1]), STAND_IN)
    assert [seat.is_here for seat in party.saved.people] == [True, True, False]
    assert party.saved.people[0].is_host


def test_the_first_to_come_back_to_a_table_of_bots_is_its_host():
    party = Party(2)
    host, _, cy = party.people
    for number in (0, 3):
        party.change(host, to_a_bot=number)
    host.post("/account/delete/")
    assert "You are the host now." in banners(party.change(cy, take_back=""))


def test_leaving_frees_the_seat_and_keeps_the_leavers_history():
    party = Party()
    chat_app = party.people[1]
    cards = party.cards_of(chat_app)
    assert "Move my seat" in Client().get(party.invitation).text
    party.leave(chat_app)
    assert shows_no_cards(party, chat_app)
    assert party.cards_of(party.admit("Bo")) == cards
    assert shows_no_cards(party, chat_app)
    assert "no longer have a seat" in text(party.change(chat_app, take_back=""))
    assert "table is full" in chat_app.get(party.invitation).text
    assert not soup(chat_app.get("/")).select(".resume")
    assert text(soup(chat_app.get("/history/")).select_one(".rows")).startswith("Left")
    chat_app.post("/account/delete/")
    assert [(seat.name, seat.is_here) for seat in party.saved.everyone] == [
        ("Ann", True),
        ("Bo", True),
    ]


def test_the_home_page_offers_the_way_back_for_an_evening(wait):
    party = Party()
    party.leave(guest := party.people[1])
    way_back = soup(guest.get("/")).select_one(".resume a")["href"]
    assert press(guest, soup(guest.get(way_back)), "[name=take_back]").select(".hand")
    guest.post(f"{party.address}abandon/")
    wait(13 * 60 * 60)
    assert not soup(guest.get("/")).select(".resume")


def test_the_host_frees_a_seat_only_if_its_person_does_not_object(wait):
    party = Party()
    host, bo = party.people
    playing = party.look(bo)
    assert "Only the host" in text(party.change(bo, free=2))
    party.change(host, free=0)
    assert "unless Bo takes it back" in Client().post(party.invitation, {"name": "Eve"}).text
    press(bo, soup(poll(bo, playing)), "[name=take_back]")
    wait(31)
    assert "table is full" in Client().post(party.invitation, {"name": "Eve"}).text

    party.change(host, free=0)
    wait(31)
    party.admit("Bo")
    assert shows_no_cards(party, bo)


def test_of_two_who_reach_for_one_free_seat_one_gets_it():
    party = Party()
    party.leave(bo := party.people[1])
    as_read, bos = party.saved, party.seat_of(bo)
    party.admit("Cy")
    with pytest.raises(PitchError, match="no longer"):
        hosting.take_back(bos)
    with pytest.raises(PitchError, match="full"):
        joining.sit_down(as_read, as_read.invitation, bos.player_id, "Bo", is_coached=False)


@pytest.mark.thorough
def test_someone_who_has_seen_one_hand_gets_no_other_until_it_is_over():
    party = Party(2)
    _, bo, cy = party.people
    party.leave(bo)
    party.admit("Di")
    link = handover_link(party, cy)
    assert "seen another seat" in bo.post(link).text
    party.leave(cy)
    assert "seen another seat" in bo.post(party.invitation, {"name": "Bo"}).text
    assert shows_no_cards(party, bo)
    party.play_until(hand_is_over)
    party.admit("Bo", bo)
    assert party.seat_of(bo).number == 3


def test_a_leaver_who_opens_the_link_again_gets_their_own_seat_and_no_other():
    party = Party(2, seated=1)
    party.leave(bo := party.people[1])
    party.admit("Bo", bo)
    assert party.seat_of(bo).number == 0
    party.leave(bo)
    assert party.seat_of(party.admit("bo")).number == 0


def test_a_person_moves_their_seat_with_a_link_that_works_once():
    party = Party()
    old, new = party.host, Client()
    cards, link = party.cards_of(old), handover_link(party, old)
    assert handover_link(party, old) == link
    assert link not in party.people[1].get(f"{party.address}seats/").text
    for seated in party.people:
        assert "has a seat already" in seated.post(link, follow=True).text
    form = submission(soup(new.get(link)).select_one("main form button"))
    assert party.look(old).select(".hand")  # a chat's preview of the link moves nothing
    assert new.post(*form).url == new.post(*form).url == party.address
    assert (party.cards_of(new), party.seat_of(new).is_host) == (cards, True)
    assert shows_no_cards(party, old)
    assert "has been used" in Client().post(link).text
    assert old.post(handover_link(party, new)).url == party.address
    assert party.cards_of(old) == cards
    assert shows_no_cards(party, new)


@pytest.mark.parametrize("ending", ["time", "withdrawn", "left"])
@pytest.mark.thorough
def test_a_link_to_move_a_seat_runs_out(wait, ending):
    party = Party()
    link = handover_link(party, bo := party.people[1])
    if ending == "time":
        wait(601)
    elif ending == "withdrawn":
        party.change(bo, handover="off")
    else:
        party.leave(bo)
    assert "has run out" in Client().post(link).text


@pytest.mark.thorough
def test_signing_in_after_a_move_keeps_the_seat():
    party = Party()
    sign_up(old := party.people[1])
    (new := Client()).post(handover_link(party, old))
    for browser in (old, new):
        browser.get(f"{party.address}review/")
    sign_in(new)
    assert all(party.look(browser).select(".hand") for browser in (old, new))
    assert len(data_of(new)["games"]) == 1
    assert Seat.objects.count() == 2


@pytest.mark.parametrize("value", ["", "x", "-1", "4", "²"])
def test_a_seat_that_is_not_there_is_refused(value):
    party = Party(seated=0)
    for button in ("sit", "free", "stand_in", "to_a_bot"):
        assert "no such seat" in text(party.change(party.host, **{button: value}))
