import marshal
import sys
from importlib import import_module

import pytest

from codebreaker.site.importer import PackImporter


def pack(files):
    compiled = {
        name: marshal.dumps(compile(text, name, "exec")) if name.endswith(".py") else text
        for name, text in files.items()
    }
    return marshal.dumps(compiled)


@pytest.fixture
def importer(monkeypatch):
    made = PackImporter(
        pack({"packed/__init__.py": "", "packed/data.txt": b"pegs"}),
        pack({"packed/inner.py": "from . import sibling", "packed/sibling.py": "ROWS = 10"}),
    )
    monkeypatch.setattr(sys, "meta_path", [made, *sys.meta_path])
    yield made
    for name in [name for name in sys.modules if name.partition(".")[0] == "packed"]:
        del sys.modules[name]


def test_modules_come_from_any_of_the_packs(importer):
    assert import_module("packed.inner").sibling.ROWS == 10


def test_a_package_reads_its_files_as_it_would_from_a_folder(importer):
    package = import_module("packed")
    assert package.__spec__.loader.get_data(f"{package.__path__[0]}/data.txt") == b"pegs"


def test_a_module_that_no_pack_has_is_not_found(importer):
    with pytest.raises(ModuleNotFoundError, match=r"packed\.absent"):
        import_module("packed.absent")


@pytest.mark.parametrize("name", ["unicodedata", "_codecs_jp"])
def test_a_module_whose_tables_are_blank_is_refused(importer, name):
    with pytest.raises(ImportError, match=f"{name} is left out"):
        importer.find_spec(name)
