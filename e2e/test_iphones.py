"""iOS 18 passes the feature test for wasm-gc and then crashes on it (WebKit bug 293113).

So Pyodide must not use wasm-gc on an iPhone or an iPad, and not every release of it takes care to.
"""

import json
import re

import pytest
from playwright.sync_api import expect

SAFARI = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.5"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) {SAFARI} Mobile/15E148"
MAC = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {SAFARI} Safari/605.1.15"

# Keeps the bytes of each module that is instantiated, but for the interpreter, which is streamed.
WATCH_MODULES = """window.instantiated = [];
    const sources = new WeakMap(), { compile, instantiate } = WebAssembly;
    const copy = bytes => [...new Uint8Array(bytes)];
    const compiled = (module, bytes) => (sources.set(module, copy(bytes)), module);
    const note = what =>
        instantiated.push(what instanceof WebAssembly.Module ? sources.get(what) : copy(what));
    WebAssembly.compile = async bytes => compiled(await compile(bytes), bytes);
    WebAssembly.instantiate = (source, imports) => (note(source), instantiate(source, imports));
    WebAssembly.Module = new Proxy(WebAssembly.Module, {
        construct: (Module, [bytes]) => compiled(new Module(bytes), bytes),
    });
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
        construct: (Instance, [module, imports]) => (note(module), new Instance(module, imports)),
    });"""

HEADER_BYTES = 8
CODE_SECTION = 10
# Every instruction of wasm-gc starts with this byte. An operand could hold it too, so looking for
# it may raise a false alarm, but cannot miss one.
GC_PREFIX = 0xFB


def uses_gc(module):
    rest = iter(module[HEADER_BYTES:])
    for section in rest:
        body = [next(rest) for _ in range(read_leb128(rest))]
        if section == CODE_SECTION and GC_PREFIX in body:
            return True
    return False


def read_leb128(stream):
    byte = next(stream)
    return byte if byte < 128 else byte - 128 + 128 * read_leb128(stream)


def gc_modules_in_a_game(visit, user_agent, platform, fingers):
    identity = {"platform": {"value": platform}, "maxTouchPoints": {"value": fingers}}
    disguise = f"Object.defineProperties(navigator, {json.dumps(identity)});"
    player = visit(user_agent=user_agent, script=disguise + WATCH_MODULES)
    player.play("1122")
    modules = player.page.evaluate("instantiated")
    assert modules.count(None) == 1, "only the interpreter may go unexamined"
    return sum(map(uses_gc, filter(None, modules)))


# An iPad calls itself a Mac, and only its touch screen gives it away.
@pytest.mark.parametrize(
    ("user_agent", "platform"), [(IPHONE, "iPhone"), (MAC, "MacIntel")], ids=["iPhone", "iPad"]
)
def test_ios_plays_without_wasm_gc(visit, user_agent, platform):
    assert gc_modules_in_a_game(visit, user_agent, platform, fingers=5) == 0


def test_the_same_watch_sees_a_mac_use_wasm_gc(visit):
    assert gc_modules_in_a_game(visit, MAC, "MacIntel", fingers=0) == 2


def test_text_follows_the_size_that_an_iphone_is_set_to(visit, host):
    """Chromium lacks the system's font, so the style sheet is given one of each size instead."""
    name = next(name for name in host.site if name.startswith("assets/styles-"))
    styles = host.site[name].replace(b"@supports (-webkit-touch-callout:", b"@supports (display:")
    host.hold(".wasm")
    sizes = []
    for system in (b"17px", b"25.5px", b"53px"):
        host.site[name] = styles.replace(b"-apple-system-body", system + b" serif")
        body = visit(wait=False).page.locator("body")
        expect(body).to_have_css("font-family", re.compile("^Manrope"))
        sizes.append(body.evaluate("body => getComputedStyle(body).fontSize"))
    assert sizes == ["15px", "22.5px", "30px"]
