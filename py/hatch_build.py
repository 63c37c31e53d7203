"""Puts the built site into the wheel, so that an installed game needs no Node and no network."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    """Builds the site for a wheel. An editable install builds it on each run instead."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Build the site and add it to the wheel's files."""
        sys.path.insert(0, str(Path(self.root, "py")))
        from codebreaker.command.publish import publish
        from codebreaker.site.build import build_site
        from codebreaker.site.catalogues import compile_catalogues

        if version == "editable":
            compile_catalogues()
            return

        # Kept on the hook, so that the folder lasts until the wheel has been written.
        self._folder = tempfile.TemporaryDirectory()
        publish(build_site(), Path(self._folder.name))
        build_data["force_include"] |= {
            self._folder.name: "codebreaker/site/packaged/site",
            "netlify.toml": "codebreaker/site/packaged/netlify.toml",
        }
