"""Set-up shared by tests/ and e2e/."""

import shutil

import pytest
from hypothesis import settings

from codebreaker.site.catalogues import compile_catalogues
from codebreaker.site.current import current_site
from codebreaker.site.icons import compile_blank_icons, compile_icons
from codebreaker.site.node import install_packages
from codebreaker.site.sources import PACKAGE, Site

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure(config: pytest.Config) -> None:
    """Write the words and icons that the views read, once, before any workers start."""
    if hasattr(config, "workerinput"):
        return
    compile_catalogues()
    views = [path for path in PACKAGE.rglob("*.py") if not path.is_relative_to(PACKAGE / "site")]
    if shutil.which("node"):
        install_packages()
        compile_icons(views)
    else:
        compile_blank_icons(views)


@pytest.fixture(scope="session")
def node() -> str:
    """Return Node's path. Where there is none, a test that needs it is skipped."""
    return shutil.which("node") or pytest.skip("needs Node")


@pytest.fixture(scope="session")
def site(node: str) -> Site:
    """Build the site when a test first needs it, and return its files."""
    return current_site()
