"""Packs Python as bytecode. This runs inside the pinned Pyodide, whose bytecode the page needs."""

import marshal
import sys

from codebreaker.site import importer
from codebreaker.site.stand_ins import REPLACED

TYPE_CHECKING = False
if TYPE_CHECKING:
    import ast
    from types import CodeType

# An entry of a line table: "no columns" or "no line", and how many code units it can cover.
_LINE_ONLY, _NO_LINE, _LONGEST_RUN = 0xE8, 0xF8, 8
# What Python needs before it runs our importer, and so must find in a zip file.
_EARLY = ("encodings/__init__.py", "encodings/aliases.py", "encodings/utf_8.py")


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
    early = {name: files.pop(name) for name in _EARLY}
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


def _line_table(code: "CodeType", *, exact: bool) -> bytes:
    """Encode each run of one line, as CPython's InternalDocs/code_objects.md describes."""
    first = previous = code.co_firstlineno
    table = bytearray()
    for start, end, line in code.co_lines() if exact else [(0, len(code.co_code), first)]:
        for left in range((end - start) // 2, 0, -_LONGEST_RUN):
            table.append((_NO_LINE if line is None else _LINE_ONLY) + min(left, _LONGEST_RUN) - 1)
            if line is not None:
                step, previous = abs(line - previous) * 2 + (line < previous), line
                while step >> 6:
                    table.append(64 | step & 63)
                    step >>= 6
                table.append(step)
    return bytes(table)


def with_short_lines(code: "CodeType", *, exact: bool) -> "CodeType":
    """Shorten the line tables. Unless `exact`, a traceback gives each function's first line."""
    inner = [
        with_short_lines(one, exact=exact) if isinstance(one, type(code)) else one
        for one in code.co_consts
    ]
    return code.replace(co_linetable=_line_table(code, exact=exact), co_consts=tuple(inner))


def _compiled(name: str, body: bytes) -> bytes:
    # Only our own code is known never to read its annotations, and only its lines help a report.
    ours = name.startswith("codebreaker/")
    source = _without_signature_types(body) if ours else body
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    return marshal.dumps(with_short_lines(code, exact=ours))


def _pack(files: dict[str, bytes]) -> bytes:
    from compression import zstd  # type: ignore[import-not-found, unused-ignore]

    packed = {
        name: _compiled(name, body) if name.endswith(".py") else body
        for name, body in sorted(files.items())
    }
    # Any Python reads this version, so the tests can look inside.
    marshalled = marshal.dumps(packed, 2)
    # xz would be a fifteenth smaller, but takes several times as long to unpack at every start.
    return bytes(zstd.compress(marshalled, level=19))


def _write_archive(path: str, modules: dict[str, bytes], pack: bytes) -> None:
    import zipfile
    from importlib.util import MAGIC_NUMBER

    # Flags that mark a hash-based file whose source is never checked, then an unused hash.
    header = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    # Stored, not deflated: the build compresses the whole archive, which is smaller.
    with zipfile.ZipFile(path, "w") as archive:
        for name, body in modules.items():
            archive.writestr(zipfile.ZipInfo(f"{name}c"), header + _compiled(name, body))
        archive.writestr(zipfile.ZipInfo(importer.LIBRARY_PACK), pack)
