"""run.py: on an old Python, and with the system's package manager played by stand-ins."""

import ast
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import run

INSTALL = "apt-get install -y -qq --no-install-recommends"


@pytest.fixture
def system(monkeypatch):
    """A user at a terminal on Debian, whose Python 3.12 cannot make a virtual environment."""
    state = SimpleNamespace(
        user=1000, terminal=True, answer="", prefix="/usr", programs={"apt-get", "sudo"}, ran=[]
    )

    def succeeds(*command, quiet=False):
        if "apt-get" in command:
            state.ran.append(" ".join(command))
        return "apt-get" in command

    def set_up():
        python = SimpleNamespace(
            version_info=(3, 12),
            base_prefix=state.prefix,
            executable="python3.12",
            stdin=SimpleNamespace(isatty=lambda: state.terminal),
            exit=sys_exit,
        )
        monkeypatch.setattr(run, "sys", python)
        with pytest.raises(SystemExit):
            run.install_python_packages("build")

    sys_exit, state.set_up = run.sys.exit, set_up
    posix = SimpleNamespace(name="posix", environ={}, geteuid=lambda: state.user)
    no_ensurepip = SimpleNamespace(util=SimpleNamespace(find_spec=lambda _: None))
    monkeypatch.setattr(run, "os", posix)
    monkeypatch.setattr(run, "importlib", no_ensurepip)
    monkeypatch.setattr(run, "shutil", SimpleNamespace(which=lambda name: name in state.programs))
    monkeypatch.setattr(run, "succeeds", succeeds)
    monkeypatch.setattr("builtins.input", lambda _: state.answer)
    return state


@pytest.mark.parametrize(("terminal", "answer"), [(True, ""), (True, "no"), (False, "y")])
def test_without_a_yes_the_command_is_only_printed(system, capsys, terminal, answer):
    system.terminal, system.answer = terminal, answer
    system.set_up()
    assert system.ran == []
    assert f"sudo {INSTALL} python3.12-venv\n" in capsys.readouterr().out


def test_a_yes_runs_what_was_printed(system, capsys):
    system.answer = "Y"
    system.set_up()
    assert system.ran[-1] == f"sudo {INSTALL} python3.12-venv"
    assert " && ".join(system.ran) in capsys.readouterr().out


def test_root_is_not_asked(system):
    system.user = 0
    system.set_up()
    assert system.ran[-1] == f"{INSTALL} python3.12-venv"


def test_where_there_is_no_sudo_the_command_is_for_root(system, capsys):
    system.programs, system.answer = {"apt-get"}, "y"
    system.set_up()
    assert system.ran == []
    assert "as root:\n  apt-get update" in capsys.readouterr().out


def test_nothing_is_installed_for_a_python_that_is_not_the_systems(system):
    system.user, system.prefix = 0, "/opt/python"
    system.set_up()
    assert system.ran == []


def test_an_old_python_can_read_it():
    tree = ast.parse(Path(run.__file__).read_bytes(), feature_version=(3, 7))
    # Otherwise "str | None" is worked out as each function is defined, and fails.
    assert ast.unparse(tree.body[1]) == "from __future__ import annotations"


@pytest.fixture(scope="module")
def old_python():
    """A real Python 3.7 to 3.10: pyenv's, or the system's, as on a Mac."""
    is_old = "import sys; (3, 7) <= sys.version_info < (3, 11) and print(sys.executable)"
    pyenv = sorted(Path.home().glob(".pyenv/versions/*/bin/python3"), reverse=True)
    for python in filter(None, [*pyenv, *map(shutil.which, ("python3.9", "/usr/bin/python3"))]):
        if found := subprocess.run([python, "-c", is_old], capture_output=True, text=True).stdout:
            return found.strip()
    return pytest.skip("needs a Python older than 3.11")


def complaint(python, folder):
    command, only_there = [python, run.__file__], {"PATH": str(folder)}
    done = subprocess.run(command, env=only_there, capture_output=True, text=True)
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    return line


def test_an_old_python_says_what_to_install_or_finds_a_newer_one(old_python, tmp_path):
    (tmp_path / "python3.9").symlink_to(old_python)
    assert "python.org" in complaint(old_python, tmp_path)
    (tmp_path / "python3.11").symlink_to(sys.executable)
    # Only a recent Python goes on to look for Node.
    assert "needs Node 20" in complaint(old_python, tmp_path)
