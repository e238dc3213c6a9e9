from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe

from tests.pages import LEGAL_MOVE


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


def overflow(page):
    return page.evaluate(
        "[document.documentElement.scrollWidth - innerWidth,"
        " document.documentElement.scrollHeight - innerHeight]"
    )


def check(page):
    results = Axe().run(page)
    assert results.violations_count == 0, f"{page.url}\n{results.generate_report()}"
    assert overflow(page)[0] == 0
