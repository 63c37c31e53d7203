"""The names that Python mentions and defines, in the form that scripts.js gives for a script."""

import ast
import asyncio
import collections
import re

# `text.replace` is no call to the browser.
_PYTHON_TYPES = (str, bytes, int, list, dict, set, collections.deque, re.Match, asyncio.Task)
_PYTHON_MEMBERS = sorted({name for kind in _PYTHON_TYPES for name in dir(kind)})


def read_python(source, *, touches_browser):
    """Any file may draw elements, but only some make calls or hold selectors."""
    nodes = list(ast.walk(ast.parse(source)))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    mentions = [
        {**mention, "line": node.lineno}
        for node in nodes
        for mention in (*_markup(node), *(_calls(node, docstrings) if touches_browser else ()))
    ]
    return {
        "mentions": mentions,
        "defined": [*_PYTHON_MEMBERS, *filter(None, map(_defined, nodes))],
    }


def _calls(node, docstrings):
    match node:
        case ast.Attribute(owner, name):
            # `self` is a window only in JavaScript.
            if _last_name(owner) != "self":
                yield {"kind": "member", "owner": _last_name(owner), "name": name}
        case ast.ImportFrom("js", names):
            yield from ({"kind": "global", "name": alias.name} for alias in names)
        case ast.Call(ast.Name("getattr"), [owner, ast.Constant(name)]):
            # With a default, it would be a test for the feature.
            yield {"kind": "member", "owner": _last_name(owner), "name": name}
        case ast.Call(function, arguments) if "listen" in _last_name(function).lower():
            yield from ({"kind": "event", "name": text} for text in _texts(arguments))
        case ast.Constant(str(text)) if node not in docstrings:
            yield {"kind": "string", "name": text}


def _markup(node):
    match node:
        case ast.Call(ast.Name("h"), [ast.Constant(tag), *rest]):
            yield {"kind": "element", "name": tag}
            names = _texts(getattr(rest[0], "keys", [])) if rest else []
            yield from ({"kind": "attribute", "name": name} for name in names)


def _defined(node):
    match node:
        case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.AnnAssign(ast.Name(name)):
            return name
        case ast.Attribute(ast.Name("self"), name, ast.Store()):
            return name
    return None


def _last_name(node):
    return getattr(node, "attr", None) or getattr(node, "id", "")


def _texts(nodes):
    return [node.value for node in nodes if isinstance(node, ast.Constant)]
