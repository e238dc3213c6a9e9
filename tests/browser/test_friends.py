import pytest
from playwright.sync_api import expect

from play.engine import Rules
from play.models import SavedGame
from play.variants.links import write_key
from tests.browser.actions import check, overflow, tap
from tests.pages import LEGAL_MOVE

READY = f"#stage:not(.pacing) {LEGAL_MOVE}"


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
