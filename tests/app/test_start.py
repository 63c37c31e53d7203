import subprocess
import sys

START_AND_PLAY = """
import sys
from random import SystemRandom
from types import SimpleNamespace
from codebreaker.app import address, model, session
from codebreaker.board import drafting, dragging, keys, playing, rescue
from codebreaker.board.views.screen import screen
storage = SimpleNamespace(get={}.get, put=lambda *_: True, keys=lambda _: [])
storage.remove = lambda _: None
now = model.Moment(0, 0, SystemRandom())
tab = session.Session(storage, now, model.Device())
for message in (drafting.place(1), playing.validate()):
    tab.send(message, now)
    screen(tab.model)
print(*sys.modules)
"""


def test_a_start_imports_only_the_specs_and_what_a_level_needs(request):
    command = [sys.executable, "-c", START_AND_PLAY]
    loaded = subprocess.check_output(command, cwd=request.config.rootpath, text=True).split()
    inside_features = {name for name in loaded if name.count(".") > 2 and ".features." in name}
    # The course's spec takes its titles from the lessons, which are plain data.
    inside_features -= {name for name in loaded if ".features.learn.lesson" in name}
    needed = ("levels.feature", "tips.feature", "practice.schedule")
    assert inside_features == {f"codebreaker.features.{one}" for one in needed}
    lazy = ("codebreaker.coach", "codebreaker.saves.backup", "gettext")
    assert [name for name in loaded if name.startswith(lazy)] == []
