"""Packs Python as bytecode. This runs inside the pinned Pyodide, whose bytecode the page needs."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    import ast

# Modules that every start would load but that the game has no use for, and what takes their place.
# patched.py checks that each is still the file for which its stand-in was written.
REPLACED = {
    # Installing packages, which brings in shutil, tempfile, zipfile, pathlib and three compressors.
    "pyodide/_package_loader.py": (
        "import collections, site\n"
        # Pyodide calls __str__ on these from JavaScript, where a plain str has no such method.
        "SITE_PACKAGES = collections.UserString(site.getsitepackages()[0])\n"
        "DSO_DIR = collections.UserString('/usr/lib')\n"
        "def init_loaded_packages(): pass"
    ),
    # Processes and sockets for asyncio, which a page does not have.
    "subprocess.py": "PIPE, STDOUT, DEVNULL = -1, -2, -3",
    "ssl.py": "raise ImportError('ssl is left out of this build')",
    "asyncio/sslproto.py": "",
    "asyncio/streams.py": "__all__ = ()",
    "asyncio/subprocess.py": "__all__ = ()",
    "asyncio/unix_events.py": (
        "from .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy\n__all__ = ()"
    ),
    # The table behind html.unescape.
    "html/entities.py": "html5 = None",
}
# Python runs this early in every start. Its own method unmarshals a module just to name its file,
# so that each import would read the module twice.
_QUICKER_IMPORTS = """
from zipimport import zipimporter

def get_filename(self, name):
    inside = "/__init__" if self.is_package(name) else ""
    return f"{self.archive}/{self.prefix}{name.rpartition('.')[2]}{inside}.pyc"

zipimporter.get_filename = get_filename
"""


def slim_library(path: str) -> None:
    """Write the standard library's sources with the replacements, for a Pyodide to start from."""
    import zipfile

    with zipfile.ZipFile(_library()) as stock, zipfile.ZipFile(path, "w") as slim:
        for name in stock.namelist():
            slim.writestr(name, REPLACED[name] if name in REPLACED else stock.read(name))


def pack_library(output: str, wanted: list[str], pyscript: str) -> None:
    """Pack PyScript's package, and the standard modules that a start and `wanted` load."""
    for name in wanted:
        __import__(name)
    # Taken before this script's own imports can add to it.
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    # A module that is frozen into the interpreter has a __file__, but not that as its origin.
    origins = [spec.origin for spec in specs if spec and spec.origin]
    import zipfile
    from pathlib import Path

    library = _library()
    names = {origin.removeprefix(f"{library}/") for origin in origins if origin.startswith(library)}
    with zipfile.ZipFile(library) as archive:
        files = {name: archive.read(name) for name in names}
    for name in ("context.py", "ffi.py", "util.py"):
        files[f"pyscript/{name}"] = Path(pyscript, name).read_bytes()
    # Its own would also import the modules for display, fetch, storage, sockets and events.
    files["pyscript/__init__.py"] = b"from pyscript.context import document, window"
    files["sitecustomize.py"] = _QUICKER_IMPORTS.encode()
    _write(f"{output}/library.zip", files)


def pack_app(output: str, names: list[str], root: str) -> None:
    """Pack the game's files."""
    from pathlib import Path

    _write(f"{output}/app.zip", {name: Path(root, name).read_bytes() for name in names})


def _library() -> str:
    return next(entry for entry in sys.path if entry.endswith(".zip"))


def _without_signature_types(source: bytes) -> "ast.Module":
    """Parse a module, less its functions' annotations, which would each compile to a function."""
    import ast

    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
            node.returns = None
    return tree


def _write(path: str, files: dict[str, bytes]) -> None:
    import marshal
    import zipfile
    from importlib.util import MAGIC_NUMBER

    # Flags that mark a hash-based file whose source is never checked, then an unused hash.
    header = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    # Stored, not deflated: the build compresses the whole archive, which is much smaller.
    with zipfile.ZipFile(path, "w") as archive:
        for name, body in sorted(files.items()):
            if name.endswith(".py"):
                # Only our own code is known never to read them.
                source = _without_signature_types(body) if name.startswith("codebreaker/") else body
                code = compile(source, name, "exec", dont_inherit=True, optimize=2)
                archive.writestr(zipfile.ZipInfo(f"{name}c"), header + marshal.dumps(code))
            else:
                archive.writestr(zipfile.ZipInfo(name), body)
