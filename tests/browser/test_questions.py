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
