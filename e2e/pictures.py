"""Redraws the icons and the manual's pictures: python -m e2e.pictures."""

from base64 import b64encode

from playwright.sync_api import sync_playwright

from codebreaker.site.current import current_site
from codebreaker.site.sources import CHECKOUT
from e2e import chromium
from e2e.hosts import Host
from e2e.player import PHONE, Player
from tests.support import saved

ICONS = CHECKOUT / "web" / "icons"


def draw_icons(browser):
    # A maskable icon may be cut to a circle of 80%, and Apple rounds the corners itself.
    shapes = {"icon-192": (192, 0), "icon-512": (512, 0), "maskable": (512, 9), "apple": (180, 4)}
    drawing = (ICONS / "icon.svg").read_text()
    for name, (size, margin) in shapes.items():
        page = browser.new_page(viewport={"width": size, "height": size})
        backdrop = "#18203a" if margin else "none"
        page.set_content(f'<body style="margin:{margin}%;background:{backdrop}">{drawing}')
        page.screenshot(path=ICONS / f"{name}.png", omit_background=True)


def photograph(browser, host, storage, theme, size=PHONE):
    viewport = {"width": size[0], "height": size[1]}
    page = browser.new_page(viewport=viewport, color_scheme=theme, locale="en")
    page.goto(f"{host.url}licences.txt")
    page.evaluate("items => Object.assign(localStorage, items)", storage)
    page.goto(host.url)
    return Player(page, touch=False).ready()


def draw_coach(browser, host):
    player = photograph(browser, host, saved("hard", ["11234", "15267"]), "light", (1280, 600))
    for action in ("hint", "build-row", "walk-on"):
        player.press(action)
    player.page.wait_for_selector(".coach-text p")
    player.page.screenshot(path=CHECKOUT / "docs" / "coach.png", animations="disabled")


def draw_screens(browser, host):
    players = [
        photograph(browser, host, saved("easy", ["1156", "2513", "3264"], "12.."), "light"),
        photograph(
            browser,
            host,
            saved("extreme", ["112345", "667788", "99001.", "102122"], "121..."),
            "dark",
        ),
        photograph(browser, host, saved("hard", ["11234", "15267", "23124", "22134"]), "light"),
    ]
    shots = [b64encode(one.page.screenshot(animations="disabled")).decode() for one in players]
    images = "".join(f'<img src="data:image/png;base64,{shot}">' for shot in shots)
    page = browser.new_page(viewport={"width": 1210, "height": 664})
    style = "body{margin:0;display:flex;gap:20px}img{border-radius:18px}"
    page.set_content(f"<style>{style}</style>{images}")
    page.screenshot(path=CHECKOUT / "docs" / "game.png", omit_background=True)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium.options())
        draw_icons(browser)
        host = Host(current_site())
        draw_screens(browser, host)
        draw_coach(browser, host)
        host.stop()
