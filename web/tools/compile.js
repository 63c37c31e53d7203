// node compile.js OUTPUT library|app NAME…: runs site/bytecode.py in the pinned Pyodide.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { loadPyodide } from "pyodide";

const [output, what, ...names] = process.argv.slice(2);
const root = what === "app" ? "py" : "node_modules/@pyscript/core/src/stdlib/pyscript";
// A fixed hash seed makes the same sources give the same bytes, and so the same address.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/output", output);
pyodide.mountNodeFS("/root", resolve(root));
try {
  pyodide.runPython(readFileSync("py/codebreaker/site/bytecode.py", "utf8"));
  pyodide.globals.get(`pack_${what}`)("/output", pyodide.toPy(names), "/root");
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
