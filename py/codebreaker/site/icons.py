"""Takes from Lucide the icons that the source names, for `icon` to draw."""

import ast
import json
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from codebreaker.site.node import MODULES
from codebreaker.site.sources import PACKAGE, SiteError

_DRAWINGS = PACKAGE / "board" / "views" / "icons.json"
# The game's names for a few, which are also the ids of their buttons.
_LUCIDE_NAMES = {
    "close": "x",
    "help": "circle-question-mark",
    "hint": "lightbulb",
    "undo": "undo-2",
}
_ARGUMENT_THAT_NAMES = {"icon": 0, "icon_button": 1}


def compile_icons(sources: Iterable[Path]) -> Path:
    """Write the shapes of the icons that these modules name, and return the file."""
    lucide = json.loads((MODULES / "lucide-static" / "icon-nodes.json").read_bytes())
    drawings = {}
    for source in sources:
        for name in icon_names(source.read_text(encoding="utf-8")):
            if _LUCIDE_NAMES.get(name, name) not in lucide:
                raise SiteError(f"{source.name} names the icon {name!r}, which Lucide lacks")
            drawings[name] = lucide[_LUCIDE_NAMES.get(name, name)]
    return _write(drawings)


def compile_blank_icons(sources: Iterable[Path]) -> Path:
    """Write the same icons without their shapes, so that the views can run where npm cannot."""
    names = [name for source in sources for name in icon_names(source.read_text(encoding="utf-8"))]
    return _write(dict.fromkeys(names, ()))


def _write(drawings: Mapping[str, object]) -> Path:
    body = json.dumps(drawings, sort_keys=True, separators=(",", ":")).encode()
    # Another build may be reading it.
    if not _DRAWINGS.is_file() or _DRAWINGS.read_bytes() != body:
        _DRAWINGS.write_bytes(body)
    return _DRAWINGS


def icon_names(source: str) -> Iterator[str]:
    """Yield what is given to `icon`, `icon_button` or any `icon=`, or listed in any `…ICONS`."""
    if "icon" not in source.lower():
        return
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(func=ast.Name(id=called)) if called in _ARGUMENT_THAT_NAMES:
                for argument in node.args[_ARGUMENT_THAT_NAMES[called] :][:1]:
                    yield from _texts(argument)
            case ast.keyword(arg="icon"):
                yield from _texts(node.value)
            case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
                if name.endswith("ICONS"):
                    yield from _texts(node.value)


def _texts(node: ast.expr | None) -> list[str]:
    match node:
        case ast.Constant(value=str(text)) if text:
            return [text]
        case ast.IfExp():
            return _texts(node.body) + _texts(node.orelse)
        case ast.Dict(values=items) | ast.Tuple(elts=items) | ast.List(elts=items):
            return [text for item in items for text in _texts(item)]
    return []
