import json
import subprocess
from pathlib import Path

import pytest

from tests.coach.probes import reasoning


@pytest.fixture(scope="module")
def in_pyodide(request):
    script = Path(__file__).with_name("run_in_pyodide.js")
    return json.loads(subprocess.check_output(["node", script], cwd=request.config.rootpath))


def test_the_coach_reasons_alike_in_pyodide(in_pyodide):
    assert in_pyodide["reasoning"] == reasoning()


def test_rating_rows_keeps_no_large_set_alive(in_pyodide):
    """See `set_cost`: with a cache there, this comes to 700 kB."""
    assert in_pyodide["kept"] < 200_000
