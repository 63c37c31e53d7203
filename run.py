"""Sets a checkout up, then plays or tests it. It needs only Python 3.11 and Node 20.

python3 run.py [ARGUMENTS OF codebreaker]    open the game
python3 run.py test [ARGUMENTS OF pytest]    run the tests, Chromium's included
"""

# An older Python must get as far as finding a newer one, so this file keeps to Python 3.7.
from __future__ import annotations

import hashlib
import importlib.util
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))


def succeeds(*command: str, quiet: bool = False) -> bool:
    """Run a command in the checkout."""
    output = subprocess.DEVNULL if quiet else None
    try:
        return not subprocess.call(command, cwd=ROOT, stdout=output, stderr=output)
    except OSError:
        return False


def install_commands(name: str) -> list[list[str]]:
    """Return the commands with which root installs a package here, if its manager is known."""
    managers = {
        "apt-get": [["update", "-qq"], ["install", "-y", "-qq", "--no-install-recommends", name]],
        "dnf": [["install", "-y", name]],
        "pacman": [["-S", "--noconfirm", name]],
        "apk": [["add", name]],
    }
    found = next(filter(shutil.which, managers), None)
    return [[found, *arguments] for arguments in managers[found]] if found else []


def agrees(question: str) -> bool:
    """Ask the person at the terminal. Nobody there, or no answer, means no."""
    try:
        return sys.stdin.isatty() and input(f"{question} [y/N] ").strip().lower() in ("y", "yes")
    except EOFError:
        return False


def install_system_package(name: str) -> bool:
    """Install a package as root. Anyone else is shown the command, and asked before sudo runs."""
    commands = [] if os.name == "nt" else install_commands(name)
    if not commands:
        return False
    if os.geteuid() != 0:
        has_sudo = bool(shutil.which("sudo"))
        commands = [["sudo", *command] if has_sudo else command for command in commands]
        how = "To install it" if has_sudo else "To install it, as root"
        line = " && ".join(map(shlex.join, commands))
        print(f"The system package {name} is needed. {how}:\n  {line}", flush=True)
        if not has_sudo or not agrees("Run that now?"):
            return False
    print(f"Installing the system package {name}", flush=True)
    os.environ.setdefault("DEBIAN_FRONTEND", "noninteractive")
    # One unreachable source fails an update, and need not stop the installation.
    outcomes = [succeeds(*command) for command in commands]
    return outcomes[-1]


def venv_package() -> str | None:
    """Name the package that Debian and Ubuntu split off this Python, if that is what it lacks."""
    from_apt = sys.base_prefix == "/usr" and shutil.which("apt-get")
    if not from_apt or importlib.util.find_spec("ensurepip"):
        return None
    # Plain python3-venv belongs to the system's default Python, which may be another.
    return f"python{sys.version_info[0]}.{sys.version_info[1]}-venv"


def recent_python() -> str | None:
    """Return the first Python on PATH that is recent enough."""
    recent = f"import sys; sys.exit(sys.version_info < {OLDEST_PYTHON})"
    for folder in os.get_exec_path():
        for path in sorted(Path(folder).glob("python*"), reverse=True):
            is_python = re.fullmatch(r"python(3(\.\d+)?)?(\.exe)?", path.name)
            if is_python and succeeds(str(path), "-c", recent, quiet=True):
                return str(path)
    return None


def hand_over(*command: str) -> int:
    """Run a command in this program's place."""
    if os.name != "nt":
        os.execv(command[0], command)
    return subprocess.call(command)


def check_node() -> None:
    """Stop with a message unless Node is recent enough."""
    recent = "process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)"
    if not succeeds("node", "-e", recent) or not shutil.which("npm"):
        sys.exit("Codebreaker Master needs Node 20 or later, with npm: see https://nodejs.org.")


def install_python_packages(extra: str) -> None:
    """Make .venv and install the project in it, unless that has been done."""
    make = (sys.executable, "-m", "venv", "--clear", str(VENV))
    if not succeeds(PYTHON, "-c", "import pip", quiet=True) and not succeeds(*make, quiet=True):
        package = venv_package()
        if package and not install_system_package(package):
            sys.exit(f"Install {package}, then run this again.")
        if not succeeds(*make):
            sys.exit("Python could not make a virtual environment: its message is above.")
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / f"installed-{extra}"
    if not stamp.is_file() or stamp.read_text() != wanted:
        print("Installing Python packages into .venv", flush=True)
        if not succeeds(PYTHON, "-m", "pip", "install", "--quiet", "--editable", f".[{extra}]"):
            sys.exit("pip could not install the project: its message is above.")
        stamp.write_text(wanted)


def install_chromium() -> None:
    """Make sure that the browser tests have a Chromium that starts."""
    check = (PYTHON, "-m", "e2e.chromium")
    if succeeds(*check, quiet=True):
        return
    if not os.environ.get("CHROMIUM"):
        print("Installing Playwright's Chromium", flush=True)
        succeeds(PYTHON, "-m", "playwright", "install", "--only-shell", "chromium", quiet=True)
        if not succeeds(*check, quiet=True):
            install_system_package("chromium")
    if not succeeds(*check):
        sys.exit(
            "The browser tests need Chromium. Install it (Debian: sudo apt install chromium; "
            "elsewhere: Google Chrome), or set CHROMIUM to the path of one that works."
        )


def main(arguments: list[str]) -> int:
    """Set up what the command needs, and run it."""
    if sys.version_info < OLDEST_PYTHON:
        python = recent_python()
        if not python:
            sys.exit(
                "Codebreaker Master needs Python 3.11 or later, and this is {}.{}. Install one "
                "from https://www.python.org/downloads/ (with Homebrew: brew install python), "
                "then run this again.".format(*sys.version_info)
            )
        return hand_over(python, __file__, *arguments)
    check_node()
    if arguments[:1] == ["test"]:
        install_python_packages("dev")
        install_chromium()
        # Otherwise each worker would make the same first build.
        if not succeeds(PYTHON, "-m", "codebreaker.site.build"):
            return 1
        return subprocess.call([PYTHON, "-m", "pytest", "-n", "2", *arguments[1:]], cwd=ROOT)
    install_python_packages("build")
    return hand_over(PYTHON, "-m", "codebreaker", *arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
