"""A board of the player's own size."""

from codebreaker.rules import RuleError, Rules
from codebreaker.rules.levels import BOARDS, PAGE_SIZES
from codebreaker.saves.records import Record, Table
from codebreaker.ui.html import h
from codebreaker.ui.menus import go_to
from codebreaker.ui.model import Effect, Message, Model, Moment, Update
from codebreaker.ui.modes.common import Feature, go_on_at, select, under_way
from codebreaker.ui.playing import give_up
from codebreaker.ui.views.parts import Content, Look, button
from codebreaker.words.game import table_title

# Only a puzzle has fewer rows.
_RANGES = {**PAGE_SIZES, "rows": range(4, PAGE_SIZES["rows"].stop)}


def _sizes(model: Model) -> dict[str, int]:
    last = (
        model.tables["custom"].record.game.rules if "custom" in model.tables else BOARDS["classic"]
    )
    sizes = {name: int(model.form.get(name, getattr(last, name))) for name in _RANGES}
    return {**sizes, "max_copies": min(sizes["max_copies"], sizes["pegs"])}


def _rules(model: Model) -> Rules | None:
    try:
        return Rules(**_sizes(model))
    except RuleError:
        return None


def _board_named(rules: Rules | None) -> str | None:
    return next((name for name, board in BOARDS.items() if rules == board), None)


def start(model: Model, message: Message, moment: Moment) -> Update:
    """Start a game with the form's rules, giving up any that the dialog warned of."""
    rules = _rules(model)
    if rules is None:
        return model, []
    if name := _board_named(rules):
        # Its games and its best are that board's, so it is played at that table.
        return go_on_at(model, name)
    if under_way(model, "custom"):
        # The session must keep the loss before the table is cleared.
        model, _ = give_up(go_to(model, "custom"), message, moment)
        return model, [Effect("then", message.action)]
    record = Record.draw(rules, moment.chance, moment.date)
    return go_to(model, "custom").with_table(Table.lay(record)), [Effect("find-best")]


def dialog(model: Model, look: Look) -> Content:
    """Draw the form, and say why a choice is impossible."""
    say, sizes = look.say, _sizes(model)
    labels = [say("Pegs"), say("Colours"), say("Rows"), say("Most copies of a colour in the code")]
    ranges = {**_RANGES, "max_copies": range(1, sizes["pegs"] + 1)}
    parts = [
        select(name, label, {str(n): str(n) for n in ranges[name]}, str(sizes[name]))
        for name, label in zip(ranges, labels, strict=True)
    ]
    why = say(
        "These colours can fill only {n} of the {pegs} slots. Add colours, allow more copies, or "
        "use fewer pegs.",
        n=sizes["colours"] * sizes["max_copies"],
        pegs=sizes["pegs"],
    )
    parts.append(
        h("p", {"id": "why", "class": "warning", "role": "status"}, "" if _rules(model) else why)
    )
    if name := _board_named(_rules(model)):
        same = say("This size is played as: {board}", board=table_title(say, name))
        parts += [h("p", {}, same), button("custom", None, {"class": "primary"}, say("Play"))]
    elif under_way(model, "custom"):
        parts.append(button("table", "custom", {"class": "primary"}, say("Keep playing")))
        parts.append(
            button("custom", None, {"class": "item danger"}, say("Give up and start anew"))
        )
    else:
        parts.append(button("custom", None, {"class": "primary"}, say("Play")))
    return say("Custom board"), parts


FEATURE = Feature({"custom": start}, {"custom": dialog})
