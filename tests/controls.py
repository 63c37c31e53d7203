"""What a player could press, read from the views just as the page reads it."""

from codebreaker.app.html import Html
from codebreaker.board.views.screen import screen
from codebreaker.board.views.sheet import sheet


class NotDrawnError(Exception):
    pass


def view_of(model):
    """The view that takes presses: a dialog is modal."""
    return sheet(model, model.dialog) if model.dialog else screen(model)


def elements(view):
    yield view
    for child in view.children:
        if isinstance(child, Html):
            yield from elements(child)


def press_any(tab, chance):
    """Return a drawn message. Its action is chosen first, lest pegs crowd out the rest."""
    controls = view_of(tab.model).controls
    action = chance.choice(sorted({action for action, _ in controls}))
    return controls[chance.choice([key for key in controls if key[0] == action])]


def way_to(model, control):
    """The fewest presses that only close or open dialogs, and lead to a drawn control."""
    ways, seen = [(model, [])], set()
    for here, presses in ways:
        controls = view_of(here).controls
        if control in controls:
            return presses
        for key, message in controls.items():
            if key[0] in ("open", "close") and key not in seen:
                seen.add(key)
                ways.append((message.apply(here), [*presses, key]))
    raise NotDrawnError(f"no view draws {control}")
