import subprocess
import sys

START_AND_PLAY = """
import sys
from codebreaker.ui import keys, dragging
from codebreaker.ui.views.screen import screen
from tests.support import Tab
screen(Tab().play("1123").model)
print(*sys.modules)
"""


def test_the_board_loads_neither_the_coach_nor_the_dialogs(request):
    command = [sys.executable, "-c", START_AND_PLAY]
    loaded = subprocess.check_output(command, cwd=request.config.rootpath, text=True).split()
    assert "codebreaker.ui.views.board" in loaded
    lazy = (
        "codebreaker.coach",
        "codebreaker.ui.views.dialogs",
        "codebreaker.saves.backup",
        "gettext",
    )
    assert [name for name in loaded if name.startswith(lazy)] == []
