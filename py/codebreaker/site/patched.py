"""Stops the build when a file that it replaces or reaches into has changed.

Run this module to accept the files as they are now: see docs/upgrading.md.
"""

import hashlib
import json
import zipfile
from collections.abc import Mapping
from pathlib import Path

from codebreaker.site.node import MODULES, install_packages
from codebreaker.site.sources import CHECKOUT, SiteError
from codebreaker.site.stand_ins import REPLACED

# Paths are under node_modules, and may go on into the standard library's archive.
HASHES = CHECKOUT / "web" / "runtime" / "patched.json"
_LIBRARY = "pyodide/python_stdlib.zip"


def check_patched_files(modules: Path = MODULES) -> None:
    """Raise a SiteError that names each file that is not the one for which we wrote a patch."""
    recorded = _recorded()
    found = _hashes_now(recorded, modules)
    if changed := [name for name in found if not found[name] or found[name] != recorded.get(name)]:
        listed = ", ".join(name if found[name] else f"{name} (gone)" for name in changed)
        raise SiteError(
            f"the build patches files of the runtime that have changed: {listed}. "
            "Follow docs/upgrading.md"
        )


def _recorded() -> dict[str, str]:
    return dict(json.loads(HASHES.read_bytes()))


def _hashes_now(recorded: Mapping[str, str], modules: Path) -> dict[str, str | None]:
    names = sorted({*recorded, *(f"{_LIBRARY}/{name}" for name in REPLACED)})
    with zipfile.ZipFile(modules / _LIBRARY) as library:
        return {name: _hash_of(name, modules, library) for name in names}


def _hash_of(name: str, modules: Path, library: zipfile.ZipFile) -> str | None:
    member = name.removeprefix(f"{_LIBRARY}/")
    try:
        body = (modules / name).read_bytes() if member == name else library.read(member)
    except (FileNotFoundError, KeyError):
        return None
    return hashlib.sha256(body).hexdigest()


if __name__ == "__main__":
    install_packages()
    text = json.dumps(_hashes_now(_recorded(), MODULES), indent=2)
    HASHES.write_text(f"{text}\n", encoding="utf-8", newline="\n")
