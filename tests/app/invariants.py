"""What must hold after every input, whatever came before it."""

import re
from collections import Counter

from hypothesis.stateful import RuleBasedStateMachine, invariant

from codebreaker.app.address import fragment_of
from codebreaker.app.model import StoreJob
from codebreaker.app.registry import referee
from codebreaker.board.views.screen import screen
from codebreaker.features.helper.feature import Advise
from codebreaker.features.practice import PRACTICE
from codebreaker.rules import Game
from codebreaker.saves.modes import Codemaker
from codebreaker.saves.notebook import most_copies
from codebreaker.saves.store import FINISHED, OPEN
from codebreaker.work import finish
from tests.controls import elements, view_of
from tests.support import Tab, store_on

# The inputs with which a player changes their own notes.
NOTING = (
    *("note-colour", "note-peg", "mark", "set-note", "clear-notes", "undo", "undo-note"),
    *("rub-out", "confirmed", "hint", "answer", "typed", "show-me", "next-step"),
    *("choose-colour", "choose-peg"),
)


def true_clue(code, row):
    exact = sum(hidden == played for hidden, played in zip(code, row, strict=True))
    return exact, (Counter(code) & Counter(row)).total() - exact


def notes_in(table):
    cap = most_copies(table.record.game.rules)
    return {
        (colour, cell, note)
        for colour, (slots, least, most) in enumerate(table.notebook)
        for cell, note in [*enumerate(slots), ("copies", (least, most))]
        if note not in (".", (0, cap))
    }


def check_rules(game):
    rules, rows = game.rules, [turn.row for turn in game.turns]
    assert len(game.code) == rules.pegs
    assert set(game.code) <= set(range(1, rules.colours + 1))
    assert max(Counter(game.code).values()) <= rules.max_copies
    assert [turn.clue for turn in game.turns] == [true_clue(game.code, row) for row in rows]
    assert all(map(any, rows))
    assert game.code not in rows[:-1]
    assert len(rows) < rules.rows or (len(rows) == rules.rows and all(rows[-1]))
    over = game.resigned or len(rows) == rules.rows
    assert game.status == ("won" if game.code in rows else "lost" if over else "playing")


class Invariants(RuleBasedStateMachine):
    """Checks `self.tab`, and what has become of `self.games` since the last check."""

    @invariant()
    def check_slowly(self):
        self.check_answers()
        self.check_address()
        self.check_helper()

    @invariant()
    def check(self, action="", played=None):
        self.check_screen()
        self.check_controls()
        self.check_tables()
        self.check_saves()
        self.check_losses(action, played)

    def check_screen(self):
        model, markup = self.tab.model, self.tab.shown()
        ids = re.findall(r' id="([^"]*)"', markup)
        assert len(ids) == len(set(ids))
        assert not (model.table.playing and "data-secret" in markup)
        assert not (model.record.hides_code and "data-secret" in markup)
        assert not (model.table.playing and re.search("<button[^>]*data-earned", markup))

    def check_tables(self):
        for table in (self.tab.model.table, *self.games.values()):
            game, (row, selected) = table.record.game, table.draft
            if isinstance(game, Game):
                check_rules(game)
            if table.record.mode.rows_must_fit:
                for index, turn in enumerate(game.turns):
                    assert all(true_clue(turn.row, row) == clue for row, clue in game.turns[:index])
            assert len(row) == game.rules.pegs
            assert selected in range(len(row))
            assert set(row) <= {None, *range(1, game.rules.colours + 1)}

    def check_controls(self):
        """Controls that the page cannot tell apart must send the same message."""
        view = view_of(self.tab.model)
        for element in elements(view):
            for key, message in element.controls.items():
                assert message == view.controls[key]

    def check_answers(self):
        """Nothing that was read from the store outlives a change to it."""
        for job, answer in self.tab.model.answers.items():
            if isinstance(job, StoreJob):
                assert answer == finish(job.work(self.tab.session.store))

    def check_address(self):
        """The address that the page shows leads back to the game on screen."""
        model = self.tab.model
        again = Tab(self.tab.storage.items, at=self.tab.at).follow(fragment_of(model)).model
        shared = (
            model.bookmark in ("daily", "practice")
            or self.tab.session.store.id_at(model.bookmark) != model.record.id
        )
        assert again.record.id == model.record.id or shared

    def check_helper(self):
        """It never shows a win beside a conflict."""
        model = self.tab.model
        advice = model.answer(Advise(model.game.rules, model.game.turns))
        if advice and advice.conflict:
            assert referee(model).revealed(model) is None
            assert "Cracked" not in screen(model).markup

    def check_saves(self):
        model, store = self.tab.model, store_on(self.tab.storage)
        stored = store.table(model.record.id)
        # A practice position that the player has left stays on screen until the next is dealt.
        is_left = stored is None and model.record.mode is PRACTICE
        assert stored == model.table or model.table.untouched or is_left
        assert store.settings()._replace(table="") == model.settings._replace(table="")
        assert model.storage_news is None
        assert not set(store.ids(OPEN)) & set(store.ids(FINISHED))

    def check_losses(self, action, played):
        """Only its own last row or Give up ends a game, and only the player's hand drops a note."""
        before, self.games = self.games, self.tab.kept()
        for identity, old in before.items():
            done = action if identity == played or action == "import" else ""
            new = self.games.get(identity)
            if new is None and old.record.mode.name == "practice":
                assert done or not old.begun
                continue
            if new is None:
                # It had no row, and the player emptied it or began anew; or it was the helper's.
                assert done not in ("", "import")
                assert not old.record.is_result
                assert done == "discard" or not (old.under_way and old.record.mode.has_code)
                assert done in ("discard", "enter-clue", *NOTING) or not old.notebook
                continue
            if not (done or new.record.mode.kept):
                assert new.record == old.record
            assert done or new.draft == old.draft
            assert new.record.helped >= old.record.helped
            assert set(new.record.rivals) >= set(old.record.rivals)
            assert done in NOTING or notes_in(new) >= notes_in(old)
            if old.record.mode.has_code and old.record.mode.kept:
                self.check_rows(old, new, done)
        self.check_best()

    def check_rows(self, old, new, action):
        was, now = old.record.game, new.record.game
        if action == "import" and (now.status == "won" or new.record.mode != old.record.mode):
            return
        assert now.turns[: len(was.turns)] == was.turns
        assert now.code == was.code or old.record.mode.codemaker is Codemaker.ADVERSARY
        if now.status != was.status:
            assert was.status == "playing"
            one_more_row = action in ("validate", "import") and len(now.turns) > len(was.turns)
            assert one_more_row or action == "give-up"

    def check_best(self):
        model = self.tab.model
        kind = model.record.mode, model.game.rules, False, "won"
        records = [table.record for table in self.games.values()]
        wins = [
            len(one.game.turns)
            for one in records
            if (one.mode, one.game.rules, one.helped, one.game.status) == kind
        ]
        if model.record.mode.has_best:
            assert model.best == min(wins, default=None)
