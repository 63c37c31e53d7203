// node run_in_pyodide.js SITE_PACKAGES: runs the rules' tests on the Python that players get.
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({
  indexURL: "node_modules/pyodide",
  env: { PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1" },
});
pyodide.mountNodeFS("/checkout", process.cwd());
pyodide.mountNodeFS("/packages", process.argv[2]);
process.exitCode = pyodide.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path[:0] = ["/checkout/py", "/packages"]
import pytest
print("running on", sys.platform)
int(pytest.main([
    "/checkout/tests/rules", "-q", "--noconftest", "--capture=sys", "-k", "not inside_pyodide",
    "-p", "no:cacheprovider", "-p", "no:faulthandler",
]))
`);
