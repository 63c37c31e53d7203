"""Real touch sequences, which Playwright's own API lacks."""


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def slide(player, start, end, hold=0.0, back=False):
    """Move a finger or the mouse. Touches carry their own times: `hold` seconds, then a flick.

    It may come `back` to where it started before it lets go.
    """
    path = [[a + (b - a) * step / 8 for a, b in zip(start, end, strict=True)] for step in range(9)]
    path += path[-2::-1] if back else []
    if not player.touch:
        player.page.mouse.move(*start)
        player.page.mouse.down()
        player.page.mouse.move(*end, steps=8)
        if back:
            player.page.mouse.move(*start, steps=8)
        player.page.mouse.up()
        return
    browser = player.page.context.new_cdp_session(player.page)
    began = player.page.evaluate("Date.now()") / 1000 - hold

    def touch(kind, points, after):
        event = {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in points]}
        browser.send("Input.dispatchTouchEvent", {**event, "timestamp": began + after})

    touch("touchStart", [start], 0)
    for step, point in enumerate(path[1:], 1):
        touch("touchMove", [point], hold + step * 0.01)
    # Resting before the lift keeps the board from coasting.
    touch("touchEnd", [], hold + 0.3)


def drag(player, source, target, hold=0.0):
    slide(player, centre(source), centre(target), hold)


COUNT_CLICKS = """() => {
    if (window.clicks === undefined) {
        addEventListener("click", (event) => { window.clicks += event.isTrusted }, true);
    }
    window.clicks = 0;
    return Date.now() / 1000;
}"""


def double_tap(player, point):
    """Tap twice. The events carry their own times, so a slow machine cannot stretch the gap."""
    page, (x, y) = player.page, point
    browser = page.context.new_cdp_session(page)
    # Any other input ends the wait of the tap before.
    page.keyboard.press("Shift")
    began = page.evaluate(COUNT_CLICKS)
    for count in (1, 2):
        when = {"timestamp": began + (count - 1) * 0.15}
        if player.touch:
            for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                touch = {"type": kind, "touchPoints": points}
                browser.send("Input.dispatchTouchEvent", {**touch, **when})
            page.wait_for_function("count => clicks >= count", arg=count, polling=5)
        else:
            click = {"x": x, "y": y, "button": "left", "clickCount": count, **when}
            for kind in ("mousePressed", "mouseReleased"):
                browser.send("Input.dispatchMouseEvent", {"type": kind, **click})
    browser.detach()
    page.keyboard.press("Shift")


def double_key(player, key):
    """Press Enter or Space twice, 150 ms apart by the events' own times."""
    browser = player.page.context.new_cdp_session(player.page)
    player.page.keyboard.press("Shift")
    began = player.page.evaluate("Date.now()") / 1000
    name, text, number = {"Enter": ("Enter", "\r", 13), "Space": (" ", " ", 32)}[key]
    for gap in (0, 0.15):
        stroke = {"key": name, "code": key, "windowsVirtualKeyCode": number}
        for event in ({"type": "keyDown", "text": text}, {"type": "keyUp"}):
            browser.send("Input.dispatchKeyEvent", {**event, **stroke, "timestamp": began + gap})
    browser.detach()


def pinch(player, point):
    browser = player.page.context.new_cdp_session(player.page)
    x, y = point
    for step in range(12):
        fingers = [
            {"id": n, "x": x + side * (12 + step * 7), "y": y} for n, side in enumerate((-1, 1))
        ]
        kind = "touchMove" if step else "touchStart"
        browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    browser.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
