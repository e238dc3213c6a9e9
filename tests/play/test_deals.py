"""A set of deals: the same cards for everyone, Club's par, and the results."""

from datetime import UTC, date, datetime
from random import Random

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from play.bots import Level
from play.bots.driver import play_on, play_out
from play.engine import PASS, PRESETS, Draw, Phase, Rules, Word, read_record, score
from play.engine.families import MODELS
from play.games.sets import making, playing, results
from play.models import Deal, DealSet, SavedGame, Seat, Variant
from play.models.stored_hand import load_hand, store_hand
from play.table.south import players_seat
from play.variants.links import write_key
from play.variants.lookup import find_variant
from play.web import limits
from tests.pages import HTMX, LEGAL_MOVE, press, soup, submission, text
from tests.play.deals import Entrant, add_finishers, as_club, make_set, meekly

pytestmark = pytest.mark.django_db
DAILY = "/deals/daily/"
thorough = pytest.mark.thorough


def set_the_clock(monkeypatch, day, hour=12):
    monkeypatch.setattr(
        "django.utils.timezone.now", lambda: datetime(2031, 5, day, hour, tzinfo=UTC)
    )


def net(record):
    """South's side's change less the other side's, from the written record."""
    table = read_record(record).table
    change, own = score(table).change, table.rules.column_of(players_seat(table.rules))
    return change[own] - change[1 - own]


@thorough
def test_the_days_deals_from_the_play_page_to_the_results(client):
    daily = soup(client.get(soup(client.get("/play/")).find("a", string="Daily deals")["href"]))
    assert len(daily.main.select("form")) == 1
    page, summaries = press(client, daily, "main button"), []
    while not page.select("#result"):
        assert not page.select('#hint, [value="replay"]')
        summaries += map(text, page.select(".beside-club"))
        page = press(client, page, LEGAL_MOVE)
    summaries += map(text, page.select(".beside-club"))
    assert not page.select(LEGAL_MOVE)

    own = list(map(net, SavedGame.objects.get().records()))
    clubs = [net(deal.par["record"]) for deal in Deal.objects.order_by("number")]
    assert own != clubs
    for number, (said, *figures) in enumerate(zip(summaries, own, clubs, strict=True), 1):
        assert said.startswith(
            "Deal {} of 5: you {}, Club {}.".format(number, *map(results.shown, figures))
        )
    assert any("where Club" in said and "With luck left out" in said for said in summaries)
    end = soup(client.get(page.find("a", string="Results")["href"]))
    assert end.select_one("[data-total]")["data-total"] == results.shown(sum(own) - sum(clubs))
    assert "your decisions cost" in text(end.main)
    assert not end.select("#results, [data-field]")


@pytest.mark.parametrize(("own", "other", "expected"), [(3, 1, "+2"), (-2, 4, "−6"), (2, 2, "0")])
def test_a_deal_is_worth_the_gap_between_the_sides(own, other, expected):
    ours = Rules().column_of(players_seat(Rules()))
    after = [5 + (own if column == ours else other) for column in range(2)]
    hand = {"scores": [5, 5], "outcome": {"scores": after}}
    assert results.shown(results.points(Rules(), hand)) == expected


def test_among_three_sides_it_is_the_gap_to_the_others_average():
    rules = PRESETS["cutthroat-3"].rules
    after = [0, 0, 0]
    after[players_seat(rules)], after[rules.left_of(players_seat(rules))] = 1, -3
    assert results.points(rules, {"scores": [0, 0, 0], "outcome": {"scores": after}}) == 2.5


ODD_RULES = ["floor=zero", "hands=1", "misdeal=new_hand", "all_pass=redeal"]
OTHER_GAMES = [
    *{*MODELS.values()} - {"ten-point"},
    *("auction-pitch", "cutthroat-2", "draw", "three-pairs"),
    *(write_key(Rules().changed(dict([option.split("=")]))) for option in ODD_RULES),
]


@pytest.mark.parametrize(
    "rules", ["ten-point", *(pytest.param(key, marks=thorough) for key in sorted(OTHER_GAMES))]
)
def test_playing_as_club_does_comes_level_with_par(rules):
    entrant = Entrant(DAILY, rules=rules).play()
    assert entrant.saved.hands[0]["record"] == Deal.objects.get(number=1).par["record"]
    assert entrant.seat.against_par == [0]
    assert "You made every choice as Club did." in text(entrant.read())
    assert "Club: " in text(entrant.read(entrant.read().find("a", string="Compare")["href"]))


def test_par_is_what_four_clubs_make_of_the_deal():
    Entrant(DAILY)
    deal = Deal.objects.get(number=1)
    played = play_out(load_hand(Rules(), deal.cards), [Level.CLUB.turn] * 4, Random())
    assert store_hand(played)["record"] == deal.par["record"]
    assert not Deal.objects.filter(number__gt=1, par__isnull=False)  # a request plays one hand


def test_a_new_club_and_a_new_shuffle_change_nothing_that_was_played(client, monkeypatch):
    deal_set = make_set(client, "draw")
    first = Entrant(deal_set, "Ann").play(1, meekly)
    script, moves = first.hand, first.hand.moves
    assert any(isinstance(move, Draw) for move in moves)
    assert first.saved.hands[0]["moves"] != Deal.objects.get(number=1).par["moves"]

    def as_ann_did(view):
        rest = script.moves[len(second.hand.moves) :]
        if view.table.phase is not Phase.DISCARD:
            return rest[:1]
        return (*reversed(rest[: rest.index(Word.KEEP)]), Word.KEEP)

    monkeypatch.setattr("play.bots.club.choose_turn", lambda view: view.legal_moves[-1:])
    monkeypatch.setattr("play.engine.hand.deal_cards", None)
    monkeypatch.setattr("play.engine.Hand.draws", None)
    second = Entrant(deal_set, "Bo")
    second.play(1, as_ann_did)
    assert (second.hand.held, second.hand.table.tricks) == (script.held, script.table.tricks)
    assert second.seat.against_par == first.seat.against_par


def test_the_stock_is_in_one_order_whatever_is_discarded(client):
    deal_set = make_set(client, "draw")

    def discarding(count):
        def choose(view):
            if view.table.phase is not Phase.DISCARD:
                return as_club(view)
            plain = [card for card in view.cards if not view.table.is_trump(card)]
            return (*plain[:count], Word.KEEP)

        return choose

    deal = deal_set.deals.get(number=1)
    stocks = []
    for count in (0, 2):
        hand = playing.opened(deal)
        while not (hand := playing.bots_move(deal, hand)[-1]).table.is_over:
            hand = hand.play(*discarding(count)(hand.view(hand.table.turn)))
        stocks.append(
            [card for move in hand.moves if isinstance(move, Draw) for card in move.cards]
        )
    assert stocks[0]
    assert stocks[1][:-2] == stocks[0]


def test_a_short_stock_is_made_up_from_the_discards(client):
    rules = PRESETS["draw"].rules.changed({"players": "8"})
    entrant = Entrant(make_set(client, write_key(rules)), "Ann").play()
    assert entrant.hand.table.exchange.shortfall
    assert entrant.seat.against_par == [0]


def test_a_deal_that_ends_before_south_has_a_choice(client, monkeypatch):
    monkeypatch.setattr(playing, "play_on", lambda *args, until: play_on(*args))
    entrant = Entrant(make_set(client), "Ann")
    assert entrant.seat.against_par == [0]
    assert "Deal 2 of 5" in text(press(entrant.client, entrant.read(), '[value="deal"]'))


def test_the_order_of_a_stock_never_changes():
    """Sets that are under way depend on it. These were ordered with sha256sum."""
    cards = [card for card in Rules().deck if card.code in ("AS", "KH", "2C", "TD")]
    assert [card.code for card in playing._shuffled(cards, "secret")] == ["2C", "KH", "AS", "TD"]


def test_a_hand_that_everyone_passes_counts_and_is_not_dealt_again(client, monkeypatch):
    monkeypatch.setattr("play.bots.club.choose_turn", lambda view: (PASS,))
    entrant = Entrant(make_set(client, "cutthroat-3"), "Ann").play(5, meekly)
    assert (entrant.seat.total, entrant.saved.status) == (0, "finished")
    assert len({str(hand["dealt"]) for hand in entrant.saved.hands}) == 5
    assert len({hand["dealer"] for hand in entrant.saved.hands}) == 3
    assert "Everyone passed" in text(entrant.read(f"/deals/{DealSet.objects.get().pk}/5/"))
    assert "the last deal" in entrant.send(move="deal").text


def test_the_first_choice_that_differs_is_named():
    entrant = Entrant(DAILY)
    view = entrant.hand.view(entrant.hand.table.turn)
    assert as_club(view) == (4,)
    entrant.send(move="smudge")
    assert "You bid smudge, where Club bid 4." in text(entrant.play().read())


@thorough
def test_the_reply_to_the_last_card_leaves_the_cost_to_another_request(monkeypatch):
    entrant = Entrant(DAILY)
    entrant.send(move="smudge")
    with monkeypatch.context() as patch:
        patch.setattr("tutorial.views.game_links.costs", None)
        page = entrant.read()
        while not page.select(".beside-club"):
            sent = submission(page.select_one(LEGAL_MOVE))
            page = soup(entrant.client.post(*sent, headers=HTMX))
    cost = entrant.read(page.select_one(".beside-club [hx-get]")["hx-get"]).select_one("#cost")
    assert float(text(cost).removeprefix("With luck left out, that cost ").split()[0]) > 1


def test_each_day_and_each_game_has_its_own_secret_cards(monkeypatch):
    def first_cards(day, rules="classic"):
        return making.daily_set(date(2031, 5, day), find_variant(rules)).deals.get(number=1).south

    assert first_cards(1) == first_cards(1) == first_cards(1, write_key(Rules(), "Ours"))
    assert len({first_cards(1), first_cards(2), first_cards(1, "eleven")}) == 3
    before = first_cards(1)
    DealSet.objects.all().delete()
    assert first_cards(1) != before  # so the day, the rules and the source do not tell them


def test_a_name_typed_for_house_rules_is_not_shown_to_the_days_other_players():
    Entrant(DAILY, rules=write_key(Rules(target=15), "Rude words"))
    assert "Rude" not in DealSet.objects.get().variant_name


def test_two_first_visitors_at_once_get_one_set(monkeypatch):
    monkeypatch.setattr(making, "find_daily", lambda *args: None)  # neither saw the other's
    first, second = Entrant(DAILY), Entrant(DAILY)
    assert first.address != second.address
    assert first.saved.hands == second.saved.hands
    assert (DealSet.objects.count(), Deal.objects.count()) == (1, 5)


def test_a_double_tap_makes_one_set_and_one_try(client, monkeypatch):
    sent = submission(soup(client.get("/deals/")).select_one("main form button"))
    assert client.post(*sent).url == client.post(*sent).url
    deal_set = DealSet.objects.get()
    for module in ("views.deals", "games.starting"):  # neither tap saw the other's try
        monkeypatch.setattr(f"play.{module}.own_try", lambda *args: None)
    assert Entrant(deal_set, "Ann", client).address == Entrant(deal_set, "Ann", client).address
    assert Seat.objects.count() == 1


def test_midnight_in_the_middle_of_a_set(client, monkeypatch):
    set_the_clock(monkeypatch, 1, hour=23)
    entrant = Entrant(DAILY, client=client)
    open_tab, yesterdays = soup(client.get(DAILY)), DealSet.objects.get()
    set_the_clock(monkeypatch, 2, hour=0)
    assert client.post(*submission(open_tab.select_one("main button"))).url == entrant.address
    entrant.play().send(move="deal")
    assert entrant.saved.hands[1]["dealt"] == yesterdays.deals.get(number=2).cards["dealt"]

    todays = soup(client.get(DAILY))
    assert "1 of 5 played" in text(todays.find("a", href=yesterdays.get_absolute_url()))
    assert client.post(*submission(todays.select_one("main button"))).url != entrant.address


@pytest.mark.parametrize("change", ["edited", "withdrawn", "deleted"])
def test_a_set_keeps_its_rules(client, change):
    deal_set, variant = make_set(client, "eleven"), Variant.objects.get(slug="eleven")
    variant.options = PRESETS["pedro"].rules.options()
    variant.is_published = change != "withdrawn"
    variant.delete() if change == "deleted" else variant.save()
    assert Entrant(deal_set, "Ann").saved.rules == PRESETS["eleven"].rules
    link = soup(client.get(deal_set.get_absolute_url())).select_one(".lede a")["href"]
    assert find_variant(link.split("/")[2]).rules == PRESETS["eleven"].rules


def finished_without_play(deal_set, name, total):
    """Gives someone a finished try, with Club's first hand standing in for all five."""
    entrant = Entrant(deal_set, name)
    par = deal_set.deals.get(number=1).par
    deal_set.deals.update(par=par)
    SavedGame.objects.filter(pk=entrant.saved.pk).update(hands=[par] * 5, status="finished")
    Seat.objects.filter(pk=entrant.seat.pk).update(**results.tallied([total, 0, 0, 0, 0]))
    return entrant


def test_the_table_of_results_and_the_comparison_from_five_players(client):
    deal_set = make_set(client)
    address, name = deal_set.get_absolute_url(), "<b>Ann</b> & {{ 7 }}"
    ann = finished_without_play(deal_set, name, 2)
    Entrant(deal_set, "Bo")
    add_finishers(deal_set, [5, 2, -1])
    early = ann.read(address)
    assert not early.select("[data-field]")
    assert "you will see how you compare" not in text(early.main)  # the table already shows it
    add_finishers(deal_set, [-4])
    page = ann.read(address)
    assert text(page.select_one("[data-field]")) == (
        "You did better than 2 of the 4 others who have finished, and as well as 1. "
        "Their average against Club is +0.5."
    )
    rows = [list(map(text, row.select("th, td"))) for row in page.select("#results tbody tr")]
    assert [row[0][:2] for row in rows] == ["1.", "2.", "2.", "4.", "5.", "Bo"]
    assert [row[-1] for row in rows] == ["+5", "+2", "+2", "−1", "−4", "playing"]
    assert text(page.select_one("[aria-current=true] bdi")) == name


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (" \u200b", "Type a name"),
        *((blank, "can be seen") for blank in ("\u200d", "\u3164", "\u2800 \u2800", "\ufe0f")),
        ("\u202eAnn", "cannot be shown"),
        ("x" * 25, "at most 24"),
        ("E\u0301MILE ", "add an initial"),
    ],
)
def test_a_name_that_will_not_do(client, name, cause):
    deal_set = make_set(client)
    add_finishers(deal_set, [0])
    Seat.objects.update(name="Émile")
    assert cause in text(soup(client.post(deal_set.get_absolute_url(), {"name": name})).main)
    assert Seat.objects.count() == 1


def test_making_and_starting_sets_have_limits(client, monkeypatch):
    for name in ("SETS", "GAMES"):
        monkeypatch.setattr(limits, name, limits.Limit(name, 1, 9))
    deal_set = make_set(client)
    assert client.post("/deals/").status_code == 429
    entrant = Entrant(deal_set, "Ann", client)
    assert client.post(DAILY).status_code == 429
    assert DealSet.objects.count() == 1
    assert client.post(deal_set.get_absolute_url()).url == entrant.address  # resuming is free


def test_a_set_does_not_change_the_usual_opponents(client):
    Entrant(DAILY, client=client)
    assert soup(client.get("/play/")).select_one("[name=opponents][checked]")["value"] == "beginner"


@thorough
def test_no_page_asks_more_with_more_players_and_more_sets(client):
    deal_set = make_set(client)
    ann, address = finished_without_play(deal_set, "Ann", 0), deal_set.get_absolute_url()
    counts = []
    for players in (45, 450):
        add_finishers(deal_set, range(players))
        for _ in range(players // 40):
            make_set(ann.client)
        with CaptureQueriesContext(connection) as queries:
            pages = [ann.read(each) for each in (address, f"{address}1/", "/deals/", DAILY)]
            Client().get(address)
        counts.append(len(queries))
        assert len(pages[0].select("#results tbody tr")) == results.PLAYERS_A_PAGE
    assert counts[0] == counts[1]
    assert len(pages[2].select(".rows li")) == 10
    assert text(ann.read(f"{address}?page=2").select_one("#results tbody th")).startswith("41.")
