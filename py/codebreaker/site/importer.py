"""Imports modules from the packs that `bytecode.py` writes. It ships as `sitecustomize`.

Python runs it early in every start. Python's zip importer would parse each archive's index, search
the path and reopen the archive for each of some two hundred modules.
"""

import gc
import marshal
import os
import sys
from _frozen_importlib import ModuleSpec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

# The first is inside the standard library's archive, and web/runtime/pyodide.js writes the second.
LIBRARY_PACK, APP_PACK = "library.pack", "/lib/app.pack"
# web/tools/tables.js has blanked the tables of these built-in modules, so their answers are wrong.
BLANKED = ("unicodedata", "_multibytecodec", "_elementtree", "_codecs_")


class PackImporter:
    """Finds and loads modules. A pack maps each file's path to its bytecode, or to its bytes."""

    def __init__(self, *packs: bytes) -> None:
        self._files: dict[str, bytes] = {}
        for pack in packs:
            self._files |= marshal.loads(pack)

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        """Describe a module, if a pack has it."""
        if name.startswith(BLANKED):
            raise ImportError(f"{name} is left out of this build")
        stem = name.replace(".", "/")
        is_package = f"{stem}/__init__.py" in self._files
        path = f"{stem}/__init__.py" if is_package else f"{stem}.py"
        if path not in self._files:
            return None
        spec = ModuleSpec(name, self, origin=path)  # type: ignore[arg-type]
        spec.has_location = True
        spec.submodule_search_locations = [stem] if is_package else None
        return spec

    def create_module(self, _: ModuleSpec) -> None:
        """Ask for an ordinary module."""

    def exec_module(self, module: "ModuleType") -> None:
        """Run a module's code."""
        exec(marshal.loads(self._files[str(module.__file__)]), vars(module))

    def get_data(self, path: str) -> bytes:
        """Return a file that is not a module."""
        return self._files[path]


if __name__ == "sitecustomize":
    from _zstd import ZstdDecompressor  # type: ignore[import-not-found, unused-ignore]

    # A start makes much that lasts and little garbage. browser/start.py turns this on again.
    gc.disable()
    _archive = __spec__.loader
    with open(APP_PACK, "rb") as _app:  # noqa: PTH123
        _packs = [_archive.get_data(LIBRARY_PACK), _app.read()]  # type: ignore[union-attr]
    os.remove(APP_PACK)  # noqa: PTH107
    sys.meta_path.insert(0, PackImporter(*[ZstdDecompressor().decompress(one) for one in _packs]))
    del _packs
