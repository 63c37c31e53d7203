"""The site's HTTP headers, whose one source is netlify.toml."""

import tomllib
from fnmatch import fnmatchcase
from functools import cache

from codebreaker.site.sources import netlify_toml

# What Netlify sends where no rule says otherwise.
_DEFAULTS = {"Cache-Control": "public, max-age=0, must-revalidate"}


@cache
def _rules() -> list[tuple[str, dict[str, str]]]:
    settings = tomllib.loads(netlify_toml().read_text(encoding="utf-8"))
    return [(rule["for"], rule["values"]) for rule in settings["headers"]]


def headers_for(path: str) -> dict[str, str]:
    """Return the headers of a path such as "/assets/app.bin"."""
    headers = dict(_DEFAULTS)
    for pattern, values in _rules():
        if fnmatchcase(path, pattern):
            headers.update(values)
    return headers


def policy_for_meta() -> str:
    """Return the security policy for hosts that send no headers, less what <meta> cannot say."""
    directives = headers_for("/")["Content-Security-Policy"].split("; ")
    return "; ".join(one for one in directives if not one.startswith("frame-ancestors"))
