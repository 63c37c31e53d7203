"""Styles, scripts and Python use only what the browsers of web/browsers.json have."""

import json
import subprocess
import tomllib
from pathlib import Path

import pytest

from codebreaker.site.sources import CHECKOUT, PACKAGE
from tests.compat.python_names import read_python

HERE = Path(__file__).parent
ALLOWED = tomllib.loads((HERE / "allowed.toml").read_text(encoding="utf-8"))
ADVICE = (
    "Do without these. If one is only decoration, or is used only after a test for it, "
    "add it to tests/compat/allowed.toml with the reason."
)

# Each would break in a minimum browser, and the check must name the feature beside it.
TOO_NEW = {
    ("css", "a:has(b) { top: 0 }"): "css.selectors.has",
    ("css", "a { anchor-name: --a }"): "css.properties.anchor-name",
    ("css", "a { grid-template-rows: subgrid }"): "css.properties.grid-template-rows.subgrid",
    ("css", "a { --ink: light-dark(red, blue) }"): "css.types.color.light-dark",
    ("css", "a { color: rgb(from red r g b) }"): "css.types.color.rgb.relative_syntax",
    ("css", "a { height: 2lh }"): "css.types.length.lh",
    ("css", "@starting-style { a { top: 0 } }"): "css.at-rules.starting-style",
    ("css", "@media (update: fast) { a { top: 0 } }"): "css.at-rules.media.update",
    ("js", "Object.groupBy(rows, key)"): "javascript.builtins.Object.groupBy",
    ("js", "const { withResolvers } = Promise"): "javascript.builtins.Promise.withResolvers",
    ("js", "AbortSignal.any([])"): "api.AbortSignal.any_static",
    ("js", "requestIdleCallback(work)"): "api.Window.requestIdleCallback",
    ("js", "seen.union(more)"): "javascript.builtins.Set.union",
    ("js", "row.closest(`#row-${n}:has(b)`)"): "css.selectors.has",
    ("py", "rows.querySelector(\"li:has([tabindex='0'])\")"): "css.selectors.has",
    ("py", "_PEGS = f'#row-{n}:has(b)'"): "css.selectors.has",
    ("py", "document.startViewTransition(paint)"): "api.Document.startViewTransition",
    ("py", "window.URL.canParse(link)"): "api.URL.canParse_static",
    ("py", "element.checkVisibility()"): "api.Element.checkVisibility",
    ("py", "listen(rows, 'scrollend', stop)"): "api.Document.scrollend_event",
    ("py", "h('div', {'popover': True})"): "html.global_attributes.popover",
}
HARMLESS = [
    ("css", "@supports selector(:has(a)) { a:has(b) { top: 0 } }"),
    ("css", "a:is(b, :focus-visible) { height: 2dvh; inset: 0 }"),
    ("js", "const navigation = { union() {} }; navigation.union(rows.at(-1))"),
    ("py", '"""Not :has(), which is too new."""\ngetattr(navigator, "vibrate", None)'),
]


def our_files():
    web = [path for kind in ("css", "js") for path in (CHECKOUT / "web").rglob(f"*.{kind}")]
    sent = [path for path in web if not path.is_relative_to(CHECKOUT / "web" / "tools")]
    for path in [*sent, *PACKAGE.rglob("*.py")]:
        source = path.read_text(encoding="utf-8")
        if path.suffix == ".py":
            source = read_python(source, touches_browser=path.is_relative_to(PACKAGE / "browser"))
        yield path.relative_to(CHECKOUT).as_posix(), source


def sample_files(kind, source):
    return {f"sample.{kind}": read_python(source, touches_browser=True) if kind == "py" else source}


@pytest.fixture(scope="module")
def faults(site):
    """What each program lacks. One run of Node checks them all, since its data is slow to load."""

    def built(start):
        return {name: body.decode() for name, body in site.items() if name.startswith(start)}

    ours = dict(our_files())
    programs = {
        "web": {name: source for name, source in ours.items() if name.startswith("web/")},
        "python": {name: source for name, source in ours.items() if name.startswith("py/")},
        "runtime": built("assets/pyscript-"),
        **{source: sample_files(kind, source) for kind, source in [*TOO_NEW, *HARMLESS]},
    }
    request = {
        "programs": programs,
        "builtStyles": "".join((built("assets/styles-") | built("assets/later-")).values()),
    }
    command = ["node", HERE / "check.js"]
    return json.loads(
        subprocess.check_output(command, input=json.dumps(request).encode(), cwd=CHECKOUT)
    )


@pytest.mark.parametrize(
    ("program", "allowances"), [("web", "game"), ("python", "game"), ("runtime", "runtime")]
)
def test_nothing_is_too_new_for_the_minimum_browsers(faults, program, allowances):
    lines = {
        "{file}:{line}: {feature} is not in ".format(**fault) + ", ".join(fault["lacking"])
        for fault in faults[program]
        if not any(f"{fault['feature']}.".startswith(f"{name}.") for name in ALLOWED[allowances])
    }
    if lines:
        pytest.fail("\n".join([*sorted(lines), ADVICE]), pytrace=False)


def test_the_check_names_what_is_too_new(faults):
    found = {(kind, source): [one["feature"] for one in faults[source]] for kind, source in TOO_NEW}
    assert found == {sample: [feature] for sample, feature in TOO_NEW.items()}


def test_the_check_passes_what_is_old_enough_or_guarded(faults):
    assert [fault for _, source in HARMLESS for fault in faults[source]] == []


def test_the_readme_states_the_same_minimum():
    readme = " ".join((CHECKOUT / "README.md").read_text(encoding="utf-8").split())
    for browser, version in json.loads((CHECKOUT / "web" / "browsers.json").read_bytes()).items():
        assert f"{browser.title()} {version}" in readme
