"""What a search engine finds, and what it is kept from."""

import re
from collections import Counter
from urllib.parse import urlsplit

import pytest
from django.contrib.sessions.models import Session
from django.test import Client

from play.engine import PRESETS, Rules
from play.models import Player, Variant
from play.variants.links import write_key
from tests.crawler import SITE, crawl, fetch, robots, sitemap
from tests.hands import RECORD
from tests.pages import soup, text
from tutorial.course import lessons
from tutorial.course.lessons import Lesson, lesson_slugs
from tutorial.models import StaffLesson

pytestmark = pytest.mark.django_db
HOUSE = write_key(Rules().changed({"target": "15"}))
OPEN_GRAPH = ("og:title", "og:type", "og:image", "og:url")


def check_the_crawl(games):
    Variant.objects.exclude(slug__in=games).update(is_published=False)
    listed = sitemap()
    pages = crawl(f"{SITE}/", *listed)
    pages = {address: page for address, page in pages.items() if page.status != 302}
    assert {page.status for page in pages.values()} == {200}
    originals = {address: page for address, page in pages.items() if page.canonical == address}
    assert sorted(originals) == sorted(listed)
    for address, page in pages.items():
        assert page.is_indexable == (page.canonical in originals), address
        assert all(page.tags[tag] for tag in OPEN_GRAPH), address
    titles = Counter(page.title for page in originals.values())
    descriptions = Counter(page.tags["description"] for page in originals.values())
    assert [said for said, times in (titles + descriptions).items() if times > 1] == []
    linked = {link for address, page in pages.items() for link in page.links if link != address}
    assert originals.keys() - linked == set()
    assert not Player.objects.exists()
    assert not Session.objects.exists()
    return pages


def test_a_polite_crawl_ends_and_finds_each_page_once():
    # One short course keeps this quick. Six-point shares it, and its row links to house rules.
    Variant.objects.filter(slug="classic").update(options=PRESETS["five-point"].rules.options())
    pages = check_the_crawl(["classic", "six-point"])
    assert f"{SITE}/learn/tricks/read/?rules=classic" in pages
    assert [address for address in pages if re.search(r"~|%7E|/drills/\w", address)] == []


def test_the_sitemap_has_each_game_and_lesson_and_lays_out_none(
    monkeypatch, django_assert_max_num_queries
):
    monkeypatch.setattr(Lesson, "_read", None)
    monkeypatch.setattr(lessons, "_units", None)
    with django_assert_max_num_queries(3):
        paths = [address.removeprefix(SITE) for address in sitemap()]
    assert len(paths) == len({*paths})
    for game in PRESETS:
        assert {f"/rules/{game}/", f"/bidding-guide/?rules={game}"} <= {*paths}
    articles = Counter(path.split("/")[2] for path in paths if "/read/" in path)
    assert sorted(articles) == lesson_slugs()
    assert (articles["tricks"], articles["the-jack"]) == (6, 1)
    assert {"/", "/about/", "/rules/", "/playbook/?rules=pedro"} <= {*paths}


@pytest.mark.thorough
def test_every_games_own_pages_have_their_own_words():
    pages = {address: fetch(address) for address in sitemap() if "/rules/" in address}
    assert len(pages) == len(PRESETS) + 1
    assert all(page.canonical == address for address, page in pages.items())
    assert len({page.title for page in pages.values()}) == len(pages)
    assert len({page.tags["description"] for page in pages.values()}) == len(pages)


@pytest.mark.parametrize(
    ("game", "words"),
    [
        ("classic", ["Setback", "High-Low-Jack"]),
        ("ten-point", ["10-Point Pitch"]),
        ("cinch", ["Double Pedro"]),
    ],
)
def test_a_games_page_has_the_words_that_people_search_for(client, game, words):
    page = soup(client.get(f"/rules/{game}/"))
    about = page.select_one('[name="description"]')["content"]
    for said in (page.title.text, about, text(page.main)):
        assert all(word.lower() in said.lower() for word in ["how to play", *words]), said


@pytest.mark.parametrize(
    ("path", "canonical"),
    [
        ("/?utm_source=chat", "/"),
        ("/bidding-guide/", "/bidding-guide/?rules=classic"),
        ("/bidding-guide/?rules=cinch&offline=yes", "/bidding-guide/?rules=cinch"),
        ("/playbook/?rules=cinch", "/playbook/?rules=pedro"),
        ("/learn/tricks/read/?rules=cinch", "/learn/tricks/read/?rules=pedro"),
        ("/learn/the-draw/read/?rules=draw", "/learn/the-draw/read/?rules=draw"),
        ("/learn/naming-trump/read/?rules=setback", "/learn/naming-trump/read/?rules=classic"),
    ],
)
def test_a_page_names_the_one_address_to_index(path, canonical):
    assert fetch(path).canonical == SITE + canonical


def test_a_link_that_is_passed_on_opens_the_game_that_its_sender_saw(client):
    client.post("/rules/cinch/mine/")
    page = fetch("/learn/tricks/read/", client)
    assert "Cinch" in page.title
    assert page.tags["og:url"] == f"{SITE}/learn/tricks/read/?rules=cinch"
    assert "Classic" in fetch("/learn/tricks/read/?rules=classic", client).title


def check_unindexed_but_open(path, client=None):
    players, page = Player.objects.count(), fetch(path, client)
    assert (page.status, page.is_indexable, page.canonical, page.links) == (200, False, "", [])
    assert robots().can_fetch("Twitterbot", SITE + path)
    assert page.tags["og:url"] == SITE + path
    assert Player.objects.count() == players


def test_a_table_and_a_pad_preview_and_are_not_indexed(client):
    game = client.post("/play/", {"friends": 1}).url
    check_unindexed_but_open(game, client)
    invitation = soup(client.get(f"{game}seats/")).select_one(".share input")["value"]
    check_unindexed_but_open(invitation.removeprefix(SITE))
    pad = client.post("/pad/", {"rules": "classic"}).url
    check_unindexed_but_open(pad)
    assert client.get(f"{pad}csv/")["X-Robots-Tag"] == "noindex"
    assert "X-Robots-Tag" not in client.get("/about/")


def test_house_rules_preview_and_are_not_indexed():
    check_unindexed_but_open(f"/rules/{HOUSE}/")
    for page in ("start", "playbook", "learn/tricks/read"):
        check_unindexed_but_open(f"/{page}/?rules={HOUSE}")


@pytest.mark.thorough
def test_a_hand_and_a_set_of_deals_preview_and_are_not_indexed(client):
    hand = client.post("/analyze/", {"record": RECORD}, follow=True).wsgi_request.path
    assert hand.startswith("/hands/")
    check_unindexed_but_open(hand)
    assert Client().get(f"{hand}record/")["X-Robots-Tag"] == "noindex"
    check_unindexed_but_open(client.post("/deals/").url)


def test_robots_are_kept_from_endless_deals(client):
    deal = client.get("/drills/trick-winner/").url
    for path in ("/drills/trick-winner/", deal, "/puzzles/next/", "/admin/"):
        assert not robots().can_fetch("Googlebot", SITE + path)


def test_only_what_staff_have_published_is_indexed(admin_client):
    ely = Variant.objects.create(name="Ely", slug="ely", is_published=True)
    lesson = StaffLesson.objects.create(title="Our way", variant=ely, is_published=True)
    paths = ["/rules/ely/", f"/learn/{lesson.slug}/read/"]
    for path in paths:
        assert SITE + path in sitemap()
        assert fetch(path).canonical == SITE + path
    Variant.objects.filter(slug="ely").update(is_published=False)
    for path in paths:
        assert SITE + path not in sitemap()
        assert not fetch(path).is_indexable
        assert fetch(path, admin_client).tags["robots"] == "noindex, nofollow"


def test_every_address_is_under_pitch_url(settings):
    settings.SITE_URL = urlsplit("https://pitch.example.org:81/")
    page = fetch("/rules/pedro/")
    addresses = [*sitemap(), *robots().site_maps(), page.canonical]
    addresses += [page.tags["og:url"], page.tags["og:image"]]
    assert all(address.startswith("https://pitch.example.org:81/") for address in addresses)


def test_a_path_with_two_slashes_names_no_other_host(client):
    page = soup(client.get("/", PATH_INFO="//elsewhere.example/"))
    assert urlsplit(page.select_one('[property="og:url"]')["content"]).netloc == "testserver"
