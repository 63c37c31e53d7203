"""Set-up shared by tests/ and e2e/."""

import pytest
from hypothesis import settings

from codebreaker.site.current import current_site
from codebreaker.site.sources import Site

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure(config: pytest.Config) -> None:
    """Build once before the workers start, so that they find every step cached."""
    if not hasattr(config, "workerinput"):
        current_site()


@pytest.fixture(scope="session")
def site() -> Site:
    """Return the built site's files."""
    return current_site()
