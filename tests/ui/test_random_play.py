"""Any mix of taps, keys, drags, links, reloads, tabs and imports keeps the rules and the saves."""

import os
import random
import re
from collections import Counter

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from codebreaker.coach.work import finish
from codebreaker.modes.challenges import write_challenge
from codebreaker.rules import LEVELS, Game, format_row, parse_row
from codebreaker.saves.modes import TABLES
from codebreaker.ui.address import message_in
from codebreaker.ui.dragging import Grip, drop
from codebreaker.ui.jobs import wanted_job
from codebreaker.ui.keys import Cell, Key, respond
from tests.controls import Controls, press_any
from tests.support import Tab

KEYS = [*"1234567890uchn?", "Enter", "Backspace", "Delete", "ArrowLeft", "ArrowRight", "ArrowUp"]
CHALLENGES = [Game(LEVELS["easy"], parse_row("4321")), Game(LEVELS["hard"], parse_row("99123"))]
LINKS = [
    *[f"#level={name}" for name in TABLES],
    *[
        "#daily",
        "#helper",
        "#puzzle",
        "#puzzle=7",
        "#puzzle=4242",
        "#challenge",
        "#challenge=1-",
    ],
    *[f"#challenge={write_challenge(game, 1)}" for game in CHALLENGES],
]
chances = st.integers(0, 2**16).map(random.Random)


def true_clue(code, row):
    exact = sum(hidden == played for hidden, played in zip(code, row, strict=True))
    return exact, (Counter(code) & Counter(row)).total() - exact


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


class Playing(RuleBasedStateMachine):
    """Two tabs on one device, and a second device that they exchange files with."""

    @initialize(seed=st.integers(0, 2**16))
    def arrive(self, seed):
        self.tab = Tab(seed=seed)
        self.other_tab = Tab(self.tab.storage, seed=-seed - 1.5)
        self.elsewhere = Tab(seed=seed + 0.5).do("daily").play("12345").do("table easy").win()
        self.files = [self.elsewhere.do("new-game").play("1122").export()]
        self.forget()

    def forget(self):
        self.results, self.begun = {}, {}

    def send(self, action, value="", after=1000):
        self.tab.send(action, value, after)
        if action == "erase":
            self.forget()
        if action == "export":
            self.files.append(self.tab.export())
        self.check()

    def on_the_board(self):
        if self.tab.model.dialog:
            self.send("close")
        return self.tab.model

    def finish_jobs(self):
        while job := wanted_job(self.tab.model):
            finish(self.tab.session.work(job, self.tab.moment()))
            self.check()

    @rule(chance=chances, patient=st.booleans())
    def tap(self, chance, patient):
        for _ in range(chance.randint(1, 12)):
            self.send(*press_any(self.tab, chance), after=chance.choice([50, 1000, 1000]))
            if patient:
                self.finish_jobs()

    @rule(chance=chances)
    def choose_a_way_to_play(self, chance):
        self.on_the_board()
        self.send("open", "levels")
        while self.tab.model.dialog:
            self.send(*press_any(self.tab, chance))
        self.finish_jobs()

    @rule(keys=st.lists(st.sampled_from(KEYS), min_size=1, max_size=8), chance=chances)
    def type_keys(self, keys, chance):
        for key in keys:
            model = self.on_the_board()
            row = chance.randint(0, len(model.game.turns))
            response = respond(model, Key(key), Cell(row, 1) if row else None)
            if response and response.message:
                self.send(*response.message)

    @rule(chance=chances)
    def drag(self, chance):
        rules = self.on_the_board().game.rules
        source, target = (chance.randint(0, rules.pegs) or None for _ in range(2))
        grip = Grip(chance.randint(1, rules.colours), source, 0, 0, 0, False)
        if message := drop(grip, target, on_row=False):
            self.send(*message)

    @rule(chance=chances, rows=st.sampled_from([1, 1, 2, 20]), winning=st.booleans())
    def play_rows(self, chance, rows, winning):
        game = self.on_the_board().game
        for _ in range(min(rows, game.rows_left)):
            if not self.tab.model.dialog:
                self.tab.play(format_row(game.rules.draw_code(chance)))
        if winning and isinstance(game, Game):
            self.tab.win()

    @rule(link=st.sampled_from(LINKS))
    def follow_a_link(self, link):
        self.send(*message_in(link))
        self.finish_jobs()

    @rule(wide=st.sampled_from(["wide", ""]), hours=st.sampled_from([0, 0, 9, 24]))
    def come_back(self, wide, hours):
        self.tab.at += hours * 3_600_000
        self.send("resize", wide)

    @rule()
    def reload(self):
        self.tab = self.tab.reloaded()

    @rule()
    def switch_tabs(self):
        self.other_tab.at = self.tab.at
        self.tab, self.other_tab = self.other_tab, self.tab
        self.tab.session.refresh(self.tab.moment())

    @rule(chance=chances, whole=st.booleans())
    def import_a_file(self, chance, whole):
        self.on_the_board()
        self.send("open", "data")
        data, before = chance.choice(self.files), dict(self.tab.storage.items)
        note = self.tab.import_file(data if whole else data[: chance.randrange(len(data) - 2)])
        assert note.kind.startswith("imported" if whole else "file-")
        assert whole or self.tab.storage.items == before

    @rule()
    def move_to_a_new_device(self):
        fresh = Tab(at=self.tab.at, seed=0.25)
        assert fresh.import_file(self.tab.export()).kind == "imported"
        assert fresh.finished() == self.tab.finished()
        for name, table in self.tab.model.tables.items():
            moved = fresh.model.tables[name]
            assert moved._replace(best=None) == table._replace(best=None)

    @invariant()
    def check(self):
        self.check_screen()
        self.check_tables()
        self.check_saves()

    def check_screen(self):
        model, markup = self.tab.model, self.tab.shown()
        ids = Controls(markup).ids
        assert len(ids) == len(set(ids))
        assert not (model.table.playing and "data-secret" in markup)
        assert not (model.table.playing and re.search("<button[^>]*data-earned", markup))

    def check_tables(self):
        for table in self.tab.model.tables.values():
            game, (row, selected) = table.record.game, table.draft
            if isinstance(game, Game):
                check_rules(game)
            assert len(row) == game.rules.pegs
            assert selected in range(len(row))
            assert set(row) <= {None, *range(1, game.rules.colours + 1)}

    def check_saves(self):
        model, finished = self.tab.model, {one.id: one for one in self.tab.finished()}
        loaded = Tab(self.tab.storage.items, at=self.tab.at).model
        assert (loaded.tables, loaded.notice) == (model.tables, None)
        assert loaded.settings._replace(table="") == model.settings._replace(table="")
        # A result never changes or goes.
        assert self.results.items() <= finished.items()
        self.results = finished
        # A game that was begun keeps its code and its rows, on a table or as a result.
        kept = {**{table.record.id: table.record for table in model.tables.values()}, **finished}
        for identity, game in self.begun.items():
            now = kept[identity].game
            assert (now.code, now.turns[: len(game.turns)]) == (game.code, game.turns)
        self.begun = {
            table.record.id: table.record.game
            for table in model.tables.values()
            if table.under_way and table.record.mode not in ("helper", "replay")
        }
        for name, rules in LEVELS.items():
            wins = [
                len(one.game.turns)
                for one in finished.values()
                if (one.mode, one.helped, one.game.rules, one.game.status)
                == ("level", False, rules, "won")
            ]
            assert name not in model.tables or model.tables[name].best == min(wins, default=None)


TestPlaying = Playing.TestCase
TestPlaying.settings = settings(
    max_examples=int(os.environ.get("RANDOM_GAMES", "20")),
    stateful_step_count=40,
    suppress_health_check=list(HealthCheck),
    # Shrinking a run this long takes minutes, and a failure already lists its steps.
    phases=[Phase.generate],
)
