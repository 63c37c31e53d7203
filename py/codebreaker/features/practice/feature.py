"""The referee of a position, and the taking of slips from a game that has been judged."""

from collections.abc import Mapping

from codebreaker.app.effects import UseStore, doing
from codebreaker.app.feature import Feature, NextStep
from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.app.model import Companion, Model
from codebreaker.board.notices import INCOMPLETE_CODE
from codebreaker.board.playing import new_game, play_row, refuse
from codebreaker.board.referee import BoardReferee
from codebreaker.board.tallying import Misfit
from codebreaker.features.practice import BOOKMARK, ENTRANCE, PRACTICE, schedule
from codebreaker.features.practice.opening import MISSED, PLAYED_ON, SLIP, next_position, practise
from codebreaker.features.practice.schedule import Slip
from codebreaker.features.tallies import with_tallies
from codebreaker.rules.game import replayed
from codebreaker.rules.verdicts import fits
from codebreaker.saves.records import Record
from codebreaker.saves.verdicts import kept_credit
from codebreaker.words import Words
from codebreaker.words.formats import day_in_words


class TakingSlips(Companion):
    """Makes a judged game's rows due."""

    def settled(self, model: Model) -> Model:
        """Take them."""
        record, credit = model.record, kept_credit(model.table)
        day = model.now.day_of(record.ended or 0)
        return model.with_progress(schedule.taken(record.id, credit, day)) if credit else model


def _slip_of(model: Model) -> Slip | None:
    name = model.table.memo(SLIP)
    return Slip.named(name) if name else None


def _after_a_try(model: Model, *, right: bool) -> Model:
    """Move the schedule on, if this was the position's first try."""
    if model.table.memo(MISSED):
        return model
    if slip := _slip_of(model):
        counters = schedule.after_slip(model.progress, slip, model.now.today, right=right)
    else:
        counters = schedule.after_fresh(model.progress, right=right)
    table = model.table if right else model.table.with_memo(MISSED, "yes")
    return model.with_table(table).with_progress(counters)


class PracticeReferee(BoardReferee):
    """Takes any row that fits, and has a wrong one mended."""

    def validate(self, model: Model) -> Model:
        """Make a row that fits the code. Otherwise turn the tallies on."""
        rules, turns, row = model.game.rules, model.game.turns, model.table.draft.row
        if not all(row):
            return refuse(model, INCOMPLETE_CODE)
        if not fits(rules, turns, row):
            model = with_tallies(_after_a_try(model, right=False), on=True)
            why = Misfit(rules, turns, row).refusal()
            return refuse(model, why._replace(warning=False, overlay=None))
        model = _after_a_try(model, right=not model.record.helped)
        won = play_row(model, row, replayed(rules, row, turns))
        memos = tuple([memo for memo in model.table.memos if memo[0] in (SLIP, MISSED)])
        return won.with_table(won.table._replace(memos=memos))

    def game_after(self, model: Model) -> Model:
        """Go to the next position. To skip one is to miss it."""
        if model.table.playing:
            model = _after_a_try(model, right=False)
        return doing(model, UseStore(next_position))

    def game_title(self, say: Words, record: Record) -> str:
        """Call it practice."""
        return BOOKMARK.title(say)

    def result(self, say: Words, record: Record) -> str:
        """Say that the row fits."""
        return say("It fits")

    def standing(self, say: Words, model: Model) -> str:
        """Say how it was done, and what follows from that."""
        if not model.table.memo(MISSED):
            how = say("Right at the first try.")
        else:
            how = say("Found with help.") if model.record.helped else say("Well mended.")
        if not (slip := _slip_of(model)):
            return f"{how} {schedule.stage_in_words(say, model.progress)}"
        if days := schedule.days_until(model.progress, slip, model.now.today):
            back = say.plural("It comes back in {n} day.", "It comes back in {n} days.", days)
            return f"{how} {back}"
        learnt = days is None and slip.counter in model.progress
        return f"{how} {say('This one is learnt.')}" if learnt else how

    def next_step(self, say: Words, model: Model) -> NextStep:
        """Lead to the next position, and say if it is no longer one of the player's own."""
        if count := len(schedule.waiting(model.progress, model.now.today)):
            return NextStep(new_game(), say("Next position ({n} waiting)", n=count))
        return NextStep(new_game(), say("A fresh position"))

    def board_attributes(self, model: Model) -> Mapping[str, str]:
        """Say where the position came from."""
        return {"data-practice": "slip" if _slip_of(model) else "fresh"}

    def lines(self, model: Model, look: Look) -> list[Html]:
        """Say where the position came from, and what to do."""
        say, day = look.say, model.table.memo(PLAYED_ON)
        if not model.table.playing:
            return []
        if day.isdecimal() and len(day) < 7:
            source = say("Your game of {date}, in disguise", date=day_in_words(say, int(day)))
        else:
            source = schedule.stage_in_words(say, model.progress)
        task = h("b", {}, say("Play any row that fits."))
        return [h("div", {"id": "practice", "class": "card"}, h("small", {}, source), task)]


FEATURE = Feature(
    {ENTRANCE: practise("")}, {PRACTICE: PracticeReferee()}, {"practice": practise}, TakingSlips()
)
