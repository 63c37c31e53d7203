"""Runs axe on a page."""

from codebreaker.site.node import MODULES

AXE = (MODULES / "axe-core" / "axe.min.js").read_text("utf-8")


def violations(page):
    page.evaluate(AXE)
    found = page.evaluate("axe.run({preload: false, rules: {'target-size': {enabled: true}}})")
    return [(one["id"], one["nodes"][0]["html"]) for one in found["violations"]]
