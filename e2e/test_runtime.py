"""The build trims Pyodide. What is left must answer as the whole of it does."""

import json
import subprocess

from codebreaker.site.sources import CHECKOUT

# Text that players type is folded and sorted by tables that lie near the blanked ones.
PROBE = """
import json, random, re, traceback
text = "".join(map(chr, [*range(0xD800), *range(0xE000, 0x20000)]))
tests = (str.isalpha, str.isdecimal, str.isdigit, str.isspace, str.isprintable)
folded = (text.lower(), text.upper(), text.casefold(), text.title(), re.sub(r"\\W", "", text))
try:
    int("ένα")
except ValueError as error:
    report = traceback.format_exception_only(error)
answers = json.dumps([
    [sum(at for at, one in enumerate(text) if test(one)) for test in tests],
    [str(int.from_bytes(one.encode("utf-16")) % (2**61 - 1)) for one in folded],
    random.Random("a seed").random(),
    report,
])
"""
IN_STOCK_PYODIDE = """
const pyodide = await (await import("pyodide")).loadPyodide();
pyodide.runPython(process.argv[1]);
console.log(pyodide.globals.get("answers"));
"""


def test_the_trimmed_runtime_answers_as_the_stock_one_does(visit, host):
    command = ["node", "--input-type=module", "-e", IN_STOCK_PYODIDE, PROBE]
    stock = subprocess.check_output(command, cwd=CHECKOUT, text=True)
    probing = f"\nstart()\n{PROBE}\nimport js\njs.answers = answers\n"
    host.site["index.html"] = host.site["index.html"].replace(b"\nstart()\n", probing.encode())
    trimmed = visit().page.wait_for_function("() => window.answers").json_value()
    assert json.loads(trimmed) == json.loads(stock)
