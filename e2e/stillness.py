"""Checks that a tap moves nothing under the finger, and hides nothing that is spoken of."""

# Long work, and the second half of a paint, wait for short timers and for Pyodide's channel.
WATCH_WORK = """{
    const later = setTimeout, Channel = MessageChannel;
    let waiting = 0;
    window.setTimeout = (work, delay = 0, ...values) => {
        if (delay <= 50) waiting++, later(() => later(() => waiting--), delay);
        return later(work, delay, ...values);
    };
    window.MessageChannel = function () {
        const { port1, port2 } = new Channel(), post = port2.postMessage.bind(port2);
        port1.addEventListener("message", () => later(() => waiting--));
        port2.postMessage = (value) => (waiting++, post(value));
        return { port1, port2 };
    };
    window.atRest = async () => {
        do await new Promise((done) => requestAnimationFrame(() => later(done)));
        while (waiting);
    };
}"""
# The share of an element's height at which it is what a finger would touch.
_SEEN = """(element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const heights = [0.1, 0.3, 0.5, 0.7, 0.9].map((share) => y + height * share);
    const shows = (at) => element.contains(document.elementFromPoint(x + width / 2, at));
    return heights.filter(shows).length / heights.length;
}"""
_BEFORE = f"""async ([x, y]) => {{
    await atRest();
    const seen = {_SEEN};
    const control = document.elementFromPoint(x, y)?.closest("button, input, summary");
    const draft = document.querySelector("#rows [data-state=current]");
    // A redraw may give the node to another control, or to the same one on another screen.
    const name = () => [control.id, control.dataset.action, control.dataset.value, location.hash,
        document.querySelector(".dialog-body")?.id, document.documentElement.lang].join(" ");
    window.tapped = control && {{
        control, name, was: name(), box: control.getBoundingClientRect(),
        draftInSight: !draft || seen(draft) > 0.7,
    }};
}}"""
_AFTER = f"""async () => {{
    const seen = {_SEEN}, faults = [];
    await atRest();
    if (tapped?.control.isConnected && tapped.control.checkVisibility()) {{
        const {{ control, name, was, box, draftInSight }} = tapped;
        const {{ action }} = control.dataset, now = control.getBoundingClientRect();
        // The grid takes the palette's place, and an edit brings a hidden draft back into sight.
        const mayMove = action === "notebook"
            || (!draftInSight && ["slot", "copy-peg", "copy-row"].includes(action));
        // A new label may widen it at one end.
        const across = Math.min(Math.abs(now.left - box.left), Math.abs(now.right - box.right));
        if (name() === was && !mayMove && Math.max(across, Math.abs(now.y - box.y)) > 2) {{
            faults.push(`${{was}} moved by ${{now.x - box.x}}, ${{now.y - box.y}}`);
        }}
    }}
    const row = document.querySelector("#rows > [data-read]")
        ?? document.querySelector("#rows > [data-lit]");
    if (row && !document.querySelector("dialog[open]") && seen(row) < 0.4) {{
        faults.push(`${{row.id}} is hidden after ${{tapped?.was}}`);
    }}
    return faults;
}}"""


def faults_of_a_tap(player, point):
    """Tap a point, and list what that has moved or hidden. The page needs `WATCH_WORK`."""
    page = player.page
    page.evaluate(_BEFORE, list(point))
    (page.touchscreen.tap if player.touch else page.mouse.click)(*point)
    return page.evaluate(_AFTER)


def share_seen(locator):
    """How much of an element is neither covered nor scrolled away, from 0 to 1."""
    return locator.evaluate(_SEEN)
