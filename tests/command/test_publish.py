"""A build may be cut short at any point, and the next must put the folder right."""

import json
from itertools import count
from pathlib import Path

import pytest

from codebreaker.command.publish import publish
from codebreaker.site.sources import read_folder


def release(name):
    files = {f"assets/app-{name}.bin": name * 9, "index.html": f"{name} page", "sw.js": name}
    inventory = json.dumps({"app": "codebreaker-master", "files": dict.fromkeys(files)})
    return {path: text.encode() for path, text in {**files, "build.json": inventory}.items()}


def publish_until(cut, site, folder):
    """Stop at that change to the disk, half-way through a write. Say whether it came to that."""
    changes = count()

    def interruptible(method):
        def change(path, *arguments, **options):
            if next(changes) != cut:
                return method(path, *arguments, **options)
            if method.__name__ == "write_bytes":
                method(path, arguments[0][: len(arguments[0]) // 2])
            raise KeyboardInterrupt

        return change

    with pytest.MonkeyPatch.context() as patch:
        for name in ("write_bytes", "replace", "unlink"):
            patch.setattr(Path, name, interruptible(getattr(Path, name)))
        try:
            publish(site, folder)
        except KeyboardInterrupt:
            return True
    return False


@pytest.mark.parametrize("earlier", [None, "old"])
@pytest.mark.parametrize("following", ["cut", "newer"])
def test_a_build_cut_short_anywhere_does_not_block_the_next(tmp_path, earlier, following):
    for cut in count():
        folder = tmp_path / str(cut)
        folder.mkdir()
        (folder / "notes.txt").write_bytes(b"mine")
        if earlier:
            publish(release(earlier), folder)
        if not publish_until(cut, release("cut"), folder):
            break
        publish(release(following), folder)
        assert read_folder(folder) == {**release(following), "notes.txt": b"mine"}
    assert cut > len(release("cut"))
