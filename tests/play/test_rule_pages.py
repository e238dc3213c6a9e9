import binascii
import re
from base64 import urlsafe_b64encode
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from play.engine import PRESETS, Rules, Unplayable
from play.engine.rules import CHOICES, WORDS_OR_NUMBER
from play.models import RulesReport, SavedGame, Usage, Variant
from play.variants.links import read_key, write_key
from play.variants.rulebook.options import NUMBER, OPTIONS
from play.variants.rulebook.prose import describe, explain
from play.web.limits import REPORTS
from tests.hands import ALL_RULES, SOME_RULES
from tests.pages import press, soup, submission, text

pytestmark = pytest.mark.django_db
HOUSE = write_key(Rules(target=15, follow="strict"))


def answer(client, slug="classic", **changes):
    where = f"/rules/{slug}/change/"
    _, data = submission(soup(client.get(where)).select_one(".questions .primary"), **changes)
    return client.post(where, data, follow=True)


def test_the_list_links_to_every_preset(client):
    links = [link["href"] for link in soup(client.get("/rules/")).select(".rows a")]
    assert sorted(links) == sorted(f"/rules/{slug}/" for slug in PRESETS)


def test_rules_and_play_group_the_games_by_family(client):
    on_rules = {
        text(family.h2): [link["href"].split("/")[2] for link in family.select(".rows a")]
        for family in soup(client.get("/rules/")).select(".family")
    }
    on_play = {
        group["label"]: [option["value"] for option in group.select("option")]
        for group in soup(client.get("/play/")).select("#rules optgroup")
    }
    assert on_rules == on_play
    assert len(on_rules) == 6
    assert on_rules["Four-point"][0] == "classic"
    assert on_rules["Pedro"] == ["nine-point", "pedro", "cinch"]
    assert "ten-point-smear" in on_rules["Ten-point"]


@pytest.mark.parametrize("address", ["/rules/", "/play/?rules=ten-point"])
def test_rules_and_play_offer_ten_point_to_52(client, address):
    link = soup(client.get(address)).find("a", string="Ten-Point Pitch, to 52")
    assert write_key(PRESETS["ten-point"].rules.changed({"target": "52"})) in link["href"]
    assert client.get(link["href"]).status_code == 200


def test_every_option_and_value_has_its_words():
    assert OPTIONS.keys() == Rules().options().keys()
    for name, values in (CHOICES | WORDS_OR_NUMBER).items():
        worded = OPTIONS[name].labels or OPTIONS[name].answers
        assert set(worded) - {NUMBER} == set(values)


def told(rules):
    """The rules themselves as the page tells them, without its list of differences."""
    return describe(rules), [explain(rules, point) for point in rules.points]


@pytest.mark.parametrize("name", OPTIONS)
def test_changing_any_option_changes_the_rules_page(name):
    values, met = {rules.options()[name] for rules in ALL_RULES.values()}, 0
    for base in (PRESETS[slug].rules for slug in ("classic", "ten-point", "smear")):
        for value in values:
            try:
                rules = base.changed({name: value})
            except Unplayable:
                continue
            if rules != base and OPTIONS[name].applies(rules):
                assert told(rules) != told(base), value
                met += 1
    assert met


@pytest.mark.parametrize("name", SOME_RULES)
def test_a_page_shows_its_trumps_its_points_and_a_scored_hand(client, name):
    rules = ALL_RULES[name]
    assert read_key(write_key(rules)) == rules
    page = soup(client.get(f"/rules/{name if name in PRESETS else write_key(rules)}/"))
    assert len(page.select(".trump-order .card")) == len(rules.trump_power["H"])
    assert len(page.select(".scorers tr")) == len(page.select(".points tr")) == len(rules.points)
    assert page.select(".line tbody tr")
    assert re.search(r"dealt\. \w+ bid \w+, and \w+ are trump", text(page))


def test_a_page_says_what_differs_and_where_tables_vary(client):
    def listed(heading):
        found = soup(client.get("/rules/connecticut/")).find("h2", string=heading)
        return [text(item)[:22] for item in found.find_next("ul").select("li")]

    dealer, finish = "The dealer must beat t", "Defenders can win too."
    assert listed("What differs from classic") == ["There is no smudge or ", dealer, finish]
    assert listed("Where tables vary") == [dealer, finish]
    assert "Where tables vary" not in client.get("/rules/classic/").text


def test_two_variants_side_by_side(client):
    page = soup(client.get(f"/compare/?a=classic&b={HOUSE}"))
    assert list(map(text, page.select(".differences td")))[2:] == [
        "The game is to 21.",
        "The game is to 15.",
    ]


def test_a_comparison_leaves_out_what_does_not_arise_and_needs_no_classic(client):
    Variant.objects.filter(slug="classic").update(is_published=False)
    page = text(soup(client.get("/compare/?a=draw")))
    assert "There are no jokers." in page
    assert "A joker ranks" not in page


@pytest.mark.parametrize("key", ["eleven", HOUSE])
def test_my_rules_are_the_default_for_games(client, key):
    page = press(client, soup(client.get(f"/rules/{key}/")), ".actions button")
    assert soup(client.get("/play/")).select_one("option[selected]")["value"] == key
    client.post("/play/")
    assert SavedGame.objects.get().rules.target == (15 if key == HOUSE else 11)
    assert soup(Client().get("/play/")).select_one("option[selected]")["value"] == "classic"
    press(client, page, ".actions button")
    assert soup(client.get("/play/")).select_one("option[selected]")["value"] == "classic"


def kept(client):
    return [text(row) for row in soup(client.get("/rules/")).select("#kept a")]


def test_earlier_rule_sets_are_kept_and_can_be_chosen_again_or_forgotten(client):
    first = write_key(Rules(target=15))
    client.post(f"/rules/{first}/mine/")
    assert "earlier rules are kept" in client.post("/rules/eleven/mine/", follow=True).text
    assert kept(client)[1].startswith("Classic Pitch, to 15 ")

    press(client, soup(client.get(f"/rules/{first}/")), ".actions button")
    assert [row.endswith("My rules") for row in kept(client)] == [False, True]
    press(client, soup(client.get("/rules/eleven/")), '[name="forget"]')
    assert len(kept(client)) == 1
    client.post("/play/")
    assert SavedGame.objects.get().rules.target == 15


def test_my_rules_fall_back_to_classic_when_the_variant_goes(client):
    client.post("/rules/eleven/mine/")
    Variant.objects.filter(slug="eleven").delete()
    client.post("/play/")
    assert SavedGame.objects.get().rules == Rules()


def test_the_questions_lead_to_a_permanent_page_with_no_row(client):
    response = answer(client, "ten-point", target=" 52 ")
    (address, _), page = response.redirect_chain[0], soup(response)
    assert "closest preset is Ten-Point Pitch , but at this table: The game is to 52." in text(page)
    assert page.select_one("#link")["value"] == f"http://testserver{address}"
    stranger = Client()
    assert stranger.get(f"{address}crib/").status_code == 200
    assert Variant.objects.count() == len(PRESETS)
    press(stranger, soup(stranger.get(page.select_one(".actions a")["href"])), ".new-game .primary")
    assert SavedGame.objects.get().rules == PRESETS["ten-point"].rules.changed({"target": "52"})


def test_a_link_made_today_keeps_its_meaning():
    assert read_key("~1f55eed10Zm9sbG93PXN0cmljdCB0YXJnZXQ9MTU") == Rules(
        target=15, follow="strict"
    )


def test_answers_that_match_a_preset_say_so(client):
    assert "exactly the rules of Smear" in text(soup(answer(client, "smear")))


def test_an_unplayable_answer_opens_the_hidden_questions_and_keeps_the_rest(client):
    page = soup(answer(client, kitty=3, target=15))
    assert "Have the bidder name it" in text(page.select_one("details[open] #trump_by"))
    assert page.select_one('[name="target"]')["value"] == "15"


def forged(options):
    return f"~1{binascii.crc32(options):08x}{urlsafe_b64encode(options).decode().rstrip('=')}"


@pytest.mark.parametrize(
    "key",
    [
        *(HOUSE[:size] for size in range(1, len(HOUSE), 5)),
        HOUSE[:-3] + "AAA",
        HOUSE + ").",
        "~3" + HOUSE[2:],
        "~1" + "é" * 20,
        "~1" + "a" * 5000,
        forged(b"players=9"),
        forged(b"\xff\x00=<u>"),
    ],
    ids=lambda key: key[:30],
)
def test_a_broken_link_gets_a_clear_page(client, key):
    for where in (
        f"/rules/{key}",
        f"/rules/{key}/crib/",
        f"/play/?rules={key}",
        f"/compare/?b={key}",
    ):
        response = client.get(where, follow=True)
        assert (response.status_code, text(soup(response).h1)) == (404, "This rules link is broken")
    assert client.post("/play/", {"rules": key}).status_code == 404


def test_a_report_is_kept_once_and_is_not_published(client):
    for _ in range(2):
        sent = client.post(
            f"/rules/{HOUSE}/send/", {"place": " Ely,  MN ", "note": "a\r\nb"}, follow=True
        )
    report = RulesReport.objects.get()
    assert (report.place, report.note, report.rules) == ("Ely, MN", "a\nb", read_key(HOUSE))
    assert "Thank you" in sent.text
    assert "Ely, MN" not in client.get("/rules/").text + client.get(f"/rules/{HOUSE}/").text


def test_a_report_keeps_the_name_of_its_rules(client, admin_client):
    name, reports = "Gran’s <b>game</b>", "/admin/play/rulesreport/"
    key = write_key(read_key(HOUSE), name)
    client.post(f"/rules/{key}/send/", {"place": "Ely"})
    listing = soup(admin_client.get(reports)).select_one("#result_list")
    assert f"{name}, from Ely" in text(listing)
    assert listing.select(f'a[href="/rules/{key}/"]')
    assert client.get("/account/data/").json()["rules_reports"][0]["name"] == name
    chosen = {"action": "make_drafts", "_selected_action": RulesReport.objects.get().pk}
    admin_client.post(reports, chosen)
    assert Variant.objects.get(is_published=False).name == name


@pytest.mark.parametrize(
    "where", ["/rules/classic/send/", f"/rules/{HOUSE}/send/", "/puzzles/7/report/"]
)
@pytest.mark.parametrize("blank", ["", " \r\n\xa0", "\u200b\u3164"])
def test_an_empty_report_is_refused(client, where, blank):
    page = soup(client.post(where, {"place": blank, "note": blank}))
    assert "nothing was sent" in text(page.select_one(".errors"))
    assert not Usage.objects.exists()


@pytest.mark.parametrize(("field", "limit"), [("place", 80), ("note", 1000)])
def test_a_report_has_a_length_limit(client, field, limit):
    page = soup(client.post(f"/rules/{HOUSE}/send/", {field: "x" * (limit + 1)}))
    assert f"at most {limit} characters" in text(page.select_one(f"#{field}"))
    assert "x" * (limit + 1) in str(page)
    assert not RulesReport.objects.exists()


def test_reports_are_rate_limited_by_address(client):
    def send(note, **extra):
        return Client().post(f"/rules/{HOUSE}/send/", {"note": note}, **extra)

    assert {send(str(n)).status_code for n in range(REPORTS.for_a_browser)} == {302}
    refused = send("my words")
    assert (refused.status_code, text(soup(refused).textarea)) == (429, "my words")
    assert send("elsewhere", REMOTE_ADDR="127.0.0.2").status_code == 302
    Usage.objects.update(hour=timezone.now() - timedelta(minutes=61))
    assert send("later").status_code == 302
