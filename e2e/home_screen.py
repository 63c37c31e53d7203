"""Stands in for a phone's Home Screen: a window with no bars, and a screen with a notch."""

from e2e import chromium

# An iPhone 15, and what its notch, corners and home indicator take from each edge.
UPRIGHT = {"width": 393, "height": 852}, {"top": 59, "right": 0, "bottom": 34, "left": 0}
SIDEWAYS = {"width": 852, "height": 393}, {"top": 0, "right": 59, "bottom": 21, "left": 59}

_UNDER_AN_INSET = """async (insets) => {
    await new Promise(requestAnimationFrame);
    const root = document.querySelector("dialog[open]") ?? document.body;
    const scrolls = (box) => box.scrollHeight > box.clientHeight &&
        ["auto", "scroll"].includes(getComputedStyle(box).overflowY);

    function edgesTouched(element) {
        const { top, right, bottom, left } = element.getBoundingClientRect();
        const room = { top, left, right: innerWidth - right, bottom: innerHeight - bottom };
        // What scrolls may pass under an edge, so long as it can be brought clear.
        for (let box = element.parentElement; box; box = box.parentElement) {
            if (!scrolls(box)) continue;
            room.top += box.scrollTop;
            room.bottom += box.scrollHeight - box.clientHeight - box.scrollTop;
        }
        return Object.keys(insets).filter((edge) => insets[edge] && room[edge] < insets[edge] - 1);
    }

    return [...root.querySelectorAll("button, a, label, textarea, h1, h2, p")]
        .filter((one) => one.checkVisibility({ visibilityProperty: true }))
        .filter((one) => !one.closest(".unseen"))
        .flatMap((one) => edgesTouched(one).map((edge) => `${edge}: ${one.id || one.textContent}`));
}"""


class NotchedScreen:
    def __init__(self, page):
        self.page = page
        self.browser = page.context.new_cdp_session(page)

    def covered_when(self, way):
        """Hold it UPRIGHT or SIDEWAYS, and list the controls and texts that an edge covers."""
        size, insets = way
        self.browser.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        self.page.set_viewport_size(size)
        return self.page.evaluate(_UNDER_AN_INSET, insets)


def launch_app(playwright, profile, url):
    """Start a whole browser at an address, in an app's window, as a tap on an icon does."""
    options = chromium.options()
    # Playwright's own arguments would open an ordinary window instead.
    options["args"] += [
        f"--app={url}",
        f"--user-data-dir={profile}",
        *("--headless", "--no-sandbox", "--no-first-run", "--remote-debugging-pipe"),
        *("--disable-background-networking", "--disable-dev-shm-usage"),
        *("--password-store=basic", "--use-mock-keychain"),
    ]
    return playwright.chromium.launch_persistent_context(
        profile, **options, ignore_default_args=True, viewport=UPRIGHT[0], reduced_motion="reduce"
    )
