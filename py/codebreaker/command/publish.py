"""Writes a site into a folder that may hold other people's files."""

import json
from pathlib import Path

from codebreaker.site.sources import APP, INVENTORY, WORKER, Site, SiteError

# There only while a build is writing. If it is cut short, this tells the next which files are ours.
_UNFINISHED = ".codebreaker-unfinished.json"
_PART = ".codebreaker-part"


def publish(site: Site, folder: Path) -> None:
    """Write the site, replacing and deleting only what an earlier build wrote there."""
    ours = _listed_in(folder / INVENTORY) | _listed_in(folder / _UNFINISHED)
    for name in site:
        if name not in ours and (folder / name).exists():
            raise SiteError(
                f"{folder / name} was not written by this build: move it, or use another folder"
            )
    claim = {"app": APP, "files": dict.fromkeys(sorted({*ours, *site}))}
    _write_whole(folder / _UNFINISHED, json.dumps(claim).encode())
    # Assets first and the inventory last, so that a folder being served is never half a build.
    for name in sorted(site, key=lambda name: (name == INVENTORY, "/" not in name)):
        _write_whole(folder / name, site[name])
    for name in ours - site.keys():
        if (folder / name).resolve().is_relative_to(folder.resolve()):
            (folder / name).unlink(missing_ok=True)
    (folder / _UNFINISHED).unlink()


def _write_whole(path: Path, body: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    part = path.with_name(_PART)
    part.write_bytes(body)
    part.replace(path)


def _listed_in(path: Path) -> set[str]:
    try:
        inventory = json.loads(path.read_bytes())
        names = {INVENTORY, WORKER, *inventory["files"].keys(), *inventory.get("uncached", ())}
        return names if inventory["app"] == APP else set()
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return set()
