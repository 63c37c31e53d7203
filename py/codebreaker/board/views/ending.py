"""What takes the palette's place when a game ends: the result, its scale, and the next step."""

from codebreaker.app.feature import NextStep
from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.app.model import Model
from codebreaker.app.registry import companions, enter, entrances, next_step, referee
from codebreaker.app.spec import HISTORY, Place
from codebreaker.board.playing import NEW_BEST, new_game
from codebreaker.board.views.parts import button, icon
from codebreaker.saves.verdicts import is_flawless, is_judged, kept_credit
from codebreaker.words import Words


def result_lines(model: Model, say: Words) -> list[Html]:
    """State how the game ended, and give that a scale."""
    judge, record = referee(model), model.record
    title, standing = judge.game_title(say, record), judge.standing(say, model)
    lines = [h("strong", {"id": "result", "tabindex": -1}, judge.result(say, record))]
    if is_judged(record) and model.reading is None:
        # It has its room before the verdicts come, so that the result holds still.
        flawless = is_flawless(record, kept_credit(model.table))
        praise = [icon("sparkles") if flawless else None, judge.praise(say, model)]
        lines.append(h("p", {"id": "praise", "class": "flawless" if flawless else None}, *praise))
    if model.notice is NEW_BEST:
        lines.append(
            h("p", {"id": "best", "class": "new-best"}, icon("trophy"), NEW_BEST.words(say))
        )
    elif model.reading is None:
        lines.append(h("p", {"id": "best"}, standing))
    named = model.bookmark != HISTORY.name or standing == title
    return lines if named else [h("p", {}, title), *lines]


def end_controls(model: Model, look: Look) -> Html:
    """Draw any cards, and the buttons. The loader's dock.js arranges them likewise."""
    say = look.say
    renamed = referee(model).end_labels(say)
    again = NextStep(new_game(), renamed.get("new-game") or say("New game"))
    usual = {
        one.action: NextStep(enter(one), renamed.get(one.action) or one.label(say))
        for one in entrances(model, Place.END)
    }
    steps = list(usual.items())
    steps.insert(len(steps) // 2, ("again", again))
    main = next_step(say, model) or again
    name = next((name for name, one in steps if one.sends.action == main.sends.action), "step")
    buttons = [button(one.sends, {"id": id_}, one.label) for id_, one in steps if id_ != name]
    picture = [icon(main.icon)] if main.icon else []
    primary = button(main.sends, {"id": name, "class": "primary"}, *picture, main.label)
    # One of the usual buttons leads from their middle. Any other has a line of its own, below.
    buttons.insert(len(buttons) if name == "step" else len(buttons) // 2, primary)
    cards = [] if model.table.playing else _cards(model, look)
    return h(
        "div", {"id": "controls"}, *cards, h("div", {"id": "next", "class": "actions"}, *buttons)
    )


def _cards(model: Model, look: Look) -> list[Html | None]:
    others = [one.end_card(model, look) for one in companions(model)]
    return [referee(model).end_card(model, look), *others]
