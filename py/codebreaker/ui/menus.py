"""Dialogs, and the choices made in them."""

from codebreaker.rules.levels import BOARDS
from codebreaker.ui.model import Effect, Handler, Message, Model, Moment, Note, Update


def open_dialog(model: Model, message: Message, _: Moment) -> Update:
    """Show a dialog, in place of any other."""
    return model._replace(dialog=message.value, form={}, request=None), []


def close_dialog(model: Model, _message: Message, _: Moment) -> Update:
    """Return to the board."""
    return model._replace(dialog=None), []


def go_to(model: Model, table: str) -> Model:
    """Return the model with another table on screen."""
    settings = model.settings.choose("table", table)
    return model._replace(
        table_name=table,
        settings=settings,
        dialog=None,
        validated_at=None,
        request=None,
        event=None,
        armed=None,
    )


def asking_first(model: Model, message: Message) -> Model:
    """Ask whether to replace a game under way. Yes sends the message again, from that dialog."""
    return model._replace(dialog="replace", form={"action": message.action, "value": message.value})


def choose_table(model: Model, message: Message, moment: Moment) -> Update:
    """Go to a table, as it was left."""
    if message.value in BOARDS or message.value in model.tables:
        return go_to(model, message.value), []
    return refuse_link(model, message, moment)


def refuse_link(model: Model, _message: Message, _: Moment) -> Update:
    """Say that a link leads nowhere."""
    return model._replace(dialog=None, note=Note("link-unknown")), []


def fill_in(model: Model, message: Message, _: Moment) -> Update:
    """Note a choice, such as "pegs=5", made in a dialog's form."""
    name, _equals, value = message.value.partition("=")
    return model._replace(form={**model.form, name: value}), []


def change_setting(model: Model, message: Message, _: Moment) -> Update:
    """Change the setting that a value such as "theme=dark" names."""
    name, _equals, choice = message.value.partition("=")
    model = model._replace(settings=model.settings.choose(name, choice))
    # A language chosen here must win over the link that brought the player.
    return (model._replace(linked_language=None) if name == "language" else model), []


def resize(model: Model, message: Message, _: Moment) -> Update:
    """Note whether the window is "wide"."""
    return model._replace(device=model.device._replace(wide=message.value == "wide")), []


def export_data(model: Model, _message: Message, _: Moment) -> Update:
    """Write the player's data to a file."""
    return model._replace(note=Note("working")), [Effect("export")]


def import_data(model: Model, _message: Message, _: Moment) -> Update:
    """Ask for a file to import."""
    return model, [Effect("pick-file")]


def erase_data(model: Model, _message: Message, _: Moment) -> Update:
    """Delete the player's data, once they have confirmed it."""
    return model._replace(dialog=None, note=Note("erased"), notice=None), [Effect("erase")]


HANDLERS: dict[str, Handler] = {
    "open": open_dialog,
    "close": close_dialog,
    "table": choose_table,
    "unknown-link": refuse_link,
    "set": change_setting,
    "resize": resize,
    "field": fill_in,
    "export": export_data,
    "import": import_data,
    "erase": erase_data,
}
