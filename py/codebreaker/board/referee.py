"""The referee of an ordinary game. A mode overrides what it does differently."""

from codebreaker.app.feature import Referee
from codebreaker.app.model import Model
from codebreaker.app.opening import deal_again, play_on_at
from codebreaker.app.registry import BOOKMARKS
from codebreaker.board.playing import play_row, refusal_of_draft, refuse
from codebreaker.board.questions import ask_to_give_up, start_afresh
from codebreaker.rules import Status
from codebreaker.saves.records import Record
from codebreaker.saves.verdicts import is_flawless, kept_credit
from codebreaker.words import Words
from codebreaker.words.game import best_in_words, size_title
from codebreaker.words.verdicts import luck_in_words, what_went_well


class BoardReferee(Referee):
    """Scores rows against a fixed code, by the published rules."""

    def validate(self, model: Model) -> Model:
        """Play the draft, or say why it cannot be played."""
        why_not = refusal_of_draft(model)
        return refuse(model, why_not) if why_not else play_row(model, model.table.draft.row)

    def next_game(self, model: Model) -> Model:
        """Ask before a game is given up, or its notes go. Otherwise go on to the next."""
        if model.table.under_way:
            return ask_to_give_up(model)
        # A day, a puzzle or a link can be come back to, so it waits with its notes.
        if model.record.has_fixed_id:
            return self.game_after(model)
        return start_afresh(model, self.game_after)

    def game_after(self, model: Model) -> Model:
        """Deal again, or lead from a game of another kind back to its level."""
        home = model.record.home
        return deal_again(model) if model.bookmark == home else play_on_at(model, home)

    def game_title(self, say: Words, record: Record) -> str:
        """Name a game after its home or, if that takes boards of any size, by its size."""
        home = BOOKMARKS[record.home]
        by_size = record.home == record.board and not home.rules
        return size_title(say, record.game.rules) if by_size else home.title(say)

    def result(self, say: Words, record: Record) -> str:
        """State how a game ended."""
        game = record.game
        if game.status is Status.WON:
            return say.plural("Cracked in {n} row", "Cracked in {n} rows", len(game.turns))
        return say("You gave up") if game.resigned else say("Out of rows")

    def praise(self, say: Words, model: Model) -> str:
        """Say what went well, once the verdicts are in."""
        if not (credit := kept_credit(model.table)):
            return ""
        return say("Flawless") if is_flawless(model.record, credit) else what_went_well(say, credit)

    def standing(self, say: Words, model: Model) -> str:
        """Give a loss a way on, and luck its due."""
        record = model.record
        credit, won = kept_credit(model.table), record.game.status is Status.WON
        if record.lost_in_play and not record.mode.one_try:
            is_blameless = credit and credit.luck == "unkind" and not credit.to_learn_from
            if not (is_blameless and record.mode.has_luck):
                return say("See what your clues were telling you.")
        elif record.helped and record.mode.has_best:
            return say("Played with help. It counts, but not towards your best or average.")
        if credit and record.mode.has_luck and (luck := luck_in_words(say, credit, won=won)):
            return luck
        if not record.mode.has_best:
            return self.game_title(say, record)
        return best_in_words(say, model.best)

    def link_to_share(self, model: Model) -> str:
        """Lead to the game's level."""
        home = BOOKMARKS[model.record.home]
        return home.address if home.deals else ""
