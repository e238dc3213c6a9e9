from contextlib import contextmanager
from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT, AxeResults

from tests.pages import LEGAL_MOVE

LAYOUT_FAULTS = Path(__file__).with_name("layout.js").read_text(encoding="utf-8")
USUAL, LARGE, DOUBLE = ("normal", 16), ("large", 16), ("normal", 32)
"""Each is the site's setting, and the browser's own font size."""
# Only the violations come back: the rest of axe's report is slow to send.
VIOLATIONS = "axe.run({resultTypes: ['violations']}).then(({violations}) => ({violations}))"


@contextmanager
def swap(page):
    """Waits until the stage has been replaced and any frames have played."""
    old = page.wait_for_selector("#stage form, #tapping", state="attached")
    yield
    old.wait_for_element_state("hidden")
    page.locator("#stage:not(.pacing), #tapping").wait_for()


def tap(page, selector=LEGAL_MOVE):
    with swap(page):
        page.locator(selector).first.click(force=True)


def deal(page, rules="classic", practice=False):
    page.goto(f"/play/?rules={rules}")
    if practice:
        page.get_by_label("One practice hand").check()
    page.get_by_role("button", name="Deal").click()
    page.locator(".board").wait_for()
    page.wait_for_load_state()  # the board can be found before its stylesheets have come


def overflow(page):
    return page.evaluate(
        "[document.documentElement.scrollWidth - innerWidth,"
        " document.documentElement.scrollHeight - innerHeight]"
    )


@contextmanager
def text_size(page, setting, pixels):
    """Sets the site's size, and the font size in the browser's own settings, without a reload."""
    session = page.context.new_cdp_session(page)

    def choose(setting, pixels):
        session.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
        page.evaluate("size => document.documentElement.dataset.size = size", setting)

    choose(setting, pixels)
    yield
    choose(*USUAL)
    session.detach()


def check_layout(page, sizes=(USUAL, LARGE, DOUBLE)):
    """Checks that nothing is cut off or covered, at each size of text."""
    for size in sizes:
        with text_size(page, *size):
            faults = page.evaluate(LAYOUT_FAULTS)
        assert faults == [], f"{page.url} at {size}: {faults}"


def check(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    results = AxeResults(page.evaluate(VIOLATIONS))
    assert results.violations_count == 0, f"{page.url}\n{results.generate_report()}"
    assert overflow(page)[0] == 0
    if "/admin/" not in page.url:  # its styles are Django's
        check_layout(page)
