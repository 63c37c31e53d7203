import json
import shutil
import zipfile

import pytest

from codebreaker.site.node import MODULES
from codebreaker.site.patched import HASHES, check_patched_files
from codebreaker.site.sources import SiteError

LIBRARY = "pyodide/python_stdlib.zip"


@pytest.fixture
def modules(tmp_path, node):
    """A copy of the patched files, which passes the check until a test changes it."""
    for name in [LIBRARY, *json.loads(HASHES.read_bytes())]:
        if (MODULES / name).is_file():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(MODULES / name, tmp_path / name)
    check_patched_files(tmp_path)
    return tmp_path


@pytest.mark.parametrize(
    "name",
    [
        "@pyscript/core/src/plugins.js",
        "@pyscript/core/src/stdlib/pyscript/__init__.py",
        "pyodide/pyodide.mjs",
    ],
)
def test_a_changed_file_is_named(modules, name):
    with (modules / name).open("a") as file:
        file.write("\n")
    with pytest.raises(SiteError, match=f"changed: {name}. Follow docs/upgrading.md"):
        check_patched_files(modules)


def test_changed_and_missing_modules_of_the_library_are_named(modules):
    with zipfile.ZipFile(modules / LIBRARY, "w") as library:
        library.writestr("socket.py", "changed")
    with pytest.raises(SiteError, match=r"zip/socket\.py, .*zip/subprocess\.py \(gone\)"):
        check_patched_files(modules)
