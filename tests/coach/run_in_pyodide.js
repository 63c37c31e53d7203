// node run_in_pyodide.js: prints the report of probes.py, made on the Python that players get.
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/checkout", process.cwd());
pyodide.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path[:0] = ["/checkout/py", "/checkout/tests/coach"]
`);
console.log(pyodide.pyimport("probes").report());
