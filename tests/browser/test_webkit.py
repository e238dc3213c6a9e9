"""A lesson, a puzzle, a hand and the pad in WebKit, as most players hold an iPhone."""

import os

import pytest
from django.contrib.staticfiles.handlers import StaticFilesHandler
from django.core.handlers.wsgi import WSGIHandler
from selenium.webdriver.common.keys import Keys

from play.models import SavedGame
from tests.browser import script_errors, webkit
from tests.tutorial.answering import a_wrong_answer
from tutorial.puzzles.bank import shipped

pytestmark = [
    pytest.mark.thorough,
    pytest.mark.filterwarnings("ignore:setting remote_server_addr"),  # Selenium's, about itself
]
NO_WEBKIT = "WebKit is missing. Get it with `apt install webkit2gtk-driver xvfb`."


@pytest.fixture(scope="module")
def driver():
    path = webkit.mini_browser()
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_WEBKIT)
    with webkit.launch(path) as driver:
        yield driver


@pytest.fixture
def page(driver, live_server, settings, monkeypatch):
    """Opens the home page as a new visitor, and fails the test on a script or policy error."""
    settings.MIDDLEWARE = [*settings.MIDDLEWARE, script_errors.MIDDLEWARE]
    # The server is shared with other tests, and read its middleware when it started.
    monkeypatch.setattr(live_server.thread.httpd, "application", StaticFilesHandler(WSGIHandler()))
    page = webkit.Page(driver, live_server.url)
    page.open("/")
    set_speed(page, "off")
    yield page
    errors = page.evaluate("sessionStorage.errors")
    page.evaluate("sessionStorage.clear()")
    driver.delete_all_cookies()
    driver.get("about:blank")
    assert errors == ""


def set_speed(page, speed):
    page.driver.add_cookie({"name": "pitch_preferences", "value": f"speed:{speed}", "path": "/"})


def test_a_lesson(page):
    page.follow("a", "Start learning")
    page.follow("button", "I don’t know")
    while not page.all('[data-verdict="right"]'):
        page.tap(".advised")
    assert page.driver.switch_to.active_element == page.find("#stage a", "Next")
    page.open("/learn/tricks/1/")
    page.tap('[value="AH"]')
    assert "so play a spade" in page.find('[data-verdict="wrong"]').text
    for answer in ("KS", "KH", "East", "North"):
        page.tap(f'[value="{answer}"]')
        page.find('[data-verdict="right"]')
        assert page.overflow()[0] == 0
        page.follow("#stage a", "Next")
    page.open("/learn/trumps/2/")
    for card in ("QC", "5C", "JD", "6D"):
        page.find(f'label:has([value="{card}"])').click()
    page.tap("#check")
    page.find('[data-verdict="right"]')


def test_a_puzzle(page):
    puzzle = next(puzzle for puzzle in shipped().values() if puzzle.goal == "low")
    (wrong,) = a_wrong_answer(puzzle.exercise)
    set_speed(page, "fast")
    page.open(f"/puzzles/{puzzle.id}/")
    page.tap(f'[value="{wrong}"]')
    page.find('[data-verdict="wrong"]')
    page.tap('[name="watch"]')
    page.find(".felt.open")
    page.tap('[value="retry"]')
    for card in puzzle.exercise.solution():
        page.tap(f'[value="{card}"]')
    page.find('[data-verdict="right"]')
    assert page.overflow()[0] == 0


def test_a_hand(page):
    page.open("/play/?rules=classic")
    page.find("label", "One practice hand").click()
    page.follow("button", "Deal")
    page.tap('[name="move"][value="4"]')
    for _ in range(6):
        assert page.overflow() == [0, 0]
        page.tap()
    page.find("#result")
    assert page.overflow() == [0, 0]
    assert SavedGame.objects.get().revision == 7


def test_the_pad(page):
    def choose(**rows):
        for row, label in rows.items():
            page.find(f".choice.{row} label", label).click()

    page.open("/pad/")
    page.find("[name=name-0]").send_keys(Keys.ENTER.join(["Ann", "Bo", "Cy", "Di"]))
    page.follow("button", "Start the pad")
    choose(bidder="Bo", bid="3", high="Bo")
    page.driver.refresh()
    choose(low="Bo", J="Ann", game="Bo")
    page.find("button", "Add the hand").click()
    page.find('[data-total="3"]')
    assert [total.text for total in page.all("[data-total]")] == ["1", "3"]
    assert page.all(".hand-form :checked") == []
    assert page.overflow()[0] == 0


def test_a_scripts_errors_are_noted(page):
    page.evaluate("void htmx.on('ping', htmx.find)")  # it throws, as an event is no selector
    page.evaluate("void htmx.trigger(document.body, 'ping')")
    page.evaluate("void document.body.insertAdjacentHTML('beforeend', '<style></style>')")
    page.wait_until(lambda: "style-src" in page.evaluate("sessionStorage.errors"), "No violation.")
    page.open("/learn/")
    assert "TypeError" in page.evaluate("sessionStorage.errors")
    page.evaluate("sessionStorage.errors = ''")
