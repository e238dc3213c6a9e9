from datetime import timedelta
from random import Random

import pytest
from django.conf import settings
from django.utils import timezone
from playwright.sync_api import expect

from play.bots import Level
from play.bots.driver import play_on
from play.engine import PRESETS, Rules
from play.models import SavedGame, Seat
from play.models.stored_hand import store_hand
from play.variants.links import write_key
from tests.browser.actions import LAYOUT_FAULTS, check, overflow, tap
from tests.pages import LEGAL_MOVE
from tests.play.friends import Party

READY = f"#stage:not(.pacing) {LEGAL_MOVE}"
WIDE_NAMES = ["Margaret", "Mohammed", "Samantha", "Jonathan", "Maximilian", "Rosemary"]


def sit_down(open_page, rules="classic", **options):
    host = open_page(f"/play/?friends=1&rules={rules}", **options)
    host.fill("[name=name]", "Ann")
    host.click(".new-game .primary")
    guest = open_page(host.get_attribute("#invite", "href"), **options)
    guest.fill("[name=name]", "Bo")
    guest.get_by_role("button", name="Sit down").click()
    guest.locator(".board").wait_for()
    return host, guest


def catch_up(page, revision):
    """Coming back to the tab asks at once, which saves the test its waits."""
    while page.input_value("[name=revision]") != str(revision):
        onward = page.get_by_role("button", name="Join the next hand")
        if onward.count():
            tap(page)
        else:
            page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
            page.wait_for_timeout(40)


@pytest.mark.thorough
def test_a_whole_game_in_two_browsers(open_page):
    pages = sit_down(open_page, write_key(Rules(target=5)))
    pages[0].reload()
    while (saved := SavedGame.objects.get()).is_playing:
        table = saved.current().hand.table
        is_guests = not table.is_over and table.turn == saved.people[1].number
        page = pages[is_guests]
        catch_up(page, saved.revision)
        tap(page)
    assert len(saved.hands) > 1
    for page in pages:
        catch_up(page, saved.revision)
        expect(page.locator("#result")).to_be_visible()
        assert overflow(page)[0] == 0
    pages[1].get_by_role("button", name="Play again").click()
    pages[1].locator(".hand").wait_for()
    pages[0].get_by_role("button", name="Join the new game").click()
    pages[0].wait_for_url(pages[1].url)


def test_anothers_move_comes_unasked_and_is_spoken(open_page):
    host, guest = sit_down(open_page, is_hurried=True)
    expect(host.locator("#invite")).to_have_count(0, timeout=30_000)
    mover, waiter, name = (
        (host, guest, "Ann") if host.locator(READY).count() else (guest, host, "Bo")
    )
    mover.locator(READY).first.click()
    expect(waiter.locator("#announcer")).to_contain_text(name, timeout=30_000)


@pytest.mark.thorough
def test_friends_play_without_javascript(open_page):
    pages = sit_down(open_page, java_script_enabled=False)
    for revision in range(4):
        for page in pages:
            page.reload()
        (mover,) = (page for page in pages if page.locator(LEGAL_MOVE).count())
        (waiter,) = (page for page in pages if page is not mover)
        expect(waiter.get_by_role("link", name="Reload")).to_be_visible()
        with mover.expect_navigation():
            mover.locator(LEGAL_MOVE).first.click(force=True)
        assert SavedGame.objects.get().revision == revision + 1


@pytest.mark.thorough
def test_axe_finds_no_violation_among_friends(open_page):
    host = open_page("/play/?friends=3")
    host.fill("[name=name]", "Ann")
    host.click(".new-game .primary")
    invitation = host.get_attribute("#invite", "href")
    check(host)
    check(open_page(invitation))
    host.goto(f"{host.url}seats/")
    check(host)


@pytest.mark.thorough
def test_a_table_goes_on_when_the_host_loses_the_signal(open_page):
    host, guest = sit_down(open_page)
    guest.get_by_role("link", name="Choose seats").click()
    guest.get_by_role("button", name="Sit here").first.click()
    expect(host.locator(".banner")).to_contain_text("Your partner is a bot", timeout=30_000)
    if guest.locator(READY).count():
        tap(guest)
    host.locator(READY).first.wait_for()
    host.context.set_offline(True)
    host.locator(READY).first.click()
    expect(host.locator("#trouble")).to_be_visible()

    nearly_a_minute_ago = timezone.now() - timedelta(seconds=57)
    SavedGame.objects.update(updated=nearly_a_minute_ago)
    Seat.objects.update(since=nearly_a_minute_ago)
    guest.reload()
    guest.get_by_role("button", name="Let a bot play").click()
    expect(guest.get_by_text("You are the host now.")).to_be_visible()

    host.context.set_offline(False)
    expect(host.locator(".banner").first).to_have_text("Bo is the host now.", timeout=30_000)
    expect(host.locator("#trouble")).to_be_hidden()
    check(host)
    host.get_by_role("button", name="Take it back").click()
    host.get_by_role("link", name="Seats", exact=True).click()
    host.get_by_role("button", name="Move my seat").click()
    phone = open_page(host.input_value("#handover"))
    host.get_by_role("link", name="Back to table").click()
    phone.get_by_role("button", name="Move my seat here").click()
    expect(phone.locator(".hand")).to_be_visible()
    expect(host.get_by_text("Your seat has gone")).to_be_visible(timeout=30_000)


@pytest.mark.thorough
@pytest.mark.parametrize("slug", ["call-partner", "cutthroat-3"])
def test_wide_names_fit_a_phone(open_page, live_server, slug):
    party, page = Party(PRESETS[slug].rules.players - 1, rules=slug), open_page("/healthz")
    for seat, name in zip(party.saved.people, WIDE_NAMES, strict=False):
        Seat.objects.filter(pk=seat.pk).update(name=name)
    cookie = {"name": settings.SESSION_COOKIE_NAME, "value": party.host.session.session_key}
    page.context.add_cookies([cookie | {"url": live_server.url}])
    dealt = party.saved.current().hand
    hands = list(play_on(dealt, [Level.CLUB.turn] * len(dealt.held), Random(1)))
    for hand in (dealt, hands[-3], hands[-1]):
        SavedGame.objects.update(hands=[store_hand(hand)])
        page.goto(party.address)
        assert (overflow(page)[0], page.evaluate(LAYOUT_FAULTS)) == (0, [])
