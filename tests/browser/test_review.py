import pytest
from playwright.sync_api import expect

from tests.browser.actions import check_layout, tap
from tests.hands import RECORD


@pytest.mark.thorough
def test_no_tap_on_next_is_lost_and_the_address_keeps_the_place(open_page):
    page = open_page("/analyze/")
    page.locator("#record").evaluate(
        "(box, text) => { box.value = text; box.form.submit() }", RECORD
    )
    page.wait_for_url("**/hands/**")
    held = []
    page.route(
        "**/hands/*/?*", lambda route: held.append(route), times=1
    )  # the first step is slow to come
    box = page.locator("#on-one").bounding_box()
    page.mouse.click(box["x"] + box["width"] - 20, box["y"] + 10, click_count=4)
    page.keyboard.press("Enter")
    held[0].continue_()
    place = page.locator(".moves [aria-current]")
    expect(place).to_have_id("move-5")

    page.locator("#on-one").hover()
    page.mouse.down()  # and the stage is swapped before the release
    page.locator("#back-one").evaluate("button => button.click()")
    expect(place).to_have_id("move-4")
    page.mouse.up()
    expect(place).to_have_id("move-5")

    page.reload()
    expect(place).to_have_id("move-5")


@pytest.mark.thorough
def test_next_holds_still_and_covers_no_card(open_page):
    page = open_page("/analyze/", viewport={"width": 360, "height": 640})
    page.get_by_label("Hand record").fill(RECORD)
    page.get_by_role("button", name="Analyze").click()
    page.wait_for_url("**/hands/**")
    page.reload()  # without the message on how the record was read
    places = set()
    for _ in range(6):
        places.add(page.locator("#on-one").bounding_box()["y"])
        expect(page.locator(".hand .card").last).to_be_in_viewport(ratio=1)
        tap(page, "#on-one")
    assert len(places) == 1
    check_layout(page)
