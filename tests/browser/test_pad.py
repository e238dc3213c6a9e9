import pytest
from playwright.sync_api import expect

from tests.browser.actions import check
from tests.browser.pads import choose, enter, start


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
    expect(page.locator("[data-total]")).to_have_text(["1", "−2"])
    page.get_by_text("Help me count Game").click()
    check(page)
    check(open_page(page.url, color_scheme="dark"))
    page.locator(".score-sheet a").click()
    check(page)


@pytest.mark.thorough
def test_five_long_names_fit_a_phone_and_each_total_is_printed_by_its_own(open_page):
    names = ("Christopher", "Christina", "Grandma Josephine", "Grandma Joan", "Maximilian")
    page = start(open_page, "call-partner", names)
    enter(page, bidder=0, bid=10, partner=2, **{"total-0": 7})
    expect(page.locator("[data-total]")).to_have_text(["−10", "3", "−10", "3", "3"])
    is_cut = "all => all.filter(one => one.scrollWidth > one.clientWidth).length"
    assert page.locator(".scrolls, .bidder label, .bidder label span").evaluate_all(is_cut) == 0
    page.set_viewport_size({"width": 720, "height": 900})
    page.emulate_media(media="print")
    name, total, next_name = (
        page.locator(".sides p > *:not(svg)").nth(n).bounding_box() for n in range(3)
    )
    assert next_name["x"] - total["x"] - total["width"] > 30
    assert total["x"] - name["x"] < 120
