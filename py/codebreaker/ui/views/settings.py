"""The settings form, made of the browser's own inputs."""

from codebreaker.rules import parse_row, score
from codebreaker.ui.html import Html, h
from codebreaker.ui.model import Model
from codebreaker.ui.views.parts import Look, still_row
from codebreaker.words import LANGUAGES
from codebreaker.words.game import peg_marks

_SAMPLE_CODE, _SAMPLE_ROW = parse_row("1345"), parse_row("1234")


def settings_form(model: Model, look: Look) -> list[Html]:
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
        h("p", {"class": "fine"}, say("A game played with an aid or a hint is marked as helped.")),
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
    box = _input("checkbox", name, "on", f"set-{name}", state == "on")
    return h("label", {"class": "switch"}, h("span", {}, label), box)


def _input(kind: str, name: str, value: str, identity: str, checked: bool) -> Html:
    attributes = {"id": identity, "type": kind, "name": name, "value": value, "checked": checked}
    return h("input", {**attributes, "data-setting": True})
