"""Playing at a shared table."""

import json
import re
from contextlib import suppress
from random import Random

import pytest
from django.test import Client

from play.engine import PRESETS, Phase, PitchError
from play.games import moving
from play.models import SavedGame, Seat
from play.models.stored_hand import load_hand
from play.variants.links import write_key
from tests.hands import FAMILIES
from tests.pages import HTMX, LEGAL_MOVE, press, soup, submission, text
from tests.pitchsite.visits import data_of, sign_up
from tests.play.friends import Party, hand_is_over, poll, poll_address
from tests.sweeps import sweep
from tutorial.models import Review

pytestmark = pytest.mark.django_db
SHORT = write_key(PRESETS["eleven"].rules.changed({"target": "3"}))


def test_two_partners_play_a_whole_game_and_each_has_it_to_review():
    party = Party(rules=SHORT)
    assert [(seat.number, seat.name) for seat in party.saved.people] == [(2, "Ann"), (0, "Bo")]
    party.play_until(lambda saved: not saved.is_playing)
    ending = text(party.look(party.host).select_one("#result h2"))
    for person in party.people:
        page = party.look(person)
        assert text(page.select_one("#result h2")) == ending
        assert not page.select("[name=move]")
        history = text(soup(person.get("/history/")).select_one(".rows"))
        assert history.startswith("Won" if "We win" in ending else "Lost")
        assert "with friends" in history
        assert person.get(f"{party.address}review/", follow=True).status_code == 200
    hosts, guests = Review.objects.order_by("created")
    assert (hosts.seat, guests.seat) == (2, 0)
    assert party.host.get(guests.get_absolute_url()).status_code == 404
    assert "This game is over." in Client().get(party.invitation).text


def test_only_the_person_on_turn_has_a_move():
    party = Party(3, rules="ten-point")
    while not hand_is_over(party.saved):
        turn = party.saved.current().hand.table.turn
        for person, seat in zip(party.people, party.saved.people, strict=True):
            page = party.look(person)
            assert bool(page.select("[name=move]")) == (seat.number == turn)
            assert ("Waiting for" in text(page.select_one(".status"))) == (seat.number != turn)
        party.move()


def test_a_move_out_of_turn_names_whose_turn_it_is():
    party = Party(3)
    page = party.play_to_the_turn_of(party.people[1])
    reply = soup(party.host.post(*submission(page.select_one(LEGAL_MOVE))))
    assert "It is Bo's turn." in text(reply.select_one(".status"))


def test_of_two_who_deal_at_once_one_deals_and_both_see_that_hand():
    party = Party()
    party.play_until(hand_is_over)
    first, second = (Seat.objects.at(party.saved.pk, p.session["player"]) for p in party.people)
    pages = [party.look(person) for person in party.people]
    moving.take_turn(first, "deal")
    with pytest.raises(moving.StaleMove):
        moving.take_turn(second, "deal")
    dealt = party.saved.hands
    reply = press(party.people[1], pages[1], '[value="deal"]', headers=HTMX)
    assert not reply.select(".notice, .summary")
    assert "deal" in reply.template["data-say"]
    assert party.saved.hands == dealt
    assert len(dealt) == 2


def test_a_stranger_with_the_address_gets_nothing():
    party, player = Party(), Client()
    player.post("/play/")
    _, page = party.on_turn()
    for stranger in (Client(), player):
        for address in (party.address, poll_address(page)):
            assert stranger.get(address).status_code == 404
        for part in ("sheet", "seats", "review", "abandon"):
            assert stranger.get(f"{party.address}{part}/").status_code == 404
        assert stranger.post(*submission(page.select_one(LEGAL_MOVE))).status_code == 404
    assert party.saved.revision == 0


def test_a_poll_that_finds_nothing_has_one_query_and_no_body(django_assert_num_queries):
    party = Party()
    sign_up(party.host)
    for person in party.people:
        page = party.look(person)
        with django_assert_num_queries(2):  # the other is the session's
            reply = poll(person, page)
        assert (reply.status_code, reply.content) == (204, b"")


@pytest.mark.parametrize("slug", sweep(["call-partner"], FAMILIES))
def test_a_poll_tells_each_move_as_the_movers_own_reply_does(slug):
    party = Party(rules=slug)
    while not hand_is_over(party.saved):
        mover, _ = party.on_turn()
        other = next(person for person in party.people if person is not mover)
        before = party.look(other)
        reply, news = party.move(), soup(poll(other, before))
        assert len(news.select("template")) == len(reply.select("template")) > 0
        name = "Ann" if mover is party.host else "Bo"
        said = (page.template["data-say"].split()[0] for page in (reply, news))
        assert tuple(said) in (("You", name), ("The", "The"))
        assert poll(other, news).status_code == 204


def test_anothers_deal_leaves_the_summary_to_be_read():
    party = Party()
    _host, guest = party.people
    behind = party.look(guest)
    party.play_until(lambda saved: len(saved.hands) == 2)
    news = soup(poll(guest, behind))
    assert news.select(".summary")
    assert len(news.select("template")) > 20
    assert poll(guest, news).status_code == 204
    assert text(news.select_one('[value="deal"]')) == "Join the next hand"
    assert press(guest, news, '[value="deal"]', headers=HTMX).select("form .hand")
    assert len(party.saved.hands) == 2


def test_someone_on_the_summary_hears_of_their_turn_and_of_a_bot_in_their_seat():
    party = Party()
    host, guest = party.people
    party.play_until(hand_is_over)
    reading = party.look(guest)
    press(host, party.look(host), '[value="deal"]')
    party.play_to_the_turn_of(guest)
    reading = soup(poll(guest, reading))
    assert text(reading.select_one(".banner")) == "It is your turn in the next hand."
    assert not reading.select(".summary.animated")
    party.change(host, to_a_bot=party.saved.people[1].number)
    assert soup(poll(guest, reading)).select('.banner [name="take_back"]')


@pytest.mark.parametrize("seen", ["", "x", "0-0-0-0", "9-9-1-999", "9-9-7-0", "9" * 50 + "-0-0-0"])
def test_a_poll_that_makes_no_sense_gets_the_table(seen):
    party = Party()
    reply = party.host.get(f"{party.address}news/", {"seen": seen}, headers=HTMX)
    assert soup(reply).select("form .hand")


def test_news_keeps_the_discards_that_are_marked():
    party = Party(2, seated=1, rules="draw")
    party.change(party.host, to_a_bot=3)
    person, page = party.on_turn()
    press(person, page, LEGAL_MOVE, move="4")
    party.play_until(lambda saved: saved.current().hand.table.phase is Phase.DISCARD)
    person, page = party.on_turn()
    card = page.select_one("[name=discard]")["value"]
    Client().post(party.invitation, {"name": "Cy"})
    news = soup(person.get(f"{poll_address(page)}&discard={card}", headers=HTMX))
    assert [box["value"] for box in news.select("[name=discard][checked]")] == [card]


@pytest.mark.parametrize("slug", sweep(["classic"], ["classic", "ten-point", "call-partner"]))
def test_no_seats_page_or_poll_depends_on_unseen_cards(slug):
    party = Party(PRESETS[slug].rules.players - 1, rules=slug)
    since_the_deal = [poll_address(party.look(person)) for person in party.people]

    def shown(person, poll_at):
        addresses = (party.address, f"{party.address}sheet/", f"{party.address}seats/")
        replies = [*map(person.get, addresses), person.get(poll_at, headers=HTMX)]
        return [re.sub(r'value="\w{64}"', "", reply.text) for reply in replies]

    press(*party.on_turn(), LEGAL_MOVE + ":not([value=pass])")
    for moves in (2, 9, 16):
        party.play_until(lambda saved, moves=moves: saved.revision == moves)
        saved = party.saved
        for person, seat, at in zip(party.people, saved.people, since_the_deal, strict=True):
            real, other = shown(person, at), dealt_again(saved, seat.number)
            SavedGame.objects.update(hands=[*saved.hands[:-1], other])
            assert party.saved.current().hand.held != saved.current().hand.held
            assert shown(person, at) == real
            saved.save()


def dealt_again(saved, seat):
    """A poll replays the hand, so unseen cards are swapped in the deal and the moves alike."""
    stored, view, rng = saved.hands[-1], saved.current().hand.view(seat), Random(1)
    for _ in range(40):
        one, other = (card.code for card in rng.sample(list(view.unseen), 2))
        text = json.dumps(stored).replace(one, "??").replace(other, one).replace("??", other)
        with suppress(PitchError):
            if load_hand(saved.rules, json.loads(text)).view(seat) == view:
                stored = json.loads(text)
    return stored


def test_a_hint_shows_to_everyone():
    party = Party(3)
    host, guest, *_ = party.people
    page, watching = party.play_to_the_turn_of(host), party.look(guest)
    hinted = press(host, page, "#hint", headers=HTMX)
    assert hinted.select(".coach")
    assert poll(host, hinted).status_code == 204
    news = soup(poll(guest, watching))
    assert "Waiting for Ann, who has had a hint." in text(news.select_one(".status"))
    assert text(news.select_one(".mark").parent).startswith("Ann")
    assert not news.select(".coach, .advised")
    party.play_until(hand_is_over)
    assert "The coach helped Ann." in text(party.look(guest).select_one(".notes"))
    assert [data_of(person)["games"][0]["hints"] for person in (host, guest)] == [1, 0]


def test_the_host_decides_whether_there_are_hints():
    party = Party(3, hints="")
    page = party.play_to_the_turn_of(guest := party.people[1])
    assert not page.select("#hint")
    assert "no hints" in text(press(guest, page, LEGAL_MOVE, ask="hint").select_one(".status"))
    assert "Only the host" in text(party.change(guest, hints="on"))
    party.change(party.host, hints="on")
    assert soup(poll(guest, page)).select("#hint")


@pytest.mark.thorough
def test_names_stay_text_and_the_coach_uses_them():
    party = Party(3, name="<b>\\1 & Northern")
    party.play_until(hand_is_over)
    guest = party.people[2]
    for address in (party.address, f"{party.address}sheet/", f"{party.address}seats/"):
        assert "<b>\\" not in guest.get(address).text
    party.move()
    said = []
    while not hand_is_over(party.saved):
        person, page = party.on_turn()
        if page.select("#hint") and len(said) < 8:
            said.append(text(press(person, page, "#hint").select_one(".coach")))
        party.move()
    assert re.search(r"\b(Bo|Cy|Di)\b", " ".join(said))
    assert not re.search(r"\b(North|East|South|West)\b", " ".join(said))
