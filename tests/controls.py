"""What a player could reach on a screen, read from its markup."""

from html.parser import HTMLParser


class Controls(HTMLParser):
    """`found` has each control's values by action, as the page would send them."""

    def __init__(self, markup):
        super().__init__()
        self.found, self.ids, self._select = {}, [], None
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        has = dict(attributes)
        if "id" in has:
            self.ids.append(has["id"])
        if has.get("id") == "sheet":
            # A dialog is modal.
            self.found.clear()
        if "data-action" in has:
            self._add(has["data-action"], has.get("data-value", ""))
        elif tag == "select":
            self._select = has["name"]
        elif tag == "option":
            self._add("field", f"{self._select}={has['value']}")
        elif tag == "input":
            value = "off" if has["type"] == "checkbox" and "checked" in has else has["value"]
            self._add("set" if "data-setting" in has else "field", f"{has['name']}={value}")

    def _add(self, action, value):
        self.found.setdefault(action, []).append(value)


def press_any(tab, chance):
    """Return a reachable message. The action is chosen first, lest pegs crowd out the rest."""
    found = Controls(tab.shown()).found
    action = chance.choice(sorted(found))
    return action, chance.choice(found[action])
