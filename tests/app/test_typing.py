"""A slip in a message, an effect, a dialog, a job or an idea must not get past mypy."""

import re
import subprocess
import sys

from codebreaker.site.sources import CHECKOUT, PACKAGE

PREAMBLE = """
from codebreaker.app.effects import Feel, Vibrate, doing
from codebreaker.app.messages import show
from codebreaker.app.model import Model
from codebreaker.app.value import Value, replace
from codebreaker.board import drafting
from codebreaker.board.views.parts import button
from codebreaker.board.counting import CountCodes
from codebreaker.features.statistics.feature import Statistics
class Beep(Value): ...
model: Model
"""
SLIPS = [
    "button(drafting.plaec(1), {})",
    "button('place', {})",
    "button(drafting.place('red'), {})",
    "doing(model, Vibrate(Feel.PEGS))",
    "doing(model, Beep())",
    "show('statistics')",
    "replace(Statistics(None), shwon=40)",
    "model._replace(request='count')",
    "CountCodes(model.game)",
]


def test_each_slip_is_a_type_error(tmp_path):
    (tmp_path / "slips.py").write_text(PREAMBLE + "\n".join(SLIPS))
    effects = (PACKAGE / "app/effects.py").read_text("utf-8")
    unhandled = "class Beep(Value): ...\nPageEffect = Beep | "
    (tmp_path / "effects.py").write_text(effects.replace("PageEffect = ", unhandled), "utf-8")
    shadow = ["--shadow-file", "py/codebreaker/app/effects.py", tmp_path / "effects.py"]
    ideas = (PACKAGE / "coach/reasoning/ideas.py").read_text("utf-8")
    untold = '    NEW = _Entry("new", lambda say: "", 4)\n    SUPPOSE = '
    (tmp_path / "ideas.py").write_text(ideas.replace("    SUPPOSE = ", untold), "utf-8")
    shadow += ["--shadow-file", "py/codebreaker/coach/reasoning/ideas.py", tmp_path / "ideas.py"]
    checked = ["py/codebreaker/browser", tmp_path / "slips.py"]
    checked += ["py/codebreaker/coach/reasoning", "py/codebreaker/words/reasons.py"]
    command = [sys.executable, "-m", "mypy", f"--cache-dir={tmp_path}", *shadow, *checked]
    report = subprocess.run(command, cwd=CHECKOUT, capture_output=True, text=True).stdout
    first = PREAMBLE.count("\n") + 1
    missed = [slip for n, slip in enumerate(SLIPS, first) if f"slips.py:{n}: error" not in report]
    assert missed == []
    assert '"assert_never" has incompatible type "Beep"' in report
    assert 'Missing positional argument "grade"' in report
    for module in ("counts", "reasons"):
        assert re.search(rf"{module}\.py:\d+: error: .*assert_never.*Idea\.NEW", report)
