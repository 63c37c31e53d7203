import gzip
import io
import marshal
import os
import shutil
import subprocess
import sys
import zipfile

from codebreaker.site.importer import BLANKED, LIBRARY_PACK
from codebreaker.site.sources import CHECKOUT, read_folder

# Only Python 3.14 and later read Zstandard, so the pinned Pyodide does.
UNZSTD = """
import { buffer } from "node:stream/consumers";
import { loadPyodide } from "pyodide";
const pyodide = await loadPyodide({ indexURL: `${process.cwd()}/node_modules/pyodide` });
pyodide.FS.writeFile("/pack", new Uint8Array(await buffer(process.stdin)));
const read = "from compression import zstd; zstd.open('/pack').read().hex()";
process.stdout.write(pyodide.runPython(read));
"""


def run(*command, **options):
    done = subprocess.run([sys.executable, *command], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_wheel_builds_the_site_with_no_node_and_no_dependency(site, tmp_path):
    run("-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=CHECKOUT)
    shutil.unpack_archive(next(tmp_path.glob("*.whl")), tmp_path / "installed", "zip")
    bare = {**os.environ, "PATH": "", "PYTHONPATH": str(tmp_path / "installed")}
    run("-S", "-m", "codebreaker", "build", "out", cwd=tmp_path, env=bare)
    assert read_folder(tmp_path / "out") == site


def test_an_edit_shows_on_the_next_run_in_any_folder_and_leaves_the_runtime_alone(site, tmp_path):
    copy = tmp_path / "Zoë's codebreaker (1) [#2 & 50%]"
    unwanted = shutil.ignore_patterns(".*", "__pycache__", "@biomejs", "@mdn", "binaryen", "dist.*")
    for folder in ("py", "web", "node_modules", ".cache/build"):
        shutil.copytree(CHECKOUT / folder, copy / folder, ignore=unwanted)
    for name in ("LICENSE", "netlify.toml", "package.json", "package-lock.json"):
        shutil.copy(CHECKOUT / name, copy)
    shutil.copy(CHECKOUT / "node_modules" / ".codebreaker-lock", copy / "node_modules")
    with (copy / "py" / "codebreaker" / "board" / "drafting.py").open("a") as source:
        source.write("EDITED = True\n")
    edited = {**os.environ, "PYTHONPATH": str(copy / "py")}
    run("-m", "codebreaker", "build", "out", cwd=tmp_path, env=edited)
    new = read_folder(tmp_path / "out").keys() - site.keys()
    assert [name.partition("-")[0] for name in new] == ["assets/app"]


def test_logic_is_tested_with_no_node_and_no_build(tmp_path):
    built = shutil.ignore_patterns("__pycache__", "*.mo", "*.json")
    for folder in ("py", "tests"):
        shutil.copytree(CHECKOUT / folder, tmp_path / folder, ignore=built)
    for name in ("conftest.py", "pyproject.toml"):
        shutil.copy(CHECKOUT / name, tmp_path)
    bare = {**os.environ, "PATH": "", "PYTHONPATH": str(tmp_path / "py")}
    run(
        "-m",
        "pytest",
        "tests/board/test_views.py",
        "tests/site/test_icons.py",
        cwd=tmp_path,
        env=bare,
    )
    assert (tmp_path / "py/codebreaker/board/views/icons.json").is_file()


def unpacked(site, name):
    return gzip.decompress(next(body for path, body in site.items() if f"/{name}-" in path))


def files_in(pack):
    command = ["node", "--input-type=module", "-e", UNZSTD]
    done = subprocess.run(command, input=pack, cwd=CHECKOUT, capture_output=True, check=True)
    return marshal.loads(bytes.fromhex(done.stdout.decode()))


def test_the_page_gets_the_game_as_bytecode_and_nothing_of_the_build(site):
    files = files_in(unpacked(site, "app"))
    assert b"def play(" not in files["codebreaker/rules/game.py"]
    assert [name for name in files if "/site/" in name] == []


def test_nothing_in_the_page_wants_a_module_whose_tables_are_blank(site):
    archive = zipfile.ZipFile(io.BytesIO(unpacked(site, "library")))
    files = {name: archive.read(name) for name in archive.namelist()}
    files |= files_in(files.pop(LIBRARY_PACK)) | files_in(unpacked(site, "app"))
    naming = {name for name, body in files.items() if any(m.encode() in body for m in BLANKED)}
    # For \N{…} in a pattern, and to underline source text, neither of which the page has.
    assert naming == {"re/_parser.py", "traceback.py", "sitecustomize.pyc"}
