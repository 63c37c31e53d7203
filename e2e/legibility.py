"""Finds words that are broken over two lines, cut off, or too small to read or to type."""

SMALLEST_TEXT = 11

_FAULTS = r"""(smallest) => {
    const faults = new Set();
    const root = document.querySelector("dialog[open]") ?? document.body;
    const HOLDERS = "button, label, th, td, .card";

    const outside = (word, box, down) =>
        word.left < box.left - 1 || word.right > box.right + 1 ||
        // A line's box is taller than its letters, so a quarter of it may be lost unseen.
        (down && Math.max(box.top - word.top, word.bottom - box.bottom) > word.height / 4);

    function isCut(word, element) {
        let scrolls = false;
        for (let around = element; around !== document.body; around = around.parentElement) {
            const { overflowY, display } = getComputedStyle(around);
            if (display === "contents") continue;
            // What can be scrolled up or down to is not cut.
            scrolls ||= overflowY === "auto" || overflowY === "scroll";
            const bounds = overflowY !== "visible" || around.matches(HOLDERS);
            if (bounds && outside(word, around.getBoundingClientRect(), !scrolls)) return true;
        }
        return outside(word, { left: 0, right: document.documentElement.clientWidth }, false);
    }

    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
        const element = text.parentElement;
        const seen = element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
        if (!seen || element.closest(".unseen, .peg")) continue;
        const scale = element.getScreenCTM?.().a ?? 1;
        const size = parseFloat(getComputedStyle(element).fontSize) * scale;
        for (const { 0: word, index } of text.data.matchAll(/[\p{L}\p{N}]+/gu)) {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            const parts = [...range.getClientRects()].filter(part => part.width > 0);
            if (!parts.length) continue;
            if (size < smallest - 0.05) faults.add(`small: ${word} (${size.toFixed(1)} px)`);
            if (parts.at(-1).top - parts[0].top > size / 2) faults.add(`broken: ${word}`);
            else if (isCut(range.getBoundingClientRect(), element)) faults.add(`cut: ${word}`);
        }
    }
    for (const field of root.querySelectorAll("select, textarea, input[type=text]")) {
        // An iPhone zooms in on a smaller one when it is tapped.
        const size = parseFloat(getComputedStyle(field).fontSize);
        if (size < 16) faults.add(`zooms: ${field.localName} (${size.toFixed(1)} px)`);
    }
    return [...faults];
}"""


def faults(page):
    """List what is wrong with the words of the open dialog, or else of the page."""
    return page.evaluate(_FAULTS, SMALLEST_TEXT)
