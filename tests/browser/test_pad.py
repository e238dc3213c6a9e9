import pytest
from playwright.sync_api import expect

from tests.browser.actions import check


def start(open_page):
    page = open_page("/pad/")
    for seat, name in enumerate(("Ann", "Bo", "Cy", "Di")):
        page.fill(f"[name=name-{seat}]", name)
    page.get_by_role("button", name="Start the pad").click()
    return page


def choose(page, **rows):
    for row, label in rows.items():
        page.locator(f".choice.{row} label", has_text=label).first.click()


def test_a_reload_keeps_a_half_entered_hand_and_followers_see_it_added(open_page):
    page = start(open_page)
    choose(page, bidder="Bo", bid="3", high="Bo")
    page.reload()
    choose(page, low="Bo", J="Ann", game="Bo")
    follower = open_page(page.url, is_hurried=True)
    page.get_by_role("button", name="Add the hand").dblclick()
    for each in (page, follower):
        expect(each.locator("[data-total]")).to_have_text(["1", "3"], timeout=30_000)
    expect(page.locator(".hand-form :checked")).to_have_count(0)
    page.go_back()
    expect(page.locator(".hand-form :checked")).to_have_count(0)


@pytest.mark.thorough
def test_enter_counts_game_and_back_sends_nothing_again(open_page):
    page = start(open_page)
    choose(page, bidder="Bo", bid="2", high="Bo", low="Bo", J="None")
    page.get_by_text("Help me count Game").click()
    page.fill("[name=count-1-10]", "2")
    page.keyboard.press("Enter")
    expect(page.locator("#count")).to_contain_text("Game is marked for Bo & Di")
    choose(page, J="Ann")
    page.reload()
    page.locator("#count").get_by_role("button", name="Add the hand").click()
    expect(page.locator("[data-total]")).to_have_text(["1", "3"])
    page.go_back()
    expect(page.locator("[data-total]")).to_have_text(["1", "3"])
    expect(page.locator(".hand-form :checked")).to_have_count(0)


@pytest.mark.thorough
def test_axe_finds_no_violation_on_a_pad(open_page):
    page = start(open_page)
    choose(page, bidder="Bo", bid="2", high="Bo", low="Ann", J="None", game="Tie")
    page.get_by_role("button", name="Add the hand").click()
    page.get_by_text("Help me count Game").click()
    check(page)
    check(open_page(page.url, color_scheme="dark"))
    page.locator(".score-sheet a").click()
    check(page)
