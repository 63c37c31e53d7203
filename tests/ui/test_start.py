import subprocess
import sys

START_AND_PLAY = """
import sys
from random import SystemRandom
from types import SimpleNamespace
from codebreaker.ui import address, dragging, keys, model, session
from codebreaker.ui.views.screen import screen
storage = SimpleNamespace(get={}.get, put=lambda *_: True, keys=lambda _: [], everything=dict)
now = model.Moment(0, 0, SystemRandom(), 0)
tab = session.Session(storage, now, model.Device())
for message in (("place", "1"), ("validate", "")):
    tab.send(model.Message(*message), now)
    screen(tab.model)
print(*sys.modules)
"""


def test_the_board_loads_neither_the_coach_nor_the_dialogs(request):
    command = [sys.executable, "-c", START_AND_PLAY]
    loaded = subprocess.check_output(command, cwd=request.config.rootpath, text=True).split()
    assert "codebreaker.ui.views.board" in loaded
    lazy = (
        "codebreaker.coach",
        "codebreaker.modes",
        "codebreaker.ui.views.dialogs",
        "codebreaker.saves.backup",
        "gettext",
    )
    assert [name for name in loaded if name.startswith(lazy)] == []
