import pytest
from playwright.sync_api import expect

from tests.browser.actions import deal, tap
from tutorial.models import PlayedHand


def finish(page):
    while not page.locator(".hand-over").count():
        tap(page)


@pytest.mark.thorough
def test_a_hand_is_judged_behind_its_summary_and_the_table_never_waits(open_page):
    page = open_page("/")
    deal(page)
    with page.expect_response("**/judge/"):
        finish(page)
    assert PlayedHand.objects.get().cost is not None
    expect(page.get_by_role("button", name="Next hand")).to_be_focused()

    held = []
    page.route("**/judge/", lambda route: held.append(route))
    page.reload()
    tap(page)
    expect(page.locator(".hand-over")).to_have_count(0)
    held[0].abort()

    page.unroute("**/judge/")
    page.route("**/judge/", lambda route: route.abort())
    with page.expect_event("requestfailed", lambda request: "/judge/" in request.url):
        finish(page)
    expect(page.locator("#trouble")).to_be_hidden()
