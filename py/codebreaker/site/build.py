"""Builds the site from a checkout."""

import ast
import gzip
import hashlib
import json
import sys
from pathlib import Path, PurePosixPath
from string import Template

from codebreaker.site import pages
from codebreaker.site.catalogues import compile_catalogues
from codebreaker.site.headers import policy_for_meta
from codebreaker.site.icons import compile_icons
from codebreaker.site.node import install_packages, run_step
from codebreaker.site.patched import check_patched_files
from codebreaker.site.sources import APP, CHECKOUT, INVENTORY, PACKAGE, WORKER, Site, read_folder
from codebreaker.words import LANGUAGES

_WEB = CHECKOUT / "web"
_PACKER = [PACKAGE / "site" / f"{name}.py" for name in ("bytecode", "importer", "stand_ins")]
_WASM_TOOLS = [_WEB / "tools" / name for name in ("exports.js", "tables.js")]
# Pyodide's licence asks for the source of our changes to it. licences.txt points to this file.
_RUNTIME_CHANGES = "runtime-changes.txt"
# Chat programs fetch the first, and the system fetches the others when it installs the game.
_NOT_FOR_PLAY = ("preview.jpg", "apple.png", "icon-192.png", "icon-512.png", "maskable.png")
# Loaded by name or on first use, where no import statement of ours shows them.
_HIDDEN_IMPORTS = {
    *("inspect", "json"),  # by PyScript's package
    "struct",  # by gettext
    *("ast", "linecache", "tokenize", "_colorize", "warnings"),  # to report an error
    *("encodings.ascii", "encodings.cp437"),
    *(f"encodings.utf_{n}" for n in ("8_sig", "16", "16_be", "16_le", "32", "32_be", "32_le")),
}


def build_site() -> Site:
    """Return the site's files. Those under assets/ are named by their content."""
    install_packages()
    check_patched_files()
    bundles = run_step("bundles", "bundle.js", _web_sources())
    root = {name: bundles.pop(name) for name in (WORKER, "licences.txt")}
    assets = {
        **bundles,
        **_python(),
        **pages.loader_words(),
        **read_folder(_WEB / "icons"),
        **run_step("wasm", "wasm.js", _WASM_TOOLS),
    }
    return assemble(assets, {**root, _RUNTIME_CHANGES: _runtime_changes()})


def assemble(assets: Site, root: Site) -> Site:
    """Name the assets, and add the pages and the inventory that refer to them."""
    assets = _with_fonts_linked(assets)
    addresses = {name: _address(name, body) for name, body in assets.items()}
    site = {**{addresses[name]: body for name, body in assets.items()}, **root}
    downloads = {
        name: {"url": addresses[name], "size": len(assets[name])}
        for name in ("pyodide.wasm", "library.bin", "app.bin", "pyodide.js", "pyscript.js")
    }
    values = {name.replace(".", "_").replace("-", "_"): url for name, url in addresses.items()}
    manifest = Template((_WEB / "manifest.webmanifest").read_text(encoding="utf-8"))
    site["manifest.webmanifest"] = manifest.substitute(values).encode()
    values |= {"policy": policy_for_meta(), "downloads": pages.compact(downloads)}

    # Pages carry the build's name, which is itself a hash of everything, pages included.
    build = _sha256(b"".join({**site, **_pages({**values, "build": ""})}.values()))[:16]
    html = _pages({**values, "build": build})
    # Hosts inject things into HTML, so a page is known by that name rather than by its hash.
    files = {name: _sha256(body) for name, body in site.items()} | dict.fromkeys(html)
    uncached = [WORKER, _RUNTIME_CHANGES, *(addresses[name] for name in _NOT_FOR_PLAY)]
    cached = {name: digest for name, digest in files.items() if name not in uncached}
    inventory = {"app": APP, "build": build, "files": cached, "uncached": uncached}
    return {**site, **html, INVENTORY: json.dumps(inventory, indent=1).encode()}


def _with_fonts_linked(assets: Site) -> Site:
    """Make the style sheet ask for each font by the name that it will be given."""
    styles = assets["styles.css"]
    for name, body in assets.items():
        if name.endswith(".woff2"):
            named = PurePosixPath(_address(name, body)).name
            styles = styles.replace(name.encode(), named.encode())
    return {**assets, "styles.css": styles}


def _pages(values: dict[str, str]) -> Site:
    rules = {pages.rules_page_name(code): pages.rules_page(code, values) for code in LANGUAGES}
    return {"index.html": pages.index_page(values), **rules}


def _web_sources() -> list[Path]:
    sources = [path for kind in ("js", "css", "json") for path in _WEB.rglob(f"*.{kind}")]
    return [CHECKOUT / "LICENSE", *sources]


def _runtime_changes() -> bytes:
    """Join the files that turn the published runtime into the one that the site serves."""
    scripts = sorted([*(_WEB / "tools").glob("*.js"), *(_WEB / "runtime").glob("*.js*")])
    return "\n".join(
        f"===== {path.relative_to(CHECKOUT).as_posix()}\n{path.read_text(encoding='utf-8')}"
        for path in (CHECKOUT / "package.json", *scripts, *_PACKER)
    ).encode()


def _python() -> Site:
    """Pack the standard library and the game apart, so that a release seldom changes both."""
    unsent = (PACKAGE / "site", PACKAGE / "command", PACKAGE / "__main__.py")
    sources = [path for path in PACKAGE.rglob("*.py") if not any(map(path.is_relative_to, unsent))]
    wanted = sorted(_HIDDEN_IMPORTS.union(*map(_standard_imports, sources)))
    files = sorted([*sources, *compile_catalogues(), compile_icons(sources)])
    names = [path.relative_to(PACKAGE.parent).as_posix() for path in files]
    archives = {
        **run_step("library", "compile.js", _PACKER, "library", *wanted),
        **run_step("app", "compile.js", [*_PACKER, *files], "app", *names),
    }
    # Hosts do not compress archives, and would meddle with a name that ends in .gz.
    return {
        f"{PurePosixPath(name).stem}.bin": gzip.compress(body, mtime=0)
        for name, body in archives.items()
    }


def _standard_imports(source: Path) -> set[str]:
    names = set()
    for node in ast.walk(ast.parse(source.read_bytes(), source)):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.add(node.module)
    return {name for name in names if name.partition(".")[0] in sys.stdlib_module_names}


def _address(name: str, body: bytes) -> str:
    path = PurePosixPath(name)
    return f"assets/{path.stem}-{_sha256(body)[:10]}{path.suffix}"


def _sha256(body: bytes) -> str:
    return hashlib.sha256(body).hexdigest()


if __name__ == "__main__":
    build_site()
