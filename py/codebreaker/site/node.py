"""Runs the build's Node steps, and keeps their results until their inputs change."""

import hashlib
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from codebreaker.site.sources import CHECKOUT, Site, SiteError, read_folder

MODULES = CHECKOUT / "node_modules"
_LOCK = CHECKOUT / "package-lock.json"
_CACHE = CHECKOUT / ".cache" / "build"
_KEPT_PER_STEP = 4


def install_packages() -> None:
    """Install the pinned npm packages, unless they are there."""
    stamp = MODULES / ".codebreaker-lock"
    if not stamp.is_file() or stamp.read_bytes() != _LOCK.read_bytes():
        print("Installing the browser runtime from npm…", file=sys.stderr)
        stamp.unlink(missing_ok=True)
        _run("npm", "ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund")
        stamp.write_bytes(_LOCK.read_bytes())


def run_step(name: str, script: str, inputs: Iterable[Path], *arguments: str) -> Site:
    """Return the files that a script of web/tools writes into the folder that it is given."""
    tool = CHECKOUT / "web" / "tools" / script
    digest = hashlib.sha256(repr(arguments).encode())
    for path in sorted({tool, _LOCK, *inputs}):
        digest.update(path.relative_to(CHECKOUT).as_posix().encode() + path.read_bytes())
    result = _CACHE / f"{name}-{digest.hexdigest()[:16]}"
    if not result.is_dir():
        _CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=_CACHE) as scratch:
            output = Path(scratch, "output")
            output.mkdir()
            _run("node", str(tool), str(output), *arguments)
            try:
                output.rename(result)
            except OSError:
                # Another build may have finished the same step meanwhile.
                if not result.is_dir():
                    raise
            # Moved away before they are deleted, so that a half-deleted result is never used.
            with suppress(OSError):
                by_age = sorted(_CACHE.glob(f"{name}-*"), key=lambda path: path.stat().st_mtime)
                for old in by_age[:-_KEPT_PER_STEP]:
                    old.rename(Path(scratch, old.name))
    return read_folder(result)


def _run(program: str, *arguments: str) -> None:
    path = shutil.which(program)
    if not path:
        raise SiteError(f"building needs Node 20 or later with npm, and {program} is not on PATH")
    done = subprocess.run([path, *arguments], cwd=CHECKOUT, stdout=subprocess.DEVNULL, check=False)
    if done.returncode:
        raise SiteError(f"{program} {Path(arguments[0]).name} failed: its message is above")
