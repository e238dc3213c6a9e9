import re
from importlib import import_module
from random import Random

import pytest
from django.apps import apps
from django.conf import settings
from django.test import Client

from play.engine import PRESETS, Game, Phase, Rules, read_record
from play.games import moving
from play.models import Player, SavedGame, Seat, Variant
from play.models.stored_hand import store_hand
from play.variants.links import write_key
from tests.hands import ALL_RULES, CASES, FAMILIES, reshuffled
from tests.pages import HTMX, LEGAL_MOVE, press, soup, submission, text
from tests.sweeps import sweep

pytestmark = pytest.mark.django_db
WHOLE_GAMES = ["classic", "eleven-3", "eleven", "eleven-2", "ten-point"]


def start(client, **fields):
    return soup(client.post("/play/", fields, follow=True))


def saved():
    return SavedGame.objects.latest("created")


def play_until(client, page, is_there):
    for _ in range(1000):
        if is_there(page):
            return page
        page = press(client, page, LEGAL_MOVE)
    raise AssertionError("The game did not get there.")


@pytest.mark.parametrize("slug", sweep(FAMILIES, PRESETS))
def test_a_hand_of_every_preset_by_plain_forms(client, slug):
    """Outbids the bots, to meet trump, the kitty, the discards and the call."""
    page = start(client, rules=slug, mode="practice")
    page = press(client, page, f'[name="move"][value="{PRESETS[slug].rules.hand_points}"]')
    page = play_until(client, page, lambda page: page.select_one("#result"))
    assert len(page.select(".points tr")) == len(PRESETS[slug].rules.points)
    assert len(soup(client.get(f"{saved().get_absolute_url()}sheet/")).select("tbody tr")) == 1


@pytest.mark.parametrize("name", [name for name in ALL_RULES if name not in PRESETS][:20])
@pytest.mark.thorough
def test_a_hand_of_odd_rules_through_htmx(client, name):
    page = start(client, rules=write_key(ALL_RULES[name]), mode="practice")
    while not page.select_one("#result"):
        page = press(client, page, LEGAL_MOVE, headers=HTMX)
        assert not page.select(".notice")
    assert saved().current().hand.table.is_over


def test_a_discard_that_is_refused_says_why_and_keeps_the_marks(client):
    page = press(client, start(client, rules="smear", mode="practice"), '[value="7"]')
    page = press(client, page, LEGAL_MOVE)
    one = page.select_one('[name="discard"][checked]')["value"]
    page = press(client, page, "#keep", discard=[one])
    assert "discard 6 more" in text(page.select_one(".status"))
    assert [box["value"] for box in page.select("[checked][name=discard]")] == [one]


def test_a_game_may_end_before_the_player_has_anything_to_decide(client):
    options = "follow=trump_only points=high min_bid=1 slam=none target=1 dealer_match=never"
    key = write_key(Rules().changed(dict(pair.split("=") for pair in options.split())))
    pages = (start(client, rules=key) for _ in range(200))
    assert any(page.select("#result") for page in pages)


def test_a_game_that_cannot_end_is_called_a_draw(client, monkeypatch):
    monkeypatch.setattr(moving, "MAX_HANDS", 5)
    hopeless = Rules().changed({"points": "A,K,Q,J,10,9,8", "min_bid": "7", "all_pass": "redeal"})
    page = start(client, rules=write_key(hopeless))
    page = play_until(client, page, lambda page: page.select_one("#result"))
    assert "Everyone passed" in text(page.select_one("#result"))
    assert "the game is a draw" in text(page.select_one("#result"))
    assert len(saved().hands) == 5


@pytest.mark.parametrize("slug", sweep(WHOLE_GAMES[:1], WHOLE_GAMES))
def test_a_whole_game_by_plain_forms(slug):
    client = Client(enforce_csrf_checks=True)
    page = press(client, soup(client.get(f"/play/?rules={slug}")), ".new-game .primary")
    page = play_until(client, page, lambda page: page.select_one("#result"))

    game = saved()
    assert (game.rules, game.status) == (PRESETS[slug].rules, "finished")
    assert "the game" in text(page.select_one("#result"))
    assert not page.select('[name="move"]')
    rows = soup(client.get(f"{game.get_absolute_url()}sheet/")).select(".score-sheet tbody tr")
    assert len(rows) == len(game.hands)
    assert list(map(text, rows[-1].select("b"))) == list(map(text, page.select(".new-totals b")))
    assert not soup(client.get("/")).select(".resume")


def test_an_empty_form_starts_a_whole_classic_game(client):
    response = client.post("/play/")
    assert response.url == saved().get_absolute_url()
    assert (saved().rules, saved().is_practice) == (PRESETS["classic"].rules, False)


def test_a_double_click_on_deal_starts_one_game(client):
    form = submission(soup(client.get("/play/")).select_one(".new-game .primary"))
    assert client.post(*form).url == client.post(*form).url
    assert SavedGame.objects.count() == 1


@pytest.mark.parametrize(
    ("fields", "dealer", "scores"),
    [
        ({"seat": "1"}, 1, (9, -3)),
        ({"seat": "dealer"}, 2, (9, -3)),
        ({"seat": "2", "rules": "eleven-3", "third": " 7 "}, 0, (-3, 7, 9)),
        ({"seat": "1", "rules": "eleven-2"}, 0, (-3, 9)),
    ],
)
def test_a_practice_hand_starts_from_the_chosen_seat_and_score(client, fields, dealer, scores):
    start(client, mode="practice", us="9", them="−3", **fields)
    table = saved().current().hand.table
    assert (table.dealer, table.scores) == (dealer, scores)


@pytest.mark.parametrize(
    ("finish", "us", "them", "may_start"),
    [
        ("must_bid", 25, 18, True),
        ("bidder_first", 20, 21, False),
        ("bidder_first", 22, 21, True),
        ("higher", 22, 21, False),
        ("higher", 21, 21, True),
        ("count_order", 21, 21, False),
        ("count_order", 20, 20, True),
    ],
)
def test_a_practice_hand_starts_only_where_play_could_go_on(client, finish, us, them, may_start):
    key = write_key(Rules().changed({"finish": finish}))
    start(client, mode="practice", rules=key, us=us, them=them)
    assert SavedGame.objects.exists() == may_start


def test_the_sheet_is_the_same_for_hands_stored_without_their_outcome(client):
    start(client)
    names = ["stuck-dealer-goes-negative", "defenders-pass-21", "bidder-wins-from-behind"]
    records = [read_record((CASES / f"hands/{name}.txt").read_text()) for name in names]
    hands, sheets = [store_hand(record.hand()) for record in records], []
    for stored in (hands, [{k: v for k, v in hand.items() if k != "outcome"} for hand in hands]):
        SavedGame.objects.update(hands=stored)
        import_module("play.migrations.0011_records_of_finished_hands").write_records(apps, None)
        sheets.append(text(soup(client.get(f"{saved().get_absolute_url()}sheet/")).main))
    assert sheets[0] == sheets[1]
    links = soup(client.get(f"{saved().get_absolute_url()}sheet/")).select("tbody a")
    assert "Score: NS 25" in client.get(client.get(links[2]["href"]).url + "record/").text
    assert re.search(r"2 (East|West) bid 2 in \w+ set 22 \+2 8 −2 3 .*They win the game", sheets[0])


def test_a_practice_deal_can_be_replayed(client):
    page = start(client, mode="practice")
    first = saved().current().hand
    page = play_until(client, page, lambda page: page.select_one("#result"))
    page = press(client, page, '[value="replay"]')
    assert saved().current().hand == first
    page = play_until(client, page, lambda page: page.select_one("#result"))
    press(client, page, '[value="deal"]')
    assert saved().current().hand.dealt != first.dealt


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"rules": "euchre"}, "Those rules are not on this site"),
        ({"mode": "practice", "us": "lots"}, "Your score: Enter a whole number"),
        ({"mode": "practice", "them": "5000"}, "Their score: Ensure this value"),
        ({"mode": "practice", "rules": "eleven-2", "seat": "3"}, "seat only 2 players"),
        ({"mode": "practice", "rules": "eleven", "us": "11"}, "Your score: 11 has already won"),
        ({"mode": "practice", "rules": "eleven-3", "third": "12"}, "Third player: 12 has already"),
    ],
)
def test_a_bad_form_names_the_cause(client, fields, message):
    assert message in text(start(client, **fields).select_one(".errors"))
    assert not SavedGame.objects.exists()


def test_a_move_sent_twice_counts_once(client):
    form = submission(start(client).select_one(LEGAL_MOVE))
    client.post(*form)
    after_one = saved().hands
    assert "already moved on" in text(soup(client.post(*form)))
    assert (saved().hands, saved().revision) == (after_one, 1)


def test_of_two_moves_thought_out_together_only_one_is_written(client):
    move = start(client).select_one(LEGAL_MOVE)["value"]
    first, second = Seat.objects.get(), Seat.objects.get()
    assert first.game == second.game
    moving.take_turn(first, move)
    with pytest.raises(moving.StaleMove):
        moving.take_turn(second, move)
    assert saved().revision == 1


@pytest.mark.parametrize(
    ("move", "message"),
    [
        ("<b>", '"<b>" is not a card, a bid or a suit.'),
        ("", "is not a card"),
        ("9", "The highest bid is smudge."),
        ("deal", "Finish this hand"),
        ("replay", "Only a practice hand"),
    ],
)
def test_a_bad_move_says_why_and_changes_nothing(client, move, message):
    page = press(client, start(client), LEGAL_MOVE, move=move)
    assert message in text(page.select_one(".status"))
    assert saved().revision == 0


def test_a_card_that_cannot_be_played_says_why(client):
    page = play_until(client, start(client), lambda page: page.select_one(".barred"))
    page = press(client, page, ".barred")
    assert "can follow, so play" in text(page.select_one(".status"))


def test_another_visitor_can_neither_look_nor_move(client):
    address, data = submission(start(client).select_one(LEGAL_MOVE))
    stranger, other_player = Client(), Client()
    other_player.post("/play/")
    for visitor in (stranger, other_player):
        assert visitor.get(address).status_code == 404
        assert visitor.get(f"{address}sheet/").status_code == 404
        assert visitor.post(address, data).status_code == 404
        assert visitor.post(f"{address}abandon/").status_code == 404
    assert not SavedGame.objects.exclude(revision=0).exists()


def test_the_page_does_not_depend_on_unseen_cards(client, monkeypatch):
    play_until(client, start(client), lambda _: saved().current().hand.table.tricks)
    game = saved()

    def page():
        return re.sub(r'value="\w{64}"', "", client.get(game.get_absolute_url()).text)

    before, hand = page(), game.current().hand
    other = reshuffled(hand, game.people[0].number, Random(1))
    assert other.held != hand.held
    monkeypatch.setattr(SavedGame, "current", lambda self: Game((other,)))
    assert page() == before


def test_a_reply_to_htmx_has_a_frame_for_each_move_and_no_hidden_card(client):
    page = play_until(
        client, start(client), lambda _: saved().current().hand.table.phase is Phase.PLAY
    )
    before = saved().current().hand
    reply = press(client, page, LEGAL_MOVE, headers=HTMX)
    after = saved().current().hand
    assert len(reply.select("template")) == len(after.moves) - len(before.moves)
    assert not reply.select("html[lang], template button")
    hidden = [card for seat in (0, 1, 3) for card in after.held[seat]]
    assert not [card for card in hidden if card.name in str(reply).lower()]


def test_home_offers_to_resume_or_abandon(client):
    form = submission(start(client).select_one(LEGAL_MOVE))
    home = soup(client.get("/"))
    assert home.select_one(".resume a")["href"] == saved().get_absolute_url()
    asked = soup(client.get(home.select_one(".resume form:not([method])")["action"]))
    assert (text(asked.h1), saved().status) == ("Abandon this game?", "playing")
    assert not press(client, asked, "main form button").select(".resume")
    assert client.get(asked.address).url == saved().get_absolute_url()
    assert "abandoned" in text(soup(client.post(*form)))
    assert saved().status == "abandoned"


def test_a_game_under_way_keeps_its_rules(client):
    start(client)
    Variant.objects.filter(slug="classic").update(options={"target": "7"})
    address = saved().get_absolute_url()
    assert "to 21" in text(soup(client.get(address)))
    assert "to 7" in text(start(client))
    Variant.objects.all().delete()
    assert "to 21" in text(press(client, soup(client.get(address)), LEGAL_MOVE))
    assert "to 21" in text(start(client))


def test_the_summary_says_why_a_side_on_the_target_has_not_won(client):
    start(client)
    hand = read_record((CASES / "hands/defenders-pass-21.txt").read_text()).hand()
    SavedGame.objects.update(hands=[store_hand(hand)])
    summary = text(soup(client.get(saved().get_absolute_url())).select_one(".summary"))
    assert summary == (
        "High K Us Low 2 Them Jack Not dealt Nobody Game Us 20, Them 14 Us "
        "They bid 2 and were set Us 22 +2 Them 8 −2 "
        "They took 1 point. A side that is set scores none, and loses its bid. "
        "We have 22, but only a side that bids and makes it can win."
    )


def test_reading_makes_no_player_and_sets_no_session(client):
    for address in ("/", "/play/", "/learn/", "/learn/tricks/", "/puzzles/1/", "/rules/classic/"):
        assert client.get(address).status_code == 200
    assert not Player.objects.exists()
    assert settings.SESSION_COOKIE_NAME not in client.cookies


def test_a_players_cookie_is_renewed_once_a_day(client):
    start(client)
    assert settings.SESSION_COOKIE_NAME not in client.get("/").cookies
    session = client.session
    session["seen"] = "2020-01-01"
    session.save()
    assert client.get("/").cookies[settings.SESSION_COOKIE_NAME]["max-age"] == 365 * 24 * 60 * 60
