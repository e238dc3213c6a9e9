"""The pad and the reference pages, with the connection cut."""

import pytest
from django.conf import settings
from playwright.sync_api import Error, expect

from play.models import Pad
from tests.browser.actions import check
from tests.browser.pads import choose, enter, start
from tests.play.pads import ALL_FOUR

KEPT = """async () => {
  const kept = {};
  for (const name of await caches.keys()) {
    for (const request of await (await caches.open(name)).keys()) {
      const copy = await caches.match(request, {cacheName: name, ignoreVary: true});
      // An old release's cache may be deleted while it is listed.
      kept[`${name} ${request.url.replace(location.origin, "")}`] = await copy?.text();
    }
  }
  return kept;
}"""


def bids():
    return [entry["bid"] for entry in Pad.objects.get().entries]


def expect_totals(page, *totals):
    expect(page.locator("[data-total]")).to_have_text(list(map(str, totals)))


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def test_hands_wait_through_a_lost_reply_and_a_closed_tab_and_count_once(open_page):
    def lose_the_reply(route):
        route.fetch(max_redirects=0)
        route.abort()

    page = start(open_page)
    address, context = page.url, page.context
    page.route(address, lose_the_reply, times=1)
    enter(page, **ALL_FOUR)
    context.set_offline(True)
    assert bids() == [4]
    enter(page, **ALL_FOUR)
    enter(page, **ALL_FOUR | {"bid": 2})
    expect(page.locator("#waiting summary")).to_contain_text("3 hands are waiting to be sent")
    page.close()

    context.set_offline(False)
    page = context.new_page()
    page.goto(address)
    expect_totals(page, 12, 0)
    expect(page.locator("#waiting")).to_be_hidden()
    assert bids() == [4, 4, 2]


@pytest.mark.thorough
def test_a_waiting_hand_that_is_questioned_or_refused_holds_up_the_rest(open_page):
    page = start(open_page, "ten-point")
    page.context.set_offline(True)
    enter(page, bidder=0, bid=5, **{"total-0": 6, "total-1": 2})
    enter(page, bidder=0, bid=6, **{"total-0": 7, "total-1": 7})
    enter(page, bidder=0, bid=7, **{"total-0": 10})
    enter(page, bid=8)
    expect(page.locator(".errors")).to_contain_text("It still needs: Bidder, Points taken.")
    choose(page, bidder="Di")
    page.get_by_role("link", name="Names").click()
    expect(page.locator("#trouble")).to_contain_text("That needs a signal")
    press(page, "OK")

    page.context.clear_cookies(name=settings.CSRF_COOKIE_NAME)
    page.context.set_offline(False)
    expect(page.locator("#waiting")).to_contain_text("Those add up to 8 of 10")
    assert bids() == []
    check(page)
    press(page, "Yes, that is right")
    expect(page.locator("#waiting")).to_contain_text("only 10 points")
    press(page, "Open it")
    expect(page.locator("[name=total-1]")).to_have_value("7")
    enter(page, **{"total-1": 3})
    expect_totals(page, 23, 5)
    assert bids() == [5, 6, 7]
    half_entered = page.locator(".hand-form :checked").evaluate_all("all => all.map(a => a.value)")
    assert half_entered == ["3", "8"]


@pytest.mark.thorough
def test_a_hand_from_another_browser_or_a_deleted_pad_loses_nothing(open_page):
    page = start(open_page)
    other = open_page(page.url, storage_state=page.context.storage_state())
    page.context.set_offline(True)
    for bid in (2, 3):
        enter(page, **ALL_FOUR | {"bid": bid})
    enter(other, **ALL_FOUR)
    page.context.set_offline(False)
    expect(page.locator("#waiting")).to_contain_text("The pad has changed")
    press(page, "Open it")
    enter(page)
    expect_totals(page, 12, 0)
    assert bids() == [4, 2, 3]

    Pad.objects.all().delete()
    enter(page, **ALL_FOUR)
    expect(page.locator("#waiting")).to_contain_text("The pad has been deleted")
    page.goto("/pad/")
    expect(page.locator("#waiting li")).to_contain_text("Hand 4. Bidder: Ann. Bid: 4. High: Ann")


@pytest.mark.thorough
def test_with_storage_blocked_hands_wait_in_the_page_and_it_says_so(open_page):
    page = start(open_page)
    page.add_init_script(
        """for (const name of ["localStorage", "sessionStorage"]) {
          Object.defineProperty(window, name, { get() { throw new Error("Blocked"); } });
        }"""
    )
    page.reload()
    page.context.set_offline(True)
    enter(page, **ALL_FOUR)
    expect(page.get_by_text("This browser will not store them")).to_be_visible()
    page.context.set_offline(False)
    expect_totals(page, 4, 0)


@pytest.mark.thorough
def test_a_reference_page_opens_again_with_nothing_private_and_nothing_old(open_page, monkeypatch):
    def kept_once(is_ready):
        for _ in range(100):
            if is_ready(kept := page.evaluate(KEPT)):
                return kept
            page.wait_for_timeout(100)
        raise AssertionError(list(kept))

    page = start(open_page, names=["Wilhelmina"])
    pad = page.url
    page.goto("/tonight/")
    kept = kept_once(lambda kept: any(key.endswith(" /tonight/") for key in kept))
    pages = {key.split()[1]: text for key, text in kept.items() if "/static/" not in key}
    assert set(pages) == {"/tonight/", "/tonight/?rules=classic"}
    assert not any("csrf" in text or "Wilhelmina" in text for text in pages.values())

    monkeypatch.setattr("pitchsite.offline.version", lambda name: "next")
    page.evaluate("navigator.serviceWorker.ready.then(worker => worker.update()).then(() => {})")
    again = kept_once(lambda kept: all(key.startswith("pitch-next") for key in kept))
    assert len(again) == len(kept)

    page.context.set_offline(True)
    page.goto("/tonight/")
    expect(page.locator("h1")).to_have_text("For tonight")
    expect(page.locator("html.scripted")).to_have_attribute("data-speed", "off")
    expect(page.locator("#preferences")).to_have_count(0)  # so it is the copy
    with pytest.raises(Error, match="DISCONNECTED"):
        page.goto(pad)
