"""Any mix of taps, keys, drags, links, reloads, tabs and imports keeps the rules and the saves."""

import os
import random
from html import unescape

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import initialize, rule

from codebreaker.app.address import message_in
from codebreaker.app.days import ReadDays, daily_streak
from codebreaker.app.jobs import wanted_job
from codebreaker.app.messages import resize
from codebreaker.app.registry import BOOKMARKS, enter
from codebreaker.board.keys import Cell, Key, respond
from codebreaker.board.questions import Question
from codebreaker.features.daily import DAILY
from codebreaker.features.devious.feature import Dodge
from codebreaker.features.how_to_play import RULES
from codebreaker.rules import LEVELS, Game, format_row, parse_row
from codebreaker.rules.daily import DAY_ZERO, day_id, game_of_day
from codebreaker.saves.challenge_links import Rival, write_challenge, write_contest
from codebreaker.words.advice import probe_in_words
from codebreaker.work import finish
from tests.app.invariants import Invariants, true_clue
from tests.controls import press_any
from tests.support import DATE, Tab

KEYS = [*"1234567890uchng?", "Enter", "Backspace", "Delete", "ArrowLeft", "ArrowRight", "ArrowUp"]
CHALLENGES = [Game(LEVELS["easy"], parse_row("4321")), Game(LEVELS["hard"], parse_row("99123"))]
TODAY = DATE // 86400 - DAY_ZERO


def contest(name, game, origin):
    return "#challenge=" + write_contest(Rival(name, game.play(game.code), False, origin))


LINKS = [
    "#practice",
    *[f"#daily={TODAY + days}" for days in (-5, -1, 0, 1, 2)],
    *[contest(name, game_of_day(n), day_id(n)) for name in "AB" for n in (TODAY, TODAY + 1)],
    *[contest(name, CHALLENGES[0], "0123abcd") for name in "AB"],
    *[f"#level={name}" for name in BOOKMARKS],
    *[
        "#daily",
        "#devious=easy",
        "#strict=easy",
        "#helper",
        "#puzzle",
        "#puzzles",
        "#puzzle=7",
        "#puzzle=4242",
        "#master=1",
        "#challenge",
        "#challenge=1-",
    ],
    *[f"#challenge={write_challenge(game, 1)}" for game in CHALLENGES],
]
chances = st.integers(0, 2**16).map(random.Random)


def run_up_to(day, won):
    return run_up_to(day - 1, won) + 1 if day in won else 0


class Playing(Invariants):
    """Two tabs on one device, and a second device that they exchange files with."""

    @initialize(seed=st.integers(0, 2**16))
    def arrive(self, seed):
        self.tab = Tab(seed=seed)
        self.other_tab = Tab(self.tab.storage, seed=-seed - 1.5)
        self.elsewhere = Tab(seed=seed + 0.5).do("daily").play("12345").do("table easy").win()
        self.files = [self.elsewhere.do("new-game").play("1122").export()]
        self.forget()

    def forget(self):
        self.games = {}

    def send(self, message, after=1000):
        before = self.tab.model
        self.tab.send(message, after)
        if message.action in ("erase", "make-room"):
            self.forget()
        if message.action in ("give-up", "discard"):
            assert isinstance(before.dialog, Question)
        self.check(message.action, before.record.id)

    def press(self, action, value=""):
        played = self.tab.model.record.id
        self.tab.press(action, value)
        self.check(action, played)

    def on_the_board(self):
        if self.tab.model.dialog:
            self.press("close")
        return self.tab.model

    def finish_jobs(self):
        while job := wanted_job(self.tab.model):
            played = self.tab.model.record.id
            finish(self.tab.session.work(job, self.tab.moment))
            self.check("validate" if isinstance(job, Dodge) else "", played)

    @rule(chance=chances, patient=st.booleans())
    def tap(self, chance, patient):
        for _ in range(chance.randint(1, 12)):
            self.send(press_any(self.tab, chance), after=chance.choice([50, 1000, 1000]))
            if patient:
                self.finish_jobs()

    @rule(chance=chances)
    def choose_a_way_to_play(self, chance):
        self.on_the_board()
        self.press("open", "levels")
        while self.tab.model.dialog:
            self.send(press_any(self.tab, chance))
        self.finish_jobs()

    @rule(keys=st.lists(st.sampled_from(KEYS), min_size=1, max_size=8), chance=chances)
    def type_keys(self, keys, chance):
        for key in keys:
            model = self.on_the_board()
            row = chance.randint(0, len(model.game.turns))
            response = respond(model, Key(key), Cell(row, 1) if row else None)
            if response and response.message:
                self.send(response.message)

    @rule(chance=chances)
    def drag(self, chance):
        rules = self.on_the_board().game.rules
        source, target = (chance.randint(0, rules.pegs) or None for _ in range(2))
        self.tab.drag(chance.randint(1, rules.colours), source, target)
        self.check("drag", self.tab.model.record.id)

    @rule(chance=chances, rows=st.sampled_from([1, 1, 2, 20]), winning=st.booleans())
    def play_rows(self, chance, rows, winning):
        game = self.on_the_board().game
        for _ in range(rows):
            if not self.tab.model.dialog and self.tab.model.table.playing:
                self.play(game.rules.draw_code(chance))
        if winning and isinstance(game, Game) and self.tab.model.table.playing:
            self.play(self.tab.model.game.code)

    def play(self, row):
        played = self.tab.model.record.id
        self.tab.play(format_row(row))
        self.check("validate", played)

    @rule(link=st.sampled_from(LINKS), impatient=st.booleans())
    def follow_a_link(self, link, impatient):
        """A link leads to its game or a message, whatever is opened meanwhile."""
        self.send(message_in(link))
        asked = self.tab.model.request
        if impatient and asked:
            self.send(enter(RULES))
        self.finish_jobs()
        model = self.tab.model
        if asked and link.startswith("#puzzle"):
            assert model.record.mode.one_try

    @rule()
    def share_the_result(self):
        """A link to a fixed code leads to that code, on any later day."""
        model = self.on_the_board()
        if model.record.ended and model.record.has_fixed_id:
            link = self.tab.shared().splitlines()[-1]
            assert Tab(at=self.tab.at).follow(link).model.game.code == model.game.code

    @rule(chance=chances)
    def set_a_challenge_and_go_back(self, chance):
        before = self.on_the_board()
        # An import may have moved the bookmark of a game that was only looked at.
        marked = self.tab.session.store.id_at(before.bookmark) == before.record.id
        self.press("compose", chance.choice([*LEVELS]))
        self.press("new-game")
        assert before.bookmark == "compose" or not marked or self.tab.model.record == before.record

    def start_the_helper(self, board):
        self.on_the_board()
        self.press("helper", board)
        self.finish_jobs()

    def give_the_clue(self, index, code):
        """Fill in the helper's open form truthfully."""
        exact, misplaced = true_clue(code, self.tab.model.dialog.turn.row)
        self.tab.ask(f"field exact={exact}, field misplaced={misplaced}, enter-clue {index}")
        self.check("enter-clue", self.tab.model.record.id)

    @rule(chance=chances, count=st.sampled_from([1, 3, 9, 10]))
    def copy_a_real_board(self, chance, count):
        """The helper takes every row of a board, and keeps their order through corrections."""
        self.start_the_helper("easy")
        code = LEVELS["easy"].draw_code(chance)
        # No code of Easy has a colour twice, so none of these ends the game.
        rows = [(colour, colour, *code[2:]) for colour in chance.choices(range(1, 7), k=count)]
        rows[-1] = (None, *rows[-1][1:])
        for index, row in enumerate(rows):
            self.play(row)
            self.give_the_clue(index, code)
        assert [turn.row for turn in self.tab.model.game.turns] == rows

        index, colour = chance.randrange(count), chance.randint(1, 6)
        self.tab.ask(f"clue {index + 1}, field slot=4, field colour={colour}")
        self.give_the_clue(index, code)
        rows[index] = (*rows[index][:3], colour)
        assert [turn.row for turn in self.tab.model.game.turns] == rows

        index = chance.randrange(count)
        self.tab.ask(f"clue {index + 1}, take-back {index}")
        self.check("take-back", self.tab.model.record.id)
        del rows[index]
        assert self.tab.model.game.turns == tuple((row, true_clue(code, row)) for row in rows)

    @rule(chance=chances)
    def score_the_coach(self, chance):
        """The helper finds a code, and owns up to exactly those rows that cannot be it."""
        self.start_the_helper("classic")
        code = self.tab.model.game.rules.draw_code(chance)
        while self.tab.model.table.playing:
            turns = self.tab.model.game.turns
            owned_up = probe_in_words(self.tab.model.look.say) in unescape(self.tab.shown())
            self.press("score-suggestion")
            advised = self.tab.model.dialog.turn.row
            assert owned_up == any(true_clue(advised, row) != clue for row, clue in turns)
            self.give_the_clue(len(turns), code)
        assert self.tab.model.record.revealed == code

    @rule(days_ago=st.sets(st.integers(0, 3), min_size=1))
    def import_days_won_elsewhere(self, days_ago):
        """They count towards the streak, unless this device has already played them on the day."""
        other = Tab(seed=0.75)
        for ago in sorted(days_ago, reverse=True):
            other.at = self.tab.at - ago * 86_400_000
            other.ask("#daily").win()
        self.on_the_board()
        ours = {one.number: one.game.status for one in self.tab.finished() if one.mode is DAILY}
        self.files.append(other.export())
        assert self.tab.import_file(self.files[-1]).startswith("Imported")
        self.check("import")

        outcomes = {one.number: "won" for one in other.finished()} | ours
        won = {number for number, status in outcomes.items() if status == "won"}
        days = finish(ReadDays().work(self.tab.session.store))
        streak = daily_streak(ReadDays().answered(self.tab.model, days))
        assert streak.best == max(run_up_to(number, won) for number in outcomes)
        today = self.tab.model.now.today - DAY_ZERO
        if (latest := {today - 1, today} & outcomes.keys()) and today + 1 not in outcomes:
            assert streak.current == run_up_to(max(latest), won)

    @rule(wide=st.booleans(), hours=st.sampled_from([0, 0, 9, 24, -24]))
    def come_back(self, wide, hours):
        self.tab.at += hours * 3_600_000
        self.send(resize(wide))

    @rule()
    def reload(self):
        """A start never shows an earlier day's code that was only looked at."""
        self.tab = self.tab.reloaded()
        model = self.tab.model
        if model.record.mode.dated and model.table.untouched:
            assert model.record.number >= model.now.today - DAY_ZERO

    @rule()
    def switch_tabs(self):
        self.other_tab.at = self.tab.at
        self.tab, self.other_tab = self.other_tab, self.tab
        self.tab.session.refresh(self.tab.moment())

    @rule(chance=chances, whole=st.booleans())
    def import_a_file(self, chance, whole):
        self.on_the_board()
        self.finish_jobs()
        data, before = chance.choice(self.files), dict(self.tab.storage.items)
        news = self.tab.import_file(data if whole else data[: chance.randrange(len(data) - 2)])
        assert news.startswith("Imported" if whole else "This file")
        assert whole or self.tab.storage.items == before
        self.check("import")

    @rule()
    def export_a_file(self):
        self.files.append(self.tab.export())

    @rule()
    def move_to_a_new_device(self):
        self.tab.wait()
        fresh = Tab(at=self.tab.at, seed=0.25)
        assert fresh.import_file(self.tab.export()).startswith("Imported")
        assert fresh.finished() == self.tab.finished()
        moved = fresh.kept()
        for identity, table in self.tab.kept().items():
            # A hint that was left before its answer came may now have it, and add to its memos.
            assert moved[identity]._replace(memos=()) == table._replace(memos=())


TestPlaying = Playing.TestCase
TestPlaying.settings = settings(
    max_examples=int(os.environ.get("RANDOM_GAMES", "20")),
    stateful_step_count=40,
    suppress_health_check=list(HealthCheck),
    # Shrinking a run this long takes minutes, and a failure already lists its steps.
    phases=[Phase.generate],
)
