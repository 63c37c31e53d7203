"""The yardstick: an empty page on unmodified PyScript and Pyodide."""

from codebreaker.site.node import MODULES
from codebreaker.site.sources import read_folder
from e2e.hosts import Host

_PAGE = b"""<!doctype html>
<meta charset="utf-8">
<title>Stock PyScript</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="assets/pyscript/core.css">
<script type="module" src="assets/pyscript/core.js"></script>
<body>
<script type="py" config='{"interpreter": "./assets/pyodide/pyodide.mjs"}'>
from pyscript import document
document.documentElement.setAttribute("data-ready", "")
</script>
"""
_FOLDERS = {"pyscript": MODULES / "@pyscript" / "core" / "dist", "pyodide": MODULES / "pyodide"}


def stock_host() -> Host:
    """Serve the page. Under assets/, its runtime is cached for as long as the game's."""
    files = {
        f"assets/{package}/{name}": body
        for package, folder in _FOLDERS.items()
        for name, body in read_folder(folder).items()
    }
    host = Host({"index.html": _PAGE, **files})
    host.edit_headers = _headers
    return host


def _headers(name: str, headers: dict[str, str]) -> dict[str, str]:
    # Stock PyScript needs eval, which the game's policy forbids.
    del headers["Content-Security-Policy"]
    return {**headers, "Content-Type": "text/javascript"} if name.endswith(".mjs") else headers
