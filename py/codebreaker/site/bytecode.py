"""Packs Python as bytecode. This runs inside the pinned Pyodide, whose bytecode the page needs."""

import marshal
import sys

from codebreaker.site import importer
from codebreaker.site.stand_ins import REPLACED

TYPE_CHECKING = False
if TYPE_CHECKING:
    import ast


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
    # Python needs its codecs before it runs our importer, so it must find those in a zip file.
    early = {name: files.pop(name) for name in sorted(files) if name.startswith("encodings/")}
    early["sitecustomize.py"] = Path(importer.__file__).read_bytes()
    _write_archive(f"{output}/library.zip", early, _pack(files))


def pack_app(output: str, names: list[str], root: str) -> None:
    """Pack the game's files."""
    from pathlib import Path

    files = {name: Path(root, name).read_bytes() for name in names}
    Path(output, "app.pack").write_bytes(_pack(files))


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


def _compiled(name: str, body: bytes) -> bytes:
    # Only our own code is known never to read its annotations.
    source = _without_signature_types(body) if name.startswith("codebreaker/") else body
    return marshal.dumps(compile(source, name, "exec", dont_inherit=True, optimize=2))


def _pack(files: dict[str, bytes]) -> bytes:
    packed = {
        name: _compiled(name, body) if name.endswith(".py") else body
        for name, body in sorted(files.items())
    }
    # Any Python reads this version, so the tests can look inside.
    return marshal.dumps(packed, 2)


def _write_archive(path: str, modules: dict[str, bytes], pack: bytes) -> None:
    import zipfile
    from importlib.util import MAGIC_NUMBER

    # Flags that mark a hash-based file whose source is never checked, then an unused hash.
    header = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    # Stored, not deflated: the build compresses the whole archive, which is much smaller.
    with zipfile.ZipFile(path, "w") as archive:
        for name, body in modules.items():
            archive.writestr(zipfile.ZipInfo(f"{name}c"), header + _compiled(name, body))
        archive.writestr(zipfile.ZipInfo(importer.LIBRARY_PACK), pack)
