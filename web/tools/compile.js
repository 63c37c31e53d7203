// node compile.js OUTPUT library|app NAME…: runs site/bytecode.py in the pinned Pyodide.
import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { loadPyodide } from "pyodide";

const [output, what, ...names] = process.argv.slice(2);
const root = what === "app" ? "/py" : "/pyscript";
const env = {
  // A fixed hash seed makes the same sources give the same bytes, and so the same address.
  PYTHONHASHSEED: "0",
  // Columns only serve to underline source text, which the page does not have. Lines are kept.
  PYTHONNODEBUGRANGES: "1",
  PYTHONDONTWRITEBYTECODE: "1",
};

async function startPacker(options) {
  // Left to find its own folder, Pyodide reads a stack trace, and loses any parentheses in the path.
  const indexURL = resolve("node_modules/pyodide");
  const pyodide = await loadPyodide({ env, indexURL, ...options });
  pyodide.mountNodeFS("/output", output);
  pyodide.mountNodeFS("/py", resolve("py"));
  pyodide.mountNodeFS("/pyscript", resolve("node_modules/@pyscript/core/src/stdlib/pyscript"));
  pyodide.runPython('import sys; sys.path.append("/py"); from codebreaker.site.bytecode import *');
  return pyodide;
}

// Starting again from the slimmed library shows that it works, and which modules it still loads.
async function restartSlim(stock) {
  const stdLibURL = resolve(output, "slim.zip");
  stock.globals.get("slim_library")("/output/slim.zip");
  const slim = await startPacker({ stdLibURL });
  rmSync(stdLibURL);
  return slim;
}

try {
  const stock = await startPacker();
  const pyodide = what === "library" ? await restartSlim(stock) : stock;
  pyodide.globals.get(`pack_${what}`)("/output", pyodide.toPy(names), root);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
