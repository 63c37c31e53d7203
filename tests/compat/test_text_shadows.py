import re

from codebreaker.site.sources import CHECKOUT


def test_every_text_shadow_names_its_colour():
    """Left to `currentcolor`, the shadow of transparent text is transparent too in Firefox."""
    styles = "".join(path.read_text("utf-8") for path in (CHECKOUT / "web").rglob("*.css"))
    shadows = re.findall(r"text-shadow: ([^;]+);", styles)
    assert shadows
    assert [one for one in shadows if not re.search(r"none|#\w+|var\(--", one)] == []
