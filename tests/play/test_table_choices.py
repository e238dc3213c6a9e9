"""What people choose at a shared table: their seats, the coach, and another game."""

from random import Random

import pytest
from django.test import Client

from play.bots import Level
from play.bots.driver import play_out
from play.coach.verdicts import Grade
from play.engine import Phase
from play.games import coach_help
from play.games.rematch import play_again
from play.games.seating import Seating
from play.models import SavedGame, Seat
from play.models.stored_hand import store_hand
from tests.pages import HTMX, LEGAL_MOVE, press, soup, submission, text
from tests.play.friends import Party, poll
from tests.sweeps import sweep

pytestmark = pytest.mark.django_db


def numbers(party):
    return [party.seat_of(person).number for person in party.people]


@pytest.mark.parametrize("slug", sweep(["classic"], ["classic", "ten-point", "call-partner"]))
def test_a_person_takes_a_bots_seat_and_keeps_their_cards(slug):
    party = Party(rules=slug)
    host, bo = party.people
    bots = next(n for n in range(4) if n not in numbers(party))
    cards, hosts = [party.cards_of(person) for person in party.people], party.look(host)
    bo.get(f"{party.address}review/")
    for _ in range(2):  # a second tap changes nothing
        party.change(bo, sit=bots)
    assert party.seat_of(bo).number == bots
    assert [party.cards_of(person) for person in party.people] == cards
    assert soup(poll(host, hosts)).select(".hand")
    party.move()
    assert "seats are settled" in text(party.change(host, sit=bots))
    assert bo.get(f"{party.address}review/").status_code == 302


def test_rivals_have_partners_of_one_level():
    party = Party(opponents="beginner", partner="expert")
    party.change(party.people[1], sit=1)
    hand, seating = party.saved.current().hand, Seating.of(party.saved)
    assert [seating.level(hand.view(bot)) for bot in (0, 3)] == [Level.EXPERT] * 2
    assert "Your partner is a bot." in text(party.look(party.host))


def test_an_ordinary_long_name_is_shown_whole():
    party = Party()
    Seat.objects.filter(pk=party.seat_of(party.host).pk).update(name="Christopher")
    page = party.look(party.people[1])
    assert "Your partner is Christopher." in text(page)
    assert "Christopher" in map(text, page.select(".plate .name"))


def test_two_people_swap_only_if_both_want_to():
    party = Party(3)
    _, bo, cy, _ = party.people
    cards, cys = [party.cards_of(person) for person in party.people], party.look(cy)
    assert "You asked Cy to swap." in text(party.change(bo, sit=3))
    asked = soup(poll(cy, cys))
    assert not press(cy, asked, "[name=stay]").select("[name=sit]")
    assert numbers(party) == [2, 0, 3, 1]
    party.change(bo, sit=3)
    for _ in range(2):
        press(cy, asked, "[name=sit]")
    assert numbers(party) == [2, 3, 0, 1]
    assert [party.cards_of(person) for person in party.people] == cards


def test_a_bid_from_before_a_change_of_seats_is_not_made():
    party = Party()
    person, page = party.on_turn()
    party.change(party.people[1], sit=1)
    assert "moved on" in text(press(person, page, LEGAL_MOVE))
    assert party.saved.is_choosing_seats


@pytest.mark.thorough
def test_what_a_leaver_has_seen_follows_the_cards_to_their_new_seat():
    party = Party(2)
    _, bo, cy = party.people
    cards = party.cards_of(bo)
    party.leave(bo)
    di = party.admit("Di")
    party.change(di, sit=3)
    party.change(cy, sit=0)
    party.leave(cy)
    assert "seen another seat" in bo.get(party.invitation).text
    party.leave(di)
    assert party.cards_of(party.admit("Bo", bo)) == cards


@pytest.fixture
def every_move_is_a_blunder(monkeypatch):
    judge = coach_help.judge
    monkeypatch.setattr(
        coach_help, "judge", lambda *args: judge(*args)._replace(grade=Grade.BLUNDER)
    )


def is_stopped(party, person):
    reply = press(person, party.play_to_the_turn_of(person), LEGAL_MOVE)
    if stopped := bool(reply.select(".coach.warning")):
        press(person, reply, ".coach [name=move]")
    return stopped


@pytest.mark.usefixtures("every_move_is_a_blunder")
@pytest.mark.parametrize("coached", [0, 1])
def test_the_coach_stops_only_the_person_who_asked(coached):
    party = Party(seated=0, **({} if coached else {"coached": "on"}))
    party.people.append(guest := Client())
    guest.post(party.invitation, {"name": "Bo", **({"coached": "on"} if coached else {})})
    first, _ = party.on_turn()
    for person in sorted(party.people, key=lambda person: person is not first):
        assert is_stopped(party, person) == (person is party.people[coached])


@pytest.mark.usefixtures("every_move_is_a_blunder")
@pytest.mark.thorough
def test_coaching_is_within_what_the_host_allows():
    party = Party(hints="", coached="on")
    assert not party.saved.allows_hints
    assert not is_stopped(party, party.host)
    assert "allows no hints" in text(party.change(party.people[1], coached="on"))
    party.change(party.host, hints="on")
    assert "Stop coaching me" in text(party.change(party.people[1], coached="on"))


@pytest.mark.usefixtures("every_move_is_a_blunder")
@pytest.mark.parametrize("button", ["#hint", LEGAL_MOVE])
def test_what_the_coach_says_stays_open_when_someone_sits_down(button):
    party = Party(2, seated=1, coached="on")
    party.change(party.host, to_a_bot=3)
    page = party.play_to_the_turn_of(party.host)
    unearned = party.host.get(f"{party.address}news/?coach=hint", headers=HTMX)
    assert not soup(unearned).select(".coach")
    told = press(party.host, page, button, headers=HTMX)
    party.admit("Cy")
    said, repeated = (each.select_one(".coach") for each in (told, soup(poll(party.host, told))))
    assert text(repeated) == text(said).replace("West", "Cy")
    seat = party.seat_of(party.host)
    assert seat.hints + seat.take_backs == 1


@pytest.mark.thorough
@pytest.mark.usefixtures("every_move_is_a_blunder")
def test_a_warning_about_discards_stays_open_through_news():
    party = Party(rules="draw")
    party.play_until(lambda saved: saved.current().hand.table.phase is Phase.DISCARD)
    person, page = party.on_turn()
    party.change(person, coached="on")
    warned = press(person, page, "#keep", headers=HTMX)
    party.change(party.host, link="off")
    assert warned.select(".coach.warning")
    assert soup(poll(person, warned)).select(".coach") == warned.select(".coach")


def test_the_hosts_own_link_leads_to_the_ways_to_send_it():
    party = Party(seated=0)
    page = soup(party.host.get(party.invitation, follow=True))
    assert page.select_one(".share input")["value"] == party.invitation


def finish(party):
    hand = play_out(party.saved.current().hand, [Level.BEGINNER.turn] * 4, Random(1))
    SavedGame.objects.update(hands=[store_hand(hand)], status="finished")


def test_play_again_seats_the_same_people_at_one_game():
    party = Party(3, hints="")
    host, bo, cy, di = party.people
    rematch = f"{party.address}rematch/"
    assert "only once a game with friends is over" in host.post(rematch, follow=True).text
    party.change(host, to_a_bot=3)
    party.leave(di)
    finish(party)
    hosts, bos, as_read = party.look(host), party.look(bo), party.seat_of(host)
    assert bos.select_one("form.game")["action"] == rematch
    assert Client().post(rematch).status_code == 404

    again = bo.post(*submission(bos.select_one(".onward button"))).url
    assert play_again(as_read).get_absolute_url() == again != party.address  # at the same moment
    offered = soup(poll(host, hosts))
    assert text(offered.select_one(".onward button")) == "Join the new game"
    assert not offered.select("[data-poll]")
    party.address = again
    seated = [(seat.name, seat.number, seat.is_here) for seat in party.saved.people]
    assert seated == [("Ann", 2, True), ("Bo", 0, True), ("Cy", 3, False), ("", 1, False)]
    assert "Sit down" in Client().get(party.invitation).text

    assert {person.post(rematch).url for person in (host, bo, cy, di)} == {again}
    assert SavedGame.objects.count() == 2
    assert [seat.name for seat in party.saved.people if seat.is_here] == ["Ann", "Bo", "Cy", "Di"]
    assert (party.saved.allows_hints, party.seat_of(host).is_host) == (False, True)
    party.people.append(di)
    assert party.on_turn()


@pytest.mark.thorough
def test_there_is_a_rematch_though_the_host_has_deleted_their_data(wait):
    party = Party()
    finish(party)
    host, bo = party.people
    host.post("/account/delete/")
    listening = party.look(bo)
    wait(3602)
    assert not soup(poll(bo, listening)).select("[data-poll]")
    party.address = bo.post(f"{party.address}rematch/").url
    assert party.look(bo).select(LEGAL_MOVE)
    assert party.seat_of(bo).is_host
    assert not Seat.objects.filter(name="Ann").exists()
