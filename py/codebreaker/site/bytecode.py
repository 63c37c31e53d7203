"""Packs Python as bytecode. This runs inside the pinned Pyodide, whose bytecode the page needs."""

import sys


def pack_library(output: str, wanted: list[str], pyscript: str) -> None:
    """Pack PyScript's package, and the standard modules that a start and `wanted` load."""
    for name in wanted:
        __import__(name)
    # Taken before this script's own imports can add to it.
    origins = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]
    import zipfile
    from pathlib import Path

    library = next(entry for entry in sys.path if entry.endswith(".zip"))
    names = {origin.removeprefix(f"{library}/") for origin in origins if origin.startswith(library)}
    with zipfile.ZipFile(library) as archive:
        files = {name: archive.read(name) for name in names}
    files |= {f"pyscript/{path.name}": path.read_bytes() for path in Path(pyscript).glob("*.py")}
    _write(f"{output}/library.zip", files)


def pack_app(output: str, names: list[str], root: str) -> None:
    """Pack the game's files."""
    from pathlib import Path

    _write(f"{output}/app.zip", {name: Path(root, name).read_bytes() for name in names})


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
                code = compile(body, name, "exec", dont_inherit=True, optimize=2)
                archive.writestr(zipfile.ZipInfo(f"{name}c"), header + marshal.dumps(code))
            else:
                archive.writestr(zipfile.ZipInfo(name), body)
