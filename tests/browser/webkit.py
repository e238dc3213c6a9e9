"""Drives WebKit, which is Safari's engine, through Selenium and Debian's WebKitGTK."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.pages import LEGAL_MOVE

PATIENCE = 30
"""In seconds."""
PHONE = (450, 680)
"""The window cannot be made any narrower."""
FIRST_SHOWN = """
const [selector, text] = arguments;
return [...document.querySelectorAll(selector)].find(
  (element) => element.checkVisibility() && element.innerText.includes(text),
);
"""


def mini_browser():
    """Gives the path of WebKit's own browser, or None if it, its driver or Xvfb is missing."""
    if shutil.which("WebKitWebDriver") and shutil.which("Xvfb"):
        return next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    return None


@contextmanager
def virtual_display():
    """Runs an X server on a free display, as this browser has no headless mode."""
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@contextmanager
def launch(path):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(path)
    options.add_argument("--automation")
    with virtual_display() as display:
        env = os.environ | {"DISPLAY": display, "GDK_BACKEND": "x11"}
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=env)
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            driver.set_page_load_timeout(PATIENCE)
            driver.set_window_size(*PHONE)
            yield driver


class Page:
    """The browser's one tab, on the site under test."""

    def __init__(self, driver, site):
        self.driver, self.site = driver, site

    def open(self, address):
        self.driver.get(self.site + address)

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def wait_until(self, is_done, failure):
        return WebDriverWait(self.driver, PATIENCE, 0.05).until(lambda _: is_done(), failure)

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector, text=""):
        """Waits for the first element that matches, is shown and has this text."""
        return self.wait_until(
            lambda: self.driver.execute_script(FIRST_SHOWN, selector, text),
            f"No {selector} shows {text!r}.",
        )

    def follow(self, selector, text=""):
        """Presses a link or a button, and waits for the page that it opens."""
        self.evaluate("window.isOld = true")
        self.find(selector, text).click()
        is_loaded = '!window.isOld && document.readyState === "complete"'
        self.wait_until(lambda: self.evaluate(is_loaded), f"{selector} opened no page.")

    def tap(self, selector=LEGAL_MOVE):
        """Presses a control, and waits until the stage is replaced and any frames have played."""
        self.evaluate('void (window.oldForm = document.querySelector("#stage form"))')
        self.find(selector).click()
        # A form sent without htmx loads a new page, which has no oldForm and so fails here.
        is_swapped = 'window.oldForm?.isConnected === false && !document.querySelector(".pacing")'
        self.wait_until(lambda: self.evaluate(is_swapped), f"{selector} did not swap the stage.")

    def overflow(self):
        """Gives the pixels by which the page is wider and taller than the window."""
        root = "document.documentElement"
        return self.evaluate(
            f"[{root}.scrollWidth - innerWidth, {root}.scrollHeight - innerHeight]"
        )
