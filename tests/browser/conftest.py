import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

# Playwright runs an event loop in the test's thread, which Django would take for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

# The headless shell opens a page for a third of the work that the whole browser takes.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
# For a test that waits on the bots' pace or on a poll, timers run ten times as fast.
HURRY = """{
    const inRealTime = setTimeout;
    window.setTimeout = (act, ms, ...rest) => inRealTime(act, ms / 10, ...rest);
}"""
NO_CHROMIUM = (
    "No chromium on PATH. Get it with `apt install chromium`, or your system's package manager."
)


@pytest.fixture(scope="session")
def browser():
    found = (shutil.which(name) for name in BROWSERS)
    path = next(filter(None, found), None)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_CHROMIUM)
    with sync_playwright() as playwright:
        # With no graphics card, Chromium would emulate one, which is slower than drawing directly.
        yield playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])


@pytest.fixture
def open_page(browser, live_server):
    """Opens pages on a small phone, and fails the test on a script or policy error."""
    contexts, errors = [], []

    def open_page(address=None, speed="off", is_hurried=False, **options):
        options = {"viewport": {"width": 360, "height": 560}} | options
        context = browser.new_context(base_url=live_server.url, **options)
        context.add_cookies(
            [{"name": "pitch_preferences", "value": f"speed:{speed}", "url": live_server.url}]
        )
        if is_hurried:
            context.add_init_script(HURRY)
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda line: "Security Policy" in line.text and errors.append(line.text))
        if address:
            page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
