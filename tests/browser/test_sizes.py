"""Large text and small phones. `check` measures the layout of most other pages as well."""

import pytest
from playwright.sync_api import expect

from play.engine import PRESETS
from play.templatetags.cards import with_cards
from tests.browser.actions import (
    DOUBLE,
    LARGE,
    LAYOUT_FAULTS,
    check_layout,
    overflow,
    tap,
    text_size,
)
from tests.tutorial.answering import a_wrong_answer
from tutorial.course.lessons import course
from tutorial.puzzles.bank import shipped

SMALL_PHONE = {"width": 360, "height": 640}


def test_words_labels_and_indices_all_grow(open_page):
    page = open_page("/learn/high-or-low/3/?rules=call-partner")

    def sizes():
        words = page.locator("h1, .ask, .plate, .tally dt, .scorebar").evaluate_all(
            "all => all.map(one => parseFloat(getComputedStyle(one).fontSize))"
        )
        return words, page.locator(".hand text").first.bounding_box()["height"]

    usual, usual_index = sizes()
    for size, growth in ((LARGE, 1.3), (DOUBLE, 2), (("large", 32), 2)):
        with text_size(page, *size):
            words, index = sizes()
        assert words == pytest.approx([each * growth for each in usual], rel=0.03)
        assert index > usual_index * 1.25
    check_layout(page)


def test_the_measure_finds_each_kind_of_fault(open_page):
    page = open_page("/learn/tricks/1/", bypass_csp=True)
    for style, fault in {
        ".seat.left { translate: 0 200px }  .hand { translate: -60px -100px }": "covered",
        ".panel { height: 1em; overflow: hidden }": "cut off",
        ".plate { width: 10px } .plate * { flex: none; white-space: nowrap }": "spills",
        ".ask { width: 1em; overflow-wrap: anywhere }": "split",
        ".board { width: 400px }": "scrolls sideways",
    }.items():
        added = page.add_style_tag(content=style)
        assert fault in {found.partition(":")[0] for found in page.evaluate(LAYOUT_FAULTS)}
        added.evaluate("style => style.remove()")


@pytest.mark.thorough
@pytest.mark.parametrize("slug", ["tricks", "counting-points"])
def test_six_seats_fit_a_small_phone(open_page, slug):
    page = open_page(viewport=SMALL_PHONE)
    steps = course(PRESETS["three-pairs"].rules)[slug].steps
    assert steps
    for number in range(1, len(steps) + 1):
        page.goto(f"/learn/{slug}/{number}/?rules=three-pairs")
        assert overflow(page) == [0, 0], page.url
        check_layout(page)


@pytest.mark.thorough
def test_the_cards_and_the_answers_are_in_sight_on_a_short_phone(open_page):
    page = open_page(viewport={"width": 360, "height": 560})
    for address, last in {
        "/learn/first-hand/?rules=ten-point": ".hand > *",
        "/learn/bidding/1/?rules=ten-point": ".hand > *",
        "/learn/the-draw/1/?rules=ten-point": ".controls button",
        "/learn/made-or-set/1/?rules=ten-point": ".controls button",
        "/learn/high-low-jack/1/?rules=cutthroat-5": ".controls button",
    }.items():
        page.goto(address)
        expect(page.locator(last).last, address).to_be_in_viewport(ratio=0.99)


@pytest.mark.thorough
def test_in_large_text_the_verdict_and_next_are_both_in_sight(open_page):
    page = open_page("/learn/counting-points/2/", viewport=SMALL_PHONE)
    with text_size(page, *LARGE):
        page.fill("#number", "13")
        tap(page, ".controls .primary")
        expect(page.get_by_role("link", name="Next")).to_be_focused()
        for part in (":focus", ".feedback"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


@pytest.mark.thorough
def test_a_study_shows_the_players_own_cards(open_page):
    puzzle = next(puzzle for puzzle in shipped().values() if not puzzle.is_open)
    (wrong,) = a_wrong_answer(puzzle.exercise)
    page = open_page(f"/puzzles/{puzzle.id}/", viewport=SMALL_PHONE)
    tap(page, f'button[value="{wrong}"]')
    page.goto(f"/puzzles/{puzzle.id}/study/")
    expect(page.locator(".hand .card").last).to_be_in_viewport(ratio=1)
    check_layout(page)


def test_no_line_begins_with_the_stop_after_a_card(open_page):
    page = open_page("/about/")
    page.locator(".lede").evaluate("(p, words) => p.innerHTML = words", with_cards("Play the A♠."))
    gaps = page.locator(".lede").evaluate(
        """p => Array.from({length: 120}, (_, step) => {
            p.style.width = `${40 + step}px`;
            const chip = p.querySelector(".chip"), stop = new Range();
            stop.selectNode(chip.nextSibling);
            return stop.getBoundingClientRect().left - chip.getBoundingClientRect().right;
        })"""
    )
    assert min(gaps) > -1
