"""The settings form, made of the browser's own inputs."""

from codebreaker.app.feature import Feature
from codebreaker.app.html import Html, h
from codebreaker.app.look import Content, Look
from codebreaker.app.messages import message, show
from codebreaker.app.model import Dialog, Frame, Model
from codebreaker.board.views.cards import caption, list_card, segments
from codebreaker.board.views.parts import control, icon, still_peg, still_row
from codebreaker.features.aids import AIDS, AidAsked
from codebreaker.features.settings import SETTINGS
from codebreaker.rules import parse_row, score
from codebreaker.words import LANGUAGES, Words
from codebreaker.words.game import peg_marks

_SAMPLE_CODE, _SAMPLE_ROW = parse_row("1345"), parse_row("1234")
_THEME_ICONS = {"system": "sun-moon", "light": "sun", "dark": "moon"}


@message("set")
def change_setting(model: Model, name: str, choice: str) -> Model:
    """Change one setting."""
    model = model._replace(settings=model.settings.choose(name, choice))
    if name in AIDS and choice == "on":
        model = model.with_companion(AidAsked(model.record.id))
    # A language chosen here must win over the link that brought the player.
    return model._replace(linked_language=None) if name == "language" else model


class SettingsForm(Dialog):
    """Every setting."""

    name = "settings"
    frame = Frame.SCREEN

    def draw(self, model: Model, look: Look) -> Content:
        """Draw the form."""
        say = look.say
        sample = still_row(look, _SAMPLE_ROW, score(_SAMPLE_CODE, _SAMPLE_ROW))
        return SETTINGS.label(say), [
            h("div", {"class": "card form"}, _language(model, say), _theme(model, say)),
            h(
                "div",
                {"class": "card form"},
                h("p", {"class": "sample"}, sample),
                _clues(model, say),
                _marks(model, say),
            ),
            caption(say("Building a row")),
            list_card(*_habits(model, say)),
            caption(say("Aids")),
            *_aids(model, say),
        ]


def _language(model: Model, say: Words) -> Html:
    names = {"auto": say("Automatic")} | {code: one.name for code, one in LANGUAGES.items()}
    saved = model.settings.language
    chosen = model.linked_language or (saved if saved in LANGUAGES else "auto")
    return _choice("language", say("Language"), names, chosen, {})


def _theme(model: Model, say: Words) -> Html:
    names = {"system": say("Automatic"), "light": say("Light"), "dark": say("Dark")}
    pictures = {theme: icon(name) for theme, name in _THEME_ICONS.items()}
    return _choice("theme", say("Theme"), names, model.settings.theme, pictures)


def _clues(model: Model, say: Words) -> Html:
    names = {
        "black": say("Black and white"),
        "red": say("Red and white"),
        "shapes": say("Shapes"),
        "numbers": say("Numbers"),
    }
    # A real tray would take on the style in force, whichever it stood for.
    pictures = {
        style: h("span", {"class": f"clue-swatch {style}", "aria-hidden": "true"}, h("i"), h("i"))
        for style in names
    }
    return _choice("clues", say("Clues"), names, model.settings.clues, pictures)


def _marks(model: Model, say: Words) -> Html:
    names = {
        "letters": say("English letters"),
        "classic": say("Classic letters"),
        "numbers": say("Numbers"),
        "shapes": say("Shapes"),
        "none": say("None"),
    }
    chosen = model.marks
    # French letters are the classic ones, and would be the same choice twice.
    if peg_marks(say, "letters") == peg_marks(say, "classic"):
        del names["letters"]
        chosen = chosen.replace("letters", "classic")
    pictures = {
        style: h(
            "span", {"class": f"peg-swatch {style}"}, still_peg(Look(say, peg_marks(say, style)), 2)
        )
        for style in names
    }
    return _choice("marks", say("Marks on the pegs"), names, chosen, pictures)


def _habits(model: Model, say: Words) -> list[Html]:
    labels = {"advance": say("Move on to the next slot")}
    if model.device.vibrates:
        labels["vibration"] = say("Vibration")
    labels["shortcuts"] = say("Digit and letter keys")
    return [_switch(name, label, getattr(model.settings, name)) for name, label in labels.items()]


def _aids(model: Model, say: Words) -> list[Html]:
    settings = model.settings
    cost = say("With an aid or a hint, a game counts, but not towards your best or average.")
    switches = list_card(
        _switch("count_aid", say("Show how many codes are possible"), settings.count_aid),
        _switch("draft_aid", say("Keep the tallies on"), settings.draft_aid),
    )
    return [switches, h("p", {"class": "fine"}, cost)]


def _choice(
    name: str, legend: str, labels: dict[str, str], chosen: str, pictures: dict[str, Html]
) -> Html:
    options = [
        h(
            "label",
            {"lang": value if value in LANGUAGES else None},
            _input("radio", name, value, f"set-{name}-{value}", value == chosen, label),
            pictures.get(value),
            h("span", {}, label),
        )
        for value, label in labels.items()
    ]
    return segments([legend], options)


def _switch(name: str, label: str, state: str) -> Html:
    on = state == "on"
    box = _input("checkbox", name, "off" if on else "on", f"set-{name}", on, None)
    return h("label", {"class": "switch"}, h("span", {"class": "grow"}, label), box)


def _input(
    kind: str, name: str, choice: str, identity: str, checked: bool, label: str | None
) -> Html:
    attributes = {
        "id": identity,
        "type": kind,
        "name": name,
        "checked": checked,
        "aria-label": label,
    }
    return control("input", change_setting(name, choice), attributes)


FEATURE = Feature({SETTINGS: show(SettingsForm())})
