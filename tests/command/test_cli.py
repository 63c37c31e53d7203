import gzip
import json
import os
import socket
import subprocess
import sys
import tomllib
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from codebreaker.command import server
from codebreaker.command.cli import main
from codebreaker.command.publish import publish
from codebreaker.site.sources import CHECKOUT, read_folder

fetch = build_opener(ProxyHandler({})).open


@contextmanager
def serving(*arguments):
    command = [sys.executable, "-m", "codebreaker", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield next(word for word in process.stdout.readline().split() if "://" in word)
        finally:
            process.terminate()


def test_serve_sends_the_site_with_the_deployed_headers(site):
    everywhere, assets = tomllib.loads((CHECKOUT / "netlify.toml").read_text())["headers"]
    wasm = next(name for name in site if name.endswith(".wasm"))
    with serving("--port", "0", "--no-open") as url:
        page = fetch(Request(f"{url}?lang=el", headers={"Accept-Encoding": "gzip"}))
        assert gzip.decompress(page.read()) == site["index.html"]
        assert everywhere["values"].items() <= dict(page.headers).items()
        assert "must-revalidate" in page.headers["Cache-Control"]
        headers = fetch(Request(url + wasm, method="HEAD")).headers
        assert headers["Cache-Control"] == assets["values"]["Cache-Control"]
        assert headers["Content-Type"] == "application/wasm"
        with pytest.raises(HTTPError, match="404"):
            fetch(f"{url}../pyproject.toml")


def test_a_busy_port_is_named_or_passed_over(site, capsys, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert main(["serve", "--port", str(port), "--no-open"]) == 1
        assert f"port {port} is already in use" in capsys.readouterr().err
        monkeypatch.setattr(server, "DEFAULT_PORT", port)
        with server.open_server("127.0.0.1", None) as opened:
            assert opened.server_address[1] > port


@pytest.mark.parametrize(
    "arguments", [["dance"], ["build"], ["--port", "x"], ["serve", "--port", "70000"], ["--loud"]]
)
def test_bad_arguments_get_one_line(arguments, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
    assert capsys.readouterr().err.count("\n") == 1


def test_build_replaces_its_own_files_and_no_others(site, tmp_path):
    inventory = json.dumps(
        {"app": "codebreaker-master", "files": {"assets/old.js": "", "../up": ""}}
    )
    folder = tmp_path / "site"
    publish({"assets/old.js": b"old", "build.json": inventory.encode()}, folder)
    mine = {"assets/mine.js": b"mine", "notes.txt": b"mine"}
    for name, body in {**mine, "../up": b"mine"}.items():
        (folder / name).write_bytes(body)
    assert main(["build", str(folder)]) == 0
    assert read_folder(folder) == {**site, **mine}
    assert (tmp_path / "up").exists()


@pytest.mark.parametrize(("target", "cause"), [(".", "not written by"), ("index.html", "a file")])
def test_build_overwrites_nothing_of_anyone_elses(site, tmp_path, capsys, target, cause):
    (tmp_path / "index.html").write_text("mine")
    assert main(["build", str(tmp_path / target)]) == 1
    assert cause in capsys.readouterr().err
    assert read_folder(tmp_path) == {"index.html": b"mine"}


def test_solve_ends_quietly_when_its_reader_has_gone():
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "codebreaker", "solve", "1122=0,0"]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, text=True)
    os.close(writer)
    assert done.stderr == ""
    assert done.returncode == 0
