from contextlib import nullcontext

import pytest
from playwright.sync_api import expect

from tests.browser.actions import swap, tap
from tests.one_side import TEN_POINT_TAPS
from tests.tutorial.test_reviews import THROWN_JACK

SIX = ["AH", "KH", "7H", "9S", "5C", "4D"]


@pytest.mark.thorough
def test_the_address_holds_the_tapped_hand_and_its_advice(open_page):
    page = open_page("/analyze/?dealer=East")
    for card in SIX:
        tap(page, f"#tap-{card}")
    page.reload()
    expect(page.locator(".tapped-hand > *")).to_have_count(6)

    tap(page, "[name=review]")
    advice = page.locator("#advice").inner_text()
    page.get_by_role("link", name="Rules", exact=True).click()
    page.go_back()
    expect(page.locator("#advice")).to_have_text(advice, use_inner_text=True)

    page.locator("#total-1").fill("20")
    expect(page.locator("#advice")).to_have_count(0)
    expect(page.locator("#total-1")).to_be_focused()
    tap(page, "#tap-3")
    page.reload()
    expect(page.locator("#total-1")).to_have_value("20")
    expect(page.locator(".so-far")).to_have_text("You: 3")

    with swap(page):
        page.select_option("#dealer", "North")
    expect(page.locator(".so-far")).to_have_count(0)
    expect(page.locator(".asking")).to_contain_text("What did East bid?")


@pytest.mark.parametrize("has_script", [True, False])
@pytest.mark.thorough
def test_back_from_a_review_shows_the_tapped_hand(open_page, has_script):
    *plays, last = THROWN_JACK.partition("Play:")[2].split()
    taps = "+".join(["QC+JC+KH+7H+9S+8S+3+pass+pass+pass", *plays])
    page = open_page(f"/analyze/?dealer=North&taps={taps}", java_script_enabled=has_script)
    page.locator(f"#tap-{last}").click()
    page.get_by_role("button", name="Score and review it").click()
    page.wait_for_url(lambda address: "/analyze/" not in address)
    page.go_back()
    expect(page.locator(".asking")).to_contain_text("That is the whole hand.")
    page.locator("#undo").click()
    expect(page.locator(f"#tap-{last}")).to_be_visible()
    assert "csrf" not in page.url


@pytest.mark.thorough
def test_a_ten_point_hand_is_tapped_in_with_one_scroll_and_outlasts_a_lost_signal(open_page):
    page = open_page("/analyze/?rules=ten-point")
    page.locator("#tapped").evaluate("board => board.scrollIntoView()")
    for count, word in enumerate(TEN_POINT_TAPS.split()):
        button = page.locator(f"#tap-{word}")
        expect(button).to_be_in_viewport(ratio=0.9)
        if count == 15:
            page.context.set_offline(True)
            with page.expect_event("requestfailed"):
                button.click()
            page.context.set_offline(False)
        tap(page, f"#tap-{word}")
    page.get_by_role("button", name="Score and review it").click()
    expect(page.locator("#assumptions")).to_contain_text("North drew")


@pytest.mark.thorough
def test_taps_that_come_before_the_answer_count_once_and_in_order(open_page):
    page = open_page("/analyze/")
    held = []
    page.route("**/analyze/?*", lambda route: held.append(route), times=1)
    for card in ["AH", "AH", "KH", "KH", *SIX[2:]]:
        page.locator(f"#tap-{card}").click()
    held[0].continue_()
    expect(page.locator(".asking")).to_contain_text("What did West bid?")
    expect(page.locator("[name=taps]")).to_have_value(" ".join(SIX))
    expect(page.locator(".asking")).to_be_in_viewport()


def analyze(page, record):
    page.get_by_label("Hand record").fill(record)
    with page.expect_navigation():
        page.get_by_role("button", name="Analyze").click()


@pytest.mark.parametrize("has_script", [True, False])
@pytest.mark.thorough
def test_a_corrected_paste_keeps_its_rules_and_back_shows_the_fault(open_page, has_script):
    page = open_page("/analyze/", java_script_enabled=has_script)
    with swap(page) if has_script else nullcontext():
        page.select_option("#rules", "eleven")
    page.fill("#total-0", "9")
    analyze(page, "AH KH")
    analyze(page, " ".join(SIX))
    expect(page.locator(".messages")).to_contain_text("eleven (game to 11), with the score before")
    expect(page.locator(".messages")).to_contain_text("NS 9, EW 0")
    page.go_back()
    page.reload()
    expect(page.locator("#fault")).to_be_visible()
    expect(page.locator("#record")).to_have_value("AH KH")
    page.go_back()
    expect(page.locator("#rules")).to_have_value("eleven")
    expect(page.locator("#record")).to_have_value("AH KH")


@pytest.mark.parametrize("has_script", [True, False])
@pytest.mark.thorough
def test_a_typed_record_outlasts_a_tap_enter_and_back(open_page, has_script):
    page = open_page("/analyze/", java_script_enabled=has_script)
    page.locator("#tap-AH").click()
    expect(page.locator(".tapped-hand > *")).to_have_count(1)
    page.get_by_role("link", name="paste a record").click()
    page.fill("#record", "Dealer: West")
    with swap(page) if has_script else nullcontext():
        page.go_back()
    expect(page.locator("#record")).to_have_value("Dealer: West")
    with swap(page) if has_script else page.expect_navigation():
        page.press("#total-0", "Enter")
    page.locator("#tap-KH").click()
    expect(page.locator(".tapped-hand > *")).to_have_count(2)
    expect(page.locator("#record")).to_have_value("Dealer: West")
    assert "csrf" not in page.url
