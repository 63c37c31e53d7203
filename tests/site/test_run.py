"""run.py, with the system played by stand-ins: no command here is really run."""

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
