"""Gives chat programs the whole address of the picture for a link's preview."""

import re
from collections.abc import Mapping
from html import escape

from codebreaker.site.sources import Site, SiteError

_ADDRESS = re.compile(r"https?://[^\s/?#]+(/[^\s?#]*)?", re.IGNORECASE)
_PICTURE = b'image" content="'


def site_address(environment: Mapping[str, str]) -> str:
    """Return where the site will be, with a final slash, or nothing if the host does not say."""
    given = environment.get("SITE_URL", "").strip()
    if given and not _ADDRESS.fullmatch(given):
        raise SiteError(f"SITE_URL is an address such as https://example.org/game/, not {given!r}")
    # Netlify's. Its previews and branches are not at the main address, nor are their files.
    is_main = environment.get("CONTEXT", "production") == "production"
    names = ("URL", "DEPLOY_PRIME_URL") if is_main else ("DEPLOY_PRIME_URL", "URL")
    known = [given, *(environment.get(name, "") for name in names)]
    address = next(filter(_ADDRESS.fullmatch, known), "")
    return address and address.removesuffix("/index.html").rstrip("/") + "/"


def placed_at(site: Site, address: str) -> Site:
    """Return the site with its address before that of the picture, which is otherwise relative."""
    page = site["index.html"].replace(_PICTURE, _PICTURE + escape(address).encode())
    return {**site, "index.html": page}
