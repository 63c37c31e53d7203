"""Where the site comes from: a wheel carries it built, and a checkout builds it afresh."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
CHECKOUT = PACKAGE.parent.parent
PACKAGED = PACKAGE / "site" / "packaged"

Site = dict[str, bytes]
"""A site's files, by relative address."""


class SiteError(Exception):
    """Something that stops a command, in one line for its user."""


def current_site() -> Site:
    """Return the site's files."""
    if PACKAGED.is_dir():
        return read_folder(PACKAGED / "site")
    with _build_tools("building"):
        from codebreaker.site.build import build_site
    return build_site()


def ensure_catalogues() -> None:
    """Make every language loadable. A checkout that was never built has only their sources."""
    sources = (PACKAGE / "words" / "locales").glob("*.po")
    if not all(source.with_suffix(".mo").is_file() for source in sources):
        with _build_tools("reading the names of colours"):
            from codebreaker.site.catalogues import compile_catalogues
        compile_catalogues()


@contextmanager
def _build_tools(purpose: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise SiteError(f"{purpose} needs {error.name}: run pip install -e '.[build]'") from None


def netlify_toml() -> Path:
    """Return the file that holds the site's headers."""
    return (PACKAGED if PACKAGED.is_dir() else CHECKOUT) / "netlify.toml"


def read_folder(folder: Path) -> Site:
    """Read every file under a folder."""
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
