import subprocess
from pathlib import Path

import pytest


def test_the_rules_pass_inside_pyodide(request, node):
    script, packages = (
        Path(__file__).with_name("run_in_pyodide.js"),
        Path(pytest.__file__).parents[1],
    )
    done = subprocess.run(
        [node, script, packages], cwd=request.config.rootpath, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert "running on emscripten" in done.stdout
