"""Moves the page's date."""

from datetime import datetime


def clock_at(time):
    """A script that sets the page's clock, which then moves only through `window.now`."""
    return f"""window.now = {datetime.fromisoformat(time).timestamp() * 1000};
    window.Date = class extends Date {{
        constructor(...values) {{ super(...(values.length ? values : [window.now])) }}
        static now() {{ return window.now }}
    }}"""


def move_clock(player, hours):
    player.page.evaluate(f"window.now += {hours * 3_600_000}")
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
