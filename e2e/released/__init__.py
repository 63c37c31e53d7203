"""The first release, as far as an update can tell: its worker, and what that keeps in its cache.

`worker/` and `loader/` are that release's own source, and are never edited. Its game is left out,
since an update only replaces it, and what it stored is in `tests/saves/samples`.
"""

import json
import subprocess
from hashlib import sha256
from pathlib import Path

from codebreaker.site.node import MODULES

BUILD = "8c741d71864eedd2"
LOADER = "assets/loader-b98c482650.js"
PAGE = f"""<!doctype html><html lang="en"><meta name="build" content="{BUILD}">
<link rel="icon" href="assets/icon-8dffeee33d.svg"><script src="{LOADER}"></script></html>"""
KEEP_OFFLINE = 'import { keepOffline } from "./loader/offline.js"; keepOffline({bodies: new Map()})'


def _bundle(script):
    call = "const [esbuild, contents, resolveDir] = process.argv.slice(1);"
    call += "require(esbuild).buildSync({ stdin: { contents, resolveDir }, bundle: true })"
    command = ["node", "-e", call, MODULES / "esbuild", script, Path(__file__).parent]
    return subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout


def released_site():
    """A site that installs itself for offline play as the first release did."""
    hashed = {
        LOADER: _bundle(KEEP_OFFLINE),
        "assets/icon-8dffeee33d.svg": b'<svg xmlns="http://www.w3.org/2000/svg"/>',
        "licences.txt": b"The first release's licences",
        "manifest.webmanifest": b"{}",
    }
    names = ["index.html", *(f"how-to-play-{language}.html" for language in ("en", "el", "fr"))]
    pages = dict.fromkeys(names, PAGE.encode())
    files = {name: sha256(body).hexdigest() for name, body in hashed.items()} | dict.fromkeys(pages)
    inventory = {"app": "codebreaker-master", "build": BUILD, "files": files}
    worker = _bundle('import "./worker/main.js"')
    return {**hashed, **pages, "sw.js": worker, "build.json": json.dumps(inventory).encode()}
