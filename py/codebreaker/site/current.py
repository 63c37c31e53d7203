"""The site to serve or publish: a wheel carries it built, and a checkout builds it afresh."""

from collections.abc import Iterator
from contextlib import contextmanager

from codebreaker.site.sources import PACKAGE, PACKAGED, Site, SiteError, read_folder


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
