"""Firefox and WebKit, driven by Selenium: Playwright can drive only its own builds of them."""

import os
import shutil
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from codebreaker.rules import Clue, format_row, parse_row
from e2e.player import CURRENT

# Otherwise Selenium would go to the network for drivers, and to report its use.
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")
WATCH_FOR_ERRORS = """
    window.errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
    console.error = (...parts) => errors.push(parts.join(" "));
"""


def installed(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not on PATH: .ci/run shows how to install it"
    return found


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = installed("firefox-esr", "firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(installed("geckodriver")))


def webkit():
    assert os.environ.get("DISPLAY"), "WebKitGTK needs a display: use xvfb-run"
    options = webdriver.WebKitGTKOptions()
    programs = Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")
    options.binary_location = installed("MiniBrowser", *map(str, programs))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(installed("WebKitWebDriver")))


class Visitor:
    """Plays by mouse and keyboard, seeing only what is on screen."""

    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def until(self, condition):
        return WebDriverWait(self.driver, 60, poll_frequency=0.05).until(lambda _: condition())

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        return self.until(lambda: self.all(selector))[0]

    def ready(self):
        self.find("html[data-ready]")
        self.driver.execute_script(WATCH_FOR_ERRORS)

    def errors(self):
        return self.driver.execute_script("return window.errors ?? []")

    def open(self, address=""):
        assert self.errors() == []
        self.driver.get("about:blank")
        self.driver.get(self.url + address)
        self.ready()

    def reload(self):
        assert self.errors() == []
        # WebDriver's own refresh is a hard reload in Firefox, which skips the service worker.
        self.driver.execute_script("document.body.dataset.old = ''; location.reload()")
        self.find("html[data-ready] body:not([data-old])")
        self.ready()

    def click(self, *selectors):
        for selector in selectors:
            self.find(selector).click()

    def follow(self, *selectors):
        """Press controls by script, since two clicks in one place could make a double press."""
        for selector in selectors:
            self.driver.execute_script("arguments[0].click()", self.find(selector))

    def close(self):
        self.follow("#close-button")
        self.until(lambda: self.driver.execute_script("return history.state === null"))

    def sideways_overflow(self, selector):
        script = "return arguments[0].scrollWidth - arguments[0].clientWidth"
        return self.driver.execute_script(script, self.find(selector))

    def press(self, action, value=None):
        scope = "dialog[open]" if self.all("dialog[open]") else "#app"
        self.click(f"{scope} [data-action={action}]" + (f"[data-value='{value}']" if value else ""))

    def play(self, row):
        """Fill an empty draft with a whole row, and validate it."""
        self.click(*[colour(peg) for peg in parse_row(row)])
        self.press("validate")

    def data(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map(e => ({...e.dataset}))"
        return self.driver.execute_script(script, selector)

    def pegs(self, selector):
        return format_row([int(one.get("colour", 0)) or None for one in self.data(selector)])

    def draft(self):
        """The draft and its selected slot, as in "12.. 3"."""
        selected = self.data(f"{CURRENT} [data-selected]")[0]["slot"]
        return f"{self.pegs(f'{CURRENT} [data-slot]')} {selected}"

    def clues(self):
        found = self.data("[data-board] [data-clue]")
        return [Clue(int(one["exact"]), int(one["misplaced"])) for one in found]

    def status(self):
        return self.data("[data-board]")[0]["status"]

    def message(self):
        return self.find("[data-message]").text


def slot(number, row=None):
    within = f"[data-board] [data-row='{row}']" if row else CURRENT
    return f"{within} [data-slot='{number}']"


def colour(number):
    return f"[data-palette] [data-colour='{number}']"
