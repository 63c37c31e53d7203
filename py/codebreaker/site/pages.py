"""The site's HTML, rendered by the same views as the running game."""

import json
import re
from collections.abc import Mapping
from html import escape
from random import Random
from string import Template

from codebreaker.app.html import Html, h
from codebreaker.app.model import Model, Moment
from codebreaker.app.registry import BOOKMARKS
from codebreaker.board.overlays import DRAFTING
from codebreaker.board.views.ending import end_controls
from codebreaker.board.views.played import RowState, played_row
from codebreaker.board.views.screen import screen
from codebreaker.board.views.sheet import sheet
from codebreaker.features.custom import BOOKMARK as ANY_SIZE
from codebreaker.features.how_to_play.feature import HowToPlay
from codebreaker.features.how_to_play.keys import key_list
from codebreaker.features.how_to_play.views import how_to_play
from codebreaker.features.levels import LEVEL
from codebreaker.rules import LEVELS, Clue, Rules, Turn
from codebreaker.rules.levels import PAGE_SIZES
from codebreaker.saves.records import Record, Table
from codebreaker.saves.settings import Settings
from codebreaker.site.glossary import glossary
from codebreaker.site.routes import board_shown, routes
from codebreaker.site.sources import CHECKOUT, Site
from codebreaker.words import LANGUAGES, Words, words_for
from codebreaker.words.game import peg_marks

# Any other board is made by the loader, which takes colours from one of these and adds rows.
_PEGS = PAGE_SIZES["pegs"]


def compact(data: object) -> str:
    """Write JSON that the first screen waits for."""
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def rules_page_name(language: str) -> str:
    """Return the address of a language's plain How to play."""
    return f"how-to-play-{language}.html"


def index_page(values: Mapping[str, str]) -> bytes:
    """Render the game's page, with the templates from which the loader shows the first screen."""
    languages = {
        code: {
            "marks": language.marks,
            "words": values.get(f"loader_{code}_json".replace("-", "_")),
        }
        for code, language in LANGUAGES.items()
    }
    # No script can choose a language for these, so each is there in all.
    troubles = {
        name: "".join(draw(words_for(language)).markup for language in LANGUAGES)
        for name, draw in (
            ("no_script", _no_script),
            ("no_files", _no_files),
            ("too_old", _too_old),
        )
    }
    return _fill(
        "index.html",
        {**values, "languages": compact(languages), "routes": compact(routes())},
        screen=screen(_empty_board("en", "easy")).markup,
        templates=_templates("en"),
        **troubles,
    )


def loader_words() -> Site:
    """Return the files with which the loader translates the page's English templates."""
    english = _templates("en")
    return {
        f"loader-{code}.json": compact(list(glossary(english, _templates(code)).items())).encode()
        for code in LANGUAGES
        if code != "en"
    }


def rules_page(language: str, values: Mapping[str, str]) -> bytes:
    """Render How to play as a page that needs no script."""
    model = _empty_board(language, "easy")
    look = model.look
    say = look.say
    links = [
        h("a", {"href": rules_page_name(code), "lang": code}, other.name)
        for code, other in LANGUAGES.items()
        if code != language
    ]
    body = h(
        "main",
        {"class": "dialog-body"},
        h("h1", {}, h("b", {}, "Codebreaker"), " Master"),
        h(
            "nav",
            {},
            h("a", {"href": f"./?lang={language}", "class": "button brass"}, say("Play")),
            *links,
        ),
        h("h2", {}, say("How to play")),
        h("div", {"id": "rules"}, *how_to_play(look)),
        h("h2", {}, say("Keyboard")),
        key_list(say),
    )
    title = escape(say("How to play"))
    return _fill("how-to-play.html", values, language=language, title=title, body=body.markup)


def _fill(name: str, values: Mapping[str, str], **markup: str) -> bytes:
    template = Template((CHECKOUT / "web" / name).read_text(encoding="utf-8"))
    escaped = {key: escape(value) for key, value in values.items()}
    return template.substitute(escaped, **markup).encode()


def _empty_board(language: str, level: str) -> Model:
    # No view shows the code of a game in play, so any will do.
    colours, rows = PAGE_SIZES["colours"][-1], 2
    rules = LEVELS.get(level) or Rules(int(level), colours, rows, max_copies=1)
    name, now = level if level in LEVELS else ANY_SIZE.name, Moment(0, 0, Random(0))
    table = Table.lay(Record.draw(rules, LEVEL, now.chance, now.date))
    return Model(Settings(language=language), table, name, now)


def _templates(language: str) -> str:
    screens = [_screen_template(language, name) for name in (*LEVELS, *map(str, _PEGS))]
    return "\n".join([*screens, _loader_template(words_for(language)).markup])


def _screen_template(language: str, level: str) -> str:
    model = _empty_board(language, level)
    blank = Turn((None,) * model.game.rules.pegs, Clue(0, 0))
    row = played_row(model.look, 0, blank, DRAFTING, RowState())
    # The loader hides played rows from screen readers, so their names would be sent for nothing.
    nameless = re.sub(' aria-label="[^"]*"', "", row.markup)
    return f'<template id="screen-{level}">{screen(model).markup}{nameless}</template>'


def _loader_template(say: Words) -> Html:
    texts = {
        "loading": say("Loading…"),
        "waiting": say("One moment: the game is still loading."),
        "refused": say("That did not count: the game is still loading."),
        "retry": say("Retry"),
        "the-code": say("the code"),
        "network": say("The game could not be downloaded. Check your connection."),
        "host": say("One of the game's files is missing or damaged on this site."),
        "start": say("The game could not start."),
        "slow": say("The game is slow to start. It is still loading."),
        "slow-network": say("The download is slow. Check your connection, or keep waiting."),
        "rescue": say("Start on another board"),
        "rescue-note": say("A saved game may be the cause. Nothing will be deleted."),
        "webassembly": say("This game needs WebAssembly, which is switched off in this browser."),
        **{f"marks-{s}": " ".join(peg_marks(say, s)) for s in ("classic", "letters", "numbers")},
    }
    texts |= {
        f"title-{name}": one.title(say) for name, one in BOOKMARKS.items() if board_shown(one)
    }
    model = _empty_board(say.language, "easy")
    frame = sheet(model, HowToPlay()).children[0]
    return h(
        "template",
        {"id": "loader-parts"},
        *[h("p", {"data-text": name}, text) for name, text in texts.items()],
        end_controls(model, model.look),
        frame,
    )


def _no_script(say: Words) -> Html:
    link = h("a", {"href": rules_page_name(say.language)}, say("How to play"))
    text = say("This game needs JavaScript, which is switched off in this browser.")
    return h("p", {"lang": say.language}, text, " ", link)


def _no_files(say: Words) -> Html:
    text = say("The game could not be downloaded. Check your connection.")
    address = say(
        "It must be opened from a web server, at an address that ends in / or index.html."
    )
    hint = h("span", {"class": "if-address"}, address, " ")
    return h("p", {"lang": say.language}, text, " ", hint, h("a", {"href": ""}, say("Retry")))


def _too_old(say: Words) -> Html:
    minimum = json.loads((CHECKOUT / "web" / "browsers.json").read_bytes())
    oldest = ", ".join(f"{name.title()} {version}" for name, version in minimum.items())
    text = say("This browser is too old. The game needs {browsers} or later.", browsers=oldest)
    return h("p", {"lang": say.language}, text)
