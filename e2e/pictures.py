"""Redraws the icons, the picture for links and the manual's pictures: python -m e2e.pictures."""

from base64 import b64encode

from playwright.sync_api import sync_playwright

from codebreaker.site.current import current_site
from codebreaker.site.sources import CHECKOUT
from e2e import chromium
from e2e.hosts import Host
from e2e.player import PHONE, Player
from tests.features.test_tallies import building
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


def photograph(browser, host, storage, theme, size=PHONE, **options):
    viewport = {"width": size[0], "height": size[1]}
    page = browser.new_page(viewport=viewport, color_scheme=theme, locale="en", **options)
    page.goto(f"{host.url}licences.txt")
    page.evaluate("items => Object.assign(localStorage, items)", storage)
    page.goto(host.url)
    return Player(page, touch=False).ready()


def draw_coach(browser, host):
    player = photograph(browser, host, saved("hard", ["11234", "15267"]), "light", (1280, 600))
    for action in ("hint", "ask", "show-me", "ask"):
        player.press(action)
    player.page.wait_for_selector(".coach-text p")
    player.page.screenshot(path=CHECKOUT / "docs" / "coach.png", animations="disabled")


def draw_side_by_side(browser, players, name):
    shots = [b64encode(one.page.screenshot(animations="disabled")).decode() for one in players]
    images = "".join(f'<img src="data:image/png;base64,{shot}">' for shot in shots)
    width = len(shots) * (PHONE[0] + 20) - 20
    page = browser.new_page(viewport={"width": width, "height": PHONE[1]})
    style = "body{margin:0;display:flex;gap:20px}img{border-radius:18px}"
    page.set_content(f"<style>{style}</style>{images}")
    page.screenshot(path=CHECKOUT / "docs" / name, omit_background=True)
    for one in players:
        one.page.close()


def draw_tallies(browser, host):
    """One position three times: its colours do not yet fit, then its places, and then it fits."""
    players = []
    for draft, shows in (
        ("2764.", "[data-tally=colours]"),
        ("27493", "[data-tally=places]"),
        ("72493", "[data-fitting]"),
    ):
        storage = building(draft, "hard", "72493", ["11234", "25567", "38894", "62918"]).storage
        players.append(photograph(browser, host, storage.items, "light"))
        players[-1].page.wait_for_selector(shows)
    draw_side_by_side(browser, players, "tallies.png")


def draw_screens(browser, host):
    extreme = saved("extreme", ["112345", "667788", "99001.", "102122"], "121...")
    players = [
        photograph(browser, host, saved("easy", ["1156", "2513", "3264"], "12.."), "light"),
        photograph(browser, host, extreme, "dark"),
        photograph(browser, host, saved("hard", ["11234", "15267", "23124", "22134"]), "light"),
    ]
    players[-1].page.wait_for_selector("[data-verdict]")
    draw_side_by_side(browser, players, "game.png")


def draw_link_preview(browser, host):
    """Chat programs want 1200 by 630, and WhatsApp shows only a light file."""
    storage = saved("easy", ["1156", "2513", "3264"], "12..")
    player = photograph(browser, host, storage, "light", (430, 700), device_scale_factor=2)
    board = b64encode(player.board.screenshot(animations="disabled")).decode()
    font = b64encode(next(body for name, body in host.site.items() if "-latin-" in name)).decode()
    page = browser.new_page(viewport={"width": 1200, "height": 630})
    page.set_content(f"""<style>
        @font-face {{ font-family: Manrope; font-weight: 200 800;
                      src: url(data:font/woff2;base64,{font}) }}
        body {{ margin: 0; overflow: hidden; background: #18203a; color: #fff;
                font: 500 38px/1.3 Manrope }}
        div {{ position: absolute; top: 110px; left: 60px; width: 540px }}
        svg {{ width: 130px; margin-left: -18px }}
        h1 {{ margin: 0 0 22px; font-size: 80px; line-height: 1.02; letter-spacing: -0.03em }}
        p {{ margin: 0; color: #e8bd68 }}
        img {{ position: absolute; top: 70px; left: 630px; width: 510px; border-radius: 30px;
               box-shadow: 0 0 0 3px #47537a }}
        </style><div>{(ICONS / "icon.svg").read_text()}<h1>Codebreaker Master</h1>
        <p>Can you crack the code?</p></div><img src="data:image/png;base64,{board}">""")
    page.evaluate("document.fonts.ready")
    page.screenshot(path=ICONS / "preview.jpg", quality=80)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium.options())
        draw_icons(browser)
        host = Host(current_site())
        draw_tallies(browser, host)
        draw_screens(browser, host)
        draw_coach(browser, host)
        draw_link_preview(browser, host)
        host.stop()
