"""Modules that every start would load but that the game has no use for, and what takes their place.

patched.py checks that each is still the file for which its stand-in was written.
"""

REPLACED = {
    # Installing packages, which brings in shutil, tempfile, zipfile, pathlib and three compressors.
    "pyodide/_package_loader.py": """
import collections, site
# Pyodide calls __str__ on these from JavaScript, where a plain str has no such method.
SITE_PACKAGES = collections.UserString(site.getsitepackages()[0])
DSO_DIR = collections.UserString("/usr/lib")
def init_loaded_packages(): pass
""",
    # Only tasks and futures: Pyodide brings its own event loop.
    "asyncio/__init__.py": """
from .coroutines import *
from .events import *
from .exceptions import *
from .futures import *
from .tasks import *
DefaultEventLoopPolicy = events._BaseDefaultEventLoopPolicy
def run(*args, **options):
    raise RuntimeError("the page's event loop is already running")
""",
    # Only as_completed uses it, and it brings in asyncio's locks.
    "asyncio/queues.py": "",
    # A page has no processes, sockets or threads, and asyncio wants only these names of them.
    "subprocess.py": "PIPE, STDOUT, DEVNULL = -1, -2, -3",
    "socket.py": "AF_UNSPEC, AI_PASSIVE = 0, 1",
    "threading.py": "from _thread import RLock, _local as local, allocate_lock as Lock",
    "logging/__init__.py": "DEBUG = 10",
    "concurrent/futures/__init__.py": """
FIRST_COMPLETED, FIRST_EXCEPTION = "FIRST_COMPLETED", "FIRST_EXCEPTION"
ALL_COMPLETED = "ALL_COMPLETED"
""",
    # The disassembler, of which inspect wants only these.
    "dis.py": """
from collections import namedtuple
Positions = namedtuple(
    "Positions", "lineno end_lineno col_offset end_col_offset", defaults=[None] * 4
)
COMPILER_FLAG_NAMES = {
    1: "OPTIMIZED", 2: "NEWLOCALS", 4: "VARARGS", 8: "VARKEYWORDS", 16: "NESTED", 32: "GENERATOR",
    64: "NOFREE", 128: "COROUTINE", 256: "ITERABLE_COROUTINE", 512: "ASYNC_GENERATOR",
    0x4000000: "HAS_DOCSTRING", 0x8000000: "METHOD",
}
""",
    # A terminal's colours for tracebacks, which are five large dataclasses.
    "_colorize.py": """
class _Plain:
    def __getattr__(self, colour):
        return self if colour == "traceback" else ""
def get_theme(**options): return _Plain()
def can_colorize(**options): return False
""",
    # The table behind html.unescape.
    "html/entities.py": "html5 = None",
}
