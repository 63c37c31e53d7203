"""The coach's own route: which code to walk to, and the steps that lead there."""

from operator import attrgetter

from codebreaker.coach.choosing.costs import ROW
from codebreaker.coach.choosing.trials import trials_on
from codebreaker.coach.codes import Codes
from codebreaker.coach.codes.bitsets import Pegs
from codebreaker.coach.codes.sampling import listed, spread
from codebreaker.coach.walks.choices import Choice, group_behind, next_choice
from codebreaker.coach.walks.knowledge import Board, Knowledge, copies_of, places_of
from codebreaker.coach.walks.musts import is_finished, musts_after, step_after
from codebreaker.coach.walks.steps import WalkStep
from codebreaker.coach.work import Work

_SAMPLE = 400
_WITNESSES = 120
_CANDIDATES = 120
_CANDIDATES_A_SLICE = 40
_FINALISTS = 6
_EFFORT = 120
"""Steps times rows, over the finalists: this bounds the time, alike on every machine."""
_STEP = ROW // 100
"""A walk may be one step longer if its row saves a hundredth of a row."""


class Router:
    """Finds the steps of one position. Routes to different codes share their first steps."""

    def __init__(self, board: Board, sample: list[Pegs]) -> None:
        self.board = board
        self._sample = sample
        witnesses = [sample[index] for index in spread(len(sample), _WITNESSES)]
        self._witnesses = [(copies_of(code), places_of(code)) for code in witnesses]
        self._stretches: dict[
            tuple[Knowledge, Knowledge], tuple[list[WalkStep], Choice | None]
        ] = {}
        self._targets: dict[Knowledge, Pegs] = {}

    def stretch(self, last: WalkStep) -> Work[tuple[list[WalkStep], Choice | None]]:
        """The musts after a step that some code fits, and the choice after them, if any."""
        key = last.after, last.sure
        if key not in self._stretches:
            steps: list[WalkStep] = []
            while musts := musts_after(last):
                steps += musts
                last = musts[-1]
                yield
            ended = is_finished(last)
            choice = None if ended else next_choice(self.board, last.after, self._witnesses)
            if choice and (group := group_behind(self.board, last.after, choice)):
                steps.append(step_after(last, group))
            self._stretches[key] = steps, choice
            yield
        return self._stretches[key]

    def route(self, last: WalkStep, code: Pegs) -> Work[list[WalkStep]]:
        """The steps after this one, if every try picks what is true of this code."""
        steps: list[WalkStep] = []
        while True:
            musts, choice = yield from self.stretch(last)
            steps += musts
            if not choice:
                return steps
            last = musts[-1] if musts else last
            last = step_after(last, choice.made(self.board, last.after, pick_for(choice, code)))
            steps.append(last)

    def target(self, last: WalkStep, alive: Codes) -> Work[Pegs]:
        """Of the codes that this step allows, one that is good to play and quick to reach."""
        if last.after not in self._targets:
            trials = yield from trials_on(self.board.rules, self._sample)
            costs: list[tuple[int, Pegs]] = []
            # Before the first step every code is alive, and they have just been listed.
            pool = (yield from listed(alive, _CANDIDATES)) if last.reasons else self._sample
            for code in (pool[index] for index in spread(len(pool), _CANDIDATES)):
                costs.append((trials.cost(trials.clues(code)) // len(self._sample), code))
                if len(costs) % _CANDIDATES_A_SLICE == 0:
                    yield
            finalists, effort = [], 0
            for cost, code in sorted(costs)[:_FINALISTS]:
                length = len((yield from self.route(last, code)))
                finalists.append((cost + _STEP * length, code))
                effort += length * (len(self.board.played) + 1)
                if effort > _EFFORT:
                    break
            self._targets[last.after] = min(finalists)[1]
        return self._targets[last.after]


def pick_for(choice: Choice, code: Pegs) -> int:
    """The part of a choice's pool that is true of this code."""
    return choice.pool & (places_of(code) if choice.of_places else copies_of(code))


_latest: list[Router] = []


def router_for(board: Board, codes: Codes) -> Work[Router]:
    """The router of a position. The latest is kept, since each tap asks for it again."""
    position = attrgetter("rules", "turns", "played")
    if not any(position(one.board) == position(board) for one in _latest):
        router = Router(board, (yield from listed(codes, _SAMPLE)))
        yield
        _latest[:] = [router]
    return _latest[0]
