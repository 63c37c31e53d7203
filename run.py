"""Sets a checkout up, then plays or tests it. It needs only Python 3.11 and Node 20.

python3 run.py [ARGUMENTS OF codebreaker]    open the game
python3 run.py test [ARGUMENTS OF pytest]    run the tests, Chromium's included
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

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


def install_system_package(name: str) -> bool:
    """Install a package with the system's manager, as root or through sudo."""
    if os.name == "nt":
        return False
    sudo = [] if os.geteuid() == 0 else ["sudo"] if sys.stdin.isatty() else ["sudo", "-n"]
    print(f"Installing the system package {name}", flush=True)
    if shutil.which("apt-get"):
        succeeds(*sudo, "apt-get", "update", "-qq")
        unattended = ("env", "DEBIAN_FRONTEND=noninteractive")
        install = ("apt-get", "install", "-y", "-qq", "--no-install-recommends")
        return succeeds(*sudo, *unattended, *install, name)
    managers = {"dnf": ("install", "-y"), "pacman": ("-S", "--noconfirm"), "apk": ("add",)}
    found = next(filter(shutil.which, managers), None)
    return found is not None and succeeds(*sudo, found, *managers[found], name)


def check_tools() -> None:
    """Stop with a message unless Python and Node are recent enough."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Codebreaker Master needs Python 3.11 or later.")
    recent = "process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)"
    if not succeeds("node", "-e", recent) or not shutil.which("npm"):
        sys.exit("Codebreaker Master needs Node 20 or later, with npm: see https://nodejs.org.")


def install_python_packages(extra: str) -> None:
    """Make .venv and install the project in it, unless that has been done."""
    make = (sys.executable, "-m", "venv", "--clear", str(VENV))
    if not succeeds(PYTHON, "-c", "import pip", quiet=True) and not succeeds(*make, quiet=True):
        # Debian and Ubuntu ship Python without this part.
        install_system_package("python3-venv")
        if not succeeds(*make):
            sys.exit("Python cannot make a virtual environment: install python3-venv.")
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
    check_tools()
    if arguments[:1] == ["test"]:
        install_python_packages("dev")
        install_chromium()
        return subprocess.call([PYTHON, "-m", "pytest", "-n", "2", *arguments[1:]], cwd=ROOT)
    install_python_packages("build")
    command = [PYTHON, "-m", "codebreaker", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
