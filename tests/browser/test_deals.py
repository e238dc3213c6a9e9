"""The day's deals in a browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import check_layout, tap
from tests.pages import LEGAL_MOVE


@pytest.mark.thorough
def test_the_cost_of_a_choice_comes_in_under_the_summary(open_page):
    page = open_page("/deals/daily/")
    page.click("main button")
    tap(page, '[value="smudge"]')
    while not page.locator(".beside-club").count():
        tap(page, LEGAL_MOVE)
    expect(page.locator(".beside-club")).to_contain_text("With luck left out, that cost")
    next_deal = page.get_by_role("button", name="Next deal")
    expect(next_deal).to_be_focused()
    expect(next_deal).to_be_in_viewport(ratio=1)
    check_layout(page)
