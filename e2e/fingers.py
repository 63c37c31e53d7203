"""Real touch sequences, which Playwright's own API lacks."""


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def slide(player, start, end, hold=0.0):
    """Move a finger or the mouse. Touches carry their own times: `hold` seconds, then a flick."""
    path = [[a + (b - a) * step / 8 for a, b in zip(start, end, strict=True)] for step in range(9)]
    if not player.touch:
        player.page.mouse.move(*start)
        player.page.mouse.down()
        player.page.mouse.move(*end, steps=8)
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
