"""Refusals, tips and news about the player's data, in words."""

from functools import cache

from codebreaker.words import Words


@cache
def fixed_notes(say: Words) -> dict[str, str]:
    """Return the sentence of each note that has no blanks to fill."""
    return {
        "empty-row": say("Place at least one peg first."),
        "last-row": say("This is the last row: fill every slot."),
        "nothing-to-undo": say("Nothing to undo."),
        "tip-remove": say("To remove a peg, tap it twice."),
        "tip-copy-peg": say("Tap a peg of a played row to copy its colour."),
        "tip-copy-row": say("Tap the icon on the left of a row to copy it whole."),
        "tip-incomplete": say("You can validate a row with empty slots."),
        "tip-drag": say("Drag a peg along the row to swap it with another."),
        "tip-inspect": say("Tap a clue to see which pegs earned it."),
        "new-best": say("A new record!"),
        "not-saving": say(
            "Progress is not being saved: this browser's storage is blocked or full."
        ),
        "storage-full": say("Progress is not being saved: this browser's storage is full."),
        "room-made": say("Room has been made."),
        "no-room-made": say(
            "Nothing could be deleted. Other pages of this site may be using the storage."
        ),
        "damaged": say(
            "Some saved data could not be read. It has been set aside; the rest is kept."
        ),
        "newer": say(
            "Some data was saved by a newer version. It is left alone, and changes to it are not "
            "saved. Reload while online to update."
        ),
        "rescue-mend": say("The game has started on another board. Nothing was deleted."),
        "rescue-bare": say(
            "The game could start only by leaving its storage closed. Your saved games are still "
            "there, for a later version to open."
        ),
        "board-changed": say("This game changed in another tab. The board is now up to date."),
        "failed": say("Something went wrong, and that action was not carried out."),
        "not-drawn": say("Something went wrong on the screen, but nothing was lost."),
        "too-early": say("The game was still loading, so your last taps or keys did not count."),
        "replay": say("A second try at the same code. It does not count."),
        "link-damaged": say("This link is damaged or incomplete. Ask for it to be sent again."),
        "link-unknown": say(
            "This link is damaged or names no game, so it opened nothing. Ask for it to be sent "
            "again."
        ),
        "link-newer": say("This link needs a newer version of the game. Reload while online."),
        "finish-first": say("Finish this past day, or give it up, before opening another."),
        "code-incomplete": say("A code has a peg in every slot."),
        "code-repeats": say("This code has more pegs of one colour than the board allows."),
        "daily-moved": say("Your unfinished daily code is now under Past days."),
        "shared": say("Shared."),
        "copied": say("Copied: paste it wherever you like."),
        "working": say("Working…"),
        "exported": say("Your browser was asked to save the file. Check your downloads."),
        "export-shared": say("The file was handed to the app that you chose."),
        "export-cancelled": say("Cancelled. Nothing was exported."),
        "export-ready": say("The file is ready. Export again to choose where it goes."),
        "erased": say("Your data has been erased."),
        "file-too-large": say("This file is larger than 10 MB. Nothing was imported."),
        "file-empty": say("This file is empty. Nothing was imported."),
        "file-foreign": say("This file is not a Codebreaker Master export. Nothing was imported."),
        "file-damaged": say("This file is damaged or incomplete. Nothing was imported."),
        "file-newer": say(
            "This file comes from a newer version of the game. Nothing was imported."
        ),
        "file-no-room": say("This browser's storage is blocked or full. Nothing was imported."),
    }


def imported(say: Words, games: int) -> str:
    """Report an import."""
    if not games:
        return say("Imported. All of the file's finished games were already here.")
    return say.plural(
        "Imported, with {n} more finished game.", "Imported, with {n} more finished games.", games
    )
