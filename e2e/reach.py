"""Whether a screen fits its window."""

from playwright.sync_api import expect


def overflowing(page):
    return page.evaluate(
        """[document.documentElement, ...document.querySelectorAll('.dialog-body, .dock, #rows')]
        .filter(box => box.scrollWidth > box.clientWidth + 1).map(box => box.id || box.tagName)"""
    )


def in_reach(locator):
    expect(locator).to_be_in_viewport(ratio=0.98)
    locator.click(trial=True)
