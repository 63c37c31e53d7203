"""Runs axe on a page."""

from codebreaker.site.node import MODULES

AXE = (MODULES / "axe-core" / "axe.min.js").read_text("utf-8")
# Every rule still runs on every element. Only the description of those that pass is left out.
_VIOLATIONS = """async () => {
    const rules = { "target-size": { enabled: true } };
    const found = await axe.run({ preload: false, resultTypes: ["violations"], rules });
    return found.violations.map(one => [one.id, one.nodes[0].html]);
}"""


def violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    return page.evaluate(_VIOLATIONS)
