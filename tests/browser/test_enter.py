"""Enter in a real browser. tests/pitchsite/test_enter.py checks the markup of every form."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import deal, tap

pytestmark = pytest.mark.thorough


@pytest.mark.parametrize("has_script", [True, False])
def test_enter_in_the_invitation_sends_nothing(open_page, has_script):
    page = open_page("/play/?friends=1", java_script_enabled=has_script)
    page.get_by_label("Your name").fill("Ann")
    page.get_by_label("Your name").press("Enter")
    page.wait_for_url("**/play/*/")
    page.goto(f"{page.url}seats/")
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request.post_data))
    page.press("#link", "Enter")
    page.get_by_role("button", name="Withdraw the link").click()
    expect(page.get_by_text("The link is withdrawn.")).to_be_visible()
    assert [data.partition("&")[2] for data in sent] == ["link=off"]


def test_enter_on_a_marked_card_discards(open_page):
    page = open_page()
    deal(page, "draw")
    while not page.locator("#keep").count():
        tap(page)
    page.locator("[name=discard]").first.press("Enter")
    expect(page.locator("#keep")).to_have_count(0)
