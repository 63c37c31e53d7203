"""The settings form, made of the browser's own inputs."""

from codebreaker.app.feature import Feature
from codebreaker.app.html import Html, h
from codebreaker.app.look import Content, Look
from codebreaker.app.messages import message, show
from codebreaker.app.model import Dialog, Frame, Model
from codebreaker.board.playing import helped
from codebreaker.board.views.parts import control, still_row
from codebreaker.features.aids import AIDS, aids_apply
from codebreaker.features.settings import SETTINGS
from codebreaker.rules import parse_row, score
from codebreaker.words import LANGUAGES
from codebreaker.words.game import peg_marks

_SAMPLE_CODE, _SAMPLE_ROW = parse_row("1345"), parse_row("1234")


@message("set")
def change_setting(model: Model, name: str, choice: str) -> Model:
    """Change one setting."""
    model = model._replace(settings=model.settings.choose(name, choice))
    # The form says what an aid costs, so one that is switched on here helps at once.
    if name in AIDS and choice == "on" and aids_apply(model) and model.game.turns:
        model = helped(model)
    # A language chosen here must win over the link that brought the player.
    return model._replace(linked_language=None) if name == "language" else model


class SettingsForm(Dialog):
    """Every setting."""

    name = "settings"
    frame = Frame.SCREEN

    def draw(self, model: Model, look: Look) -> Content:
        """Draw the form."""
        return SETTINGS.label(look.say), _form(model, look)


def _form(model: Model, look: Look) -> list[Html]:
    """Draw every setting, with a sample row that shows the clue style and the marks."""
    say, settings = look.say, model.settings
    languages = {code: language.name for code, language in LANGUAGES.items()}
    themes = {"system": say("Automatic"), "light": say("Light"), "dark": say("Dark")}
    clues = {
        "black": say("Black and white"),
        "red": say("Red and white"),
        "shapes": say("Shapes"),
        "numbers": say("Numbers"),
    }
    marks = {
        "letters": say("English letters"),
        "classic": say("Classic letters"),
        "numbers": say("Numbers"),
        "shapes": say("Shapes"),
        "none": say("None"),
    }
    marked = model.marks
    # French letters are the classic ones, and would be the same choice twice.
    if peg_marks(say, "letters") == peg_marks(say, "classic"):
        del marks["letters"]
        marked = marked.replace("letters", "classic")
    switches = {"advance": say("Move on to the next slot")}
    if model.device.vibrates:
        switches["vibration"] = say("Vibration")
    switches["shortcuts"] = say("Digit and letter keys")
    sample = still_row(look, _SAMPLE_ROW, score(_SAMPLE_CODE, _SAMPLE_ROW))
    language = model.linked_language or (
        settings.language if settings.language in LANGUAGES else "auto"
    )
    return [
        _choice("language", say("Language"), {"auto": say("Automatic"), **languages}, language),
        _choice("theme", say("Theme"), themes, settings.theme),
        h("p", {"class": "sample"}, sample),
        _choice("clues", say("Clues"), clues, settings.clues),
        _choice("marks", say("Marks on the pegs"), marks, marked),
        *[_switch(name, label, getattr(settings, name)) for name, label in switches.items()],
        h("h3", {}, say("Aids")),
        h(
            "p",
            {"class": "fine"},
            say("With an aid or a hint, a game counts, but not towards your best or average."),
        ),
        _switch("count_aid", say("Show how many codes are possible"), settings.count_aid),
        _switch("draft_aid", say("Say when my row cannot be the code"), settings.draft_aid),
    ]


def _choice(name: str, legend: str, labels: dict[str, str], chosen: str) -> Html:
    options = [
        h(
            "label",
            {"class": "chip", "lang": value if value in LANGUAGES else None},
            _input("radio", name, value, f"set-{name}-{value}", value == chosen),
            h("span", {}, label),
        )
        for value, label in labels.items()
    ]
    return h("fieldset", {"data-choices": len(options)}, h("legend", {}, legend), *options)


def _switch(name: str, label: str, state: str) -> Html:
    box = _input("checkbox", name, "off" if state == "on" else "on", f"set-{name}", state == "on")
    return h("label", {"class": "switch"}, h("span", {}, label), box)


def _input(kind: str, name: str, choice: str, identity: str, checked: bool) -> Html:
    attributes = {"id": identity, "type": kind, "name": name, "checked": checked}
    return control("input", change_setting(name, choice), attributes)


FEATURE = Feature({SETTINGS: show(SettingsForm())})
