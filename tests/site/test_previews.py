import json
import re

import pytest

from codebreaker.command.publish import publish
from codebreaker.site.previews import placed_at, site_address
from codebreaker.site.sources import SiteError
from tests.support import Tab

NETLIFY = {"URL": "https://game.example", "DEPLOY_PRIME_URL": "https://try--game.example"}


def tags(site):
    pattern = r'<meta (?:property|name)="((?:og|twitter):[^"]+)" content="([^"]+)">'
    return dict(re.findall(pattern, site["index.html"].decode()))


@pytest.mark.parametrize(
    ("environment", "address"),
    [
        ({}, ""),
        ({"URL": "something else"}, ""),
        ({**NETLIFY, "CONTEXT": "production"}, "https://game.example/"),
        ({**NETLIFY, "CONTEXT": "deploy-preview"}, "https://try--game.example/"),
        ({**NETLIFY, "SITE_URL": "https://a.example/game"}, "https://a.example/game/"),
        ({"SITE_URL": "https://a.example/game/index.html"}, "https://a.example/game/"),
    ],
)
def test_the_address_comes_from_the_host(environment, address):
    assert site_address(environment) == address


def test_an_address_that_is_not_one_is_refused():
    with pytest.raises(SiteError, match="SITE_URL"):
        site_address({"SITE_URL": "example.org"})


@pytest.mark.parametrize("address", ["", "https://a.example/game/"])
def test_a_link_has_a_title_a_description_and_a_picture(site, address):
    found = tags(placed_at(site, address))
    assert {"og:title", "og:description", "twitter:card"} <= found.keys()
    assert found["og:image"].startswith(f"{address}assets/")
    assert found["twitter:image"] == found["og:image"]
    picture = site[found["og:image"].removeprefix(address)]
    assert picture.startswith(b"\xff\xd8")
    assert len(picture) < 100_000


def test_the_picture_is_not_cached_but_is_cleared_by_the_next_build(site, tmp_path):
    picture = tags(site)["og:image"]
    assert picture not in json.loads(site["build.json"])["files"]
    publish(site, tmp_path)
    publish({"build.json": b"{}"}, tmp_path)
    assert not (tmp_path / picture).exists()


def test_the_installed_apps_shortcuts_lead_somewhere(site):
    urls = [one["url"] for one in json.loads(site["manifest.webmanifest"])["shortcuts"]]
    assert urls == ["./#daily", "./#puzzles"]
    assert [Tab().follow(url[2:]).notice for url in urls] == ["", ""]
