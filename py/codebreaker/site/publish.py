"""Writes a site into a folder that may hold other people's files."""

import json
from pathlib import Path

from codebreaker.site.sources import Site, SiteError

# The list of a build's files, for the service worker and for the next build.
INVENTORY = "build.json"
WORKER = "sw.js"
APP = "codebreaker-master"


def publish(site: Site, folder: Path) -> None:
    """Write the site, replacing and deleting only what an earlier build wrote there."""
    ours = _written_before(folder)
    for name, body in site.items():
        path = folder / name
        if (
            name not in ours
            and path.exists()
            and not (path.is_file() and path.read_bytes() == body)
        ):
            raise SiteError(f"{path} was not written by this build: move it, or use another folder")
    # Assets first and the inventory last, so that a folder being served is never half a build.
    for name in sorted(site, key=lambda name: (name == INVENTORY, "/" not in name)):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(site[name])
    for name in ours - site.keys():
        if (folder / name).resolve().is_relative_to(folder.resolve()):
            (folder / name).unlink(missing_ok=True)


def _written_before(folder: Path) -> set[str]:
    try:
        inventory = json.loads((folder / INVENTORY).read_bytes())
        return {INVENTORY, WORKER, *inventory["files"].keys()} if inventory["app"] == APP else set()
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return set()
