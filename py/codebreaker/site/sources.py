"""Where the site's sources are, in a checkout or a wheel."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
CHECKOUT = PACKAGE.parent.parent
PACKAGED = PACKAGE / "site" / "packaged"

# The list of a build's files, for the service worker and for the next build.
INVENTORY = "build.json"
WORKER = "sw.js"
APP = "codebreaker-master"

Site = dict[str, bytes]
"""A site's files, by relative address."""


class SiteError(Exception):
    """Something that stops a command, in one line for its user."""


def netlify_toml() -> Path:
    """Return the file that holds the site's headers."""
    return (PACKAGED if PACKAGED.is_dir() else CHECKOUT) / "netlify.toml"


def read_folder(folder: Path) -> Site:
    """Read every file under a folder."""
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
