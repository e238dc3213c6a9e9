import pytest
from playwright.sync_api import expect


def test_questions_come_and_go_with_the_answers(open_page):
    page = open_page("/rules/ten-point/change/")
    stuck_bid = page.locator('[data-option="stuck_bid"]')
    expect(stuck_bid).to_be_hidden()
    page.get_by_label("the dealer must bid").check()
    expect(stuck_bid).to_be_visible()
    page.get_by_label("If everyone passes, the same dealer").check()
    expect(stuck_bid).to_be_hidden()

    page.get_by_label("the first one played is the higher").check()
    page.get_by_label("What do you play to?").fill("52")
    page.get_by_role("button", name="Show my rules").click()
    expect(page.locator("h1")).to_have_text("Ten-Point Pitch, to 52, first joker wins")


@pytest.mark.thorough
def test_back_keeps_the_stuck_dealers_bid(open_page):
    page = open_page("/rules/ten-point/change/")
    page.get_by_label("the dealer must bid").check()
    box = page.locator("[name=stuck_bid_number]")
    box.fill("4")
    expect(page.locator("[name=stuck_bid][value=number]")).to_be_checked()
    for _ in range(2):
        page.get_by_role("button", name="Show my rules").click()
        expect(page.locator("h1")).to_have_text("Ten-Point Pitch, stuck dealer, stuck at 4")
        page.go_back()
        expect(box).to_be_visible()
    page.get_by_label("The lowest bid.").check()
    expect(box).to_have_value("")


@pytest.mark.thorough
def test_another_game_and_a_typed_number_need_no_script(open_page):
    page = open_page("/rules/ten-point/change/", java_script_enabled=False)
    page.get_by_text("Start from a game more like yours").click()
    page.get_by_role("link", name="Classic Pitch", exact=True).click()
    page.locator("details:has([name=stuck_bid]) summary").click()
    page.fill("[name=stuck_bid_number]", "3")
    page.press("[name=stuck_bid_number]", "Enter")
    expect(page.locator("h1")).to_have_text("Classic Pitch, stuck at 3")
