from itertools import product

import pytest
from playwright.sync_api import expect

from pitchsite.preferences import CHOICES
from play.engine import PRESETS
from tests.browser.actions import check_layout, overflow, swap, tap
from tests.hands import RECORD
from tests.sweeps import sweep
from tutorial.course.lessons import course


def test_a_date_is_the_visitors_own(open_page):
    page = open_page(timezone_id="America/Chicago")
    stamp = '<time datetime="2026-03-02T01:30:00+00:00">Mar 2, 2026</time></main>'
    page.route(
        "**/glossary/",
        lambda route: route.fulfill(
            content_type="text/html", body=route.fetch().text().replace("</main>", stamp)
        ),
    )
    page.goto("/glossary/")
    expect(page.locator("time")).to_have_text("Mar 1, 2026")


def test_the_theme_is_the_one_chosen_or_else_the_systems(open_page):
    page = open_page("/glossary/")
    inks = {"light": "rgb(31, 39, 35)", "dark": "rgb(233, 236, 230)"}
    for system, theme in product(inks, ("auto", *inks)):
        page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        page.emulate_media(media="screen", color_scheme=system)
        expect(page.locator("body")).to_have_css("color", inks.get(theme, inks[system]))
        page.emulate_media(media="print")
        expect(page.locator("body")).to_have_css("color", inks["light"])


def test_the_keyboard_skips_to_the_content_and_stays_in_a_sheet(open_page):
    page = open_page("/learn/")
    for key in ("Tab", "Enter", "Tab"):
        page.keyboard.press(key)
    expect(page.locator("main :focus")).to_have_count(1)

    settings = page.get_by_role("button", name="Settings")
    settings.press(" ")
    for key in ("Tab", "Shift+Tab"):
        reached = set()
        for _ in range(len(CHOICES) + 3):
            page.keyboard.press(key)
            reached.add(page.locator("#preferences :focus").evaluate("e => e.name || e.text"))
        assert reached == {*CHOICES, "Account", "Close"}
    page.get_by_role("button", name="Close").press("Enter")
    expect(settings).to_be_focused()
    settings.click()
    page.mouse.click(2, 2)
    expect(page.get_by_role("dialog")).to_be_hidden()


@pytest.mark.thorough
def test_settings_open_save_and_close_with_javascript_off(open_page):
    page = open_page("/glossary/", java_script_enabled=False)
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("button", name="Close").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.get_by_role("button", name="Settings").click()
    page.get_by_label("Dark").check()
    page.get_by_role("button", name="Save").click()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_next_starts_at_the_question_and_a_wrong_number_is_typed_over(open_page):
    page = open_page("/learn/counting-points/2/")
    expect(page.locator(".ask")).to_be_focused()
    expect(page.locator(".ask")).not_to_have_css("box-shadow", "none")
    page.keyboard.press("Tab")
    expect(page.locator(".ask")).to_have_css("box-shadow", "none")
    for number in ("12", "13"):
        page.keyboard.type(number)
        with swap(page):
            page.keyboard.press("Enter")
    expect(page.locator('[data-verdict="right"]')).to_be_visible()


@pytest.mark.thorough
def test_a_total_goes_below_zero_without_a_minus_key(open_page):
    page = open_page("/learn/corners/6/")
    for award in ("High: Them", "Low: Them", "Jack: Nobody", "Game: Us"):
        page.check(f'[value="{award}"]')
    tap(page, "#check")
    page.keyboard.type("7")
    page.get_by_label("Them", exact=True).fill("2")
    tap(page, ".controls .primary")
    expect(page.get_by_label("Them", exact=True)).to_be_focused()
    page.get_by_role("button", name="Plus or minus").last.click()
    tap(page, ".controls .primary")
    expect(page.locator('[data-verdict="right"]')).to_be_visible()

    page.goto("/play/")
    page.get_by_label("One practice hand").check()
    page.get_by_role("button", name="Plus or minus").first.click()
    page.keyboard.type("4")
    page.get_by_role("button", name="Deal").click()
    expect(page.locator(".totals")).to_contain_text("Us −4")


@pytest.mark.thorough
def test_steps_fit_small_phones(open_page):
    page = open_page("/learn/corners/5/", viewport={"width": 320, "height": 560})
    tap(page, 'button[value="smudge"]')
    assert page.locator(".said.standing > span").evaluate("e => e.scrollWidth <= e.clientWidth")
    assert page.locator(".hand > *").first.bounding_box()["x"] >= 0
    assert overflow(page) == [0, 0]
    steps = [f"/learn/{s}/{n + 1}/" for s, own in course().items() for n in range(len(own.steps))]
    tightest = ["/learn/two-and-three-handed/5/", "/learn/corners/6/"]
    presets = sweep(["ten-point"], PRESETS)
    drills = [f"/drills/score-the-hand/1/?rules={slug}" for slug in presets]
    for address in (*drills, *sweep(tightest, steps)):
        page.goto(address)
        page.set_viewport_size({"width": 360, "height": 640})
        assert overflow(page) == [0, 0], address
        check_layout(page)
        page.set_viewport_size({"width": 320, "height": 560})
        assert overflow(page)[0] == 0, address


@pytest.mark.thorough
def test_print_and_copy(open_page):
    page = open_page(permissions=["clipboard-read", "clipboard-write"])
    for address in ("/rules/classic/crib/", "/bidding-guide/"):
        page.goto(address)
        page.evaluate("addEventListener('beforeprint', () => document.title = 'Printing')")
        page.get_by_role("button", name="Print").click()
        expect(page).to_have_title("Printing")
    page.goto("/analyze/")
    page.get_by_label("Hand record").fill(RECORD)
    page.get_by_role("button", name="Analyze").click()
    page.get_by_role("button", name="Copy the link").click()
    expect(page.locator(".copy button")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == page.input_value("#link")
