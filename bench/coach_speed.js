// Run by `python -m bench.coach_speed`: measures the coach on the Python that players get.
import { loadPyodide } from "pyodide";

function plainSplit(codes, row) {
  const counts = new Array(100).fill(0);
  const unclaimed = new Array(11);
  for (const code of codes) {
    for (let colour = 0; colour <= 10; colour++) unclaimed[colour] = 0;
    let exact = 0;
    let shared = 0;
    for (let slot = 0; slot < row.length; slot++) {
      if (code[slot] === row[slot]) exact++;
      unclaimed[code[slot]]++;
    }
    for (let slot = 0; slot < row.length; slot++) {
      if (unclaimed[row[slot]]-- > 0) shared++;
    }
    counts[exact * 10 + shared - exact]++;
  }
  return counts;
}

// The codes and rows arrive as JSON, so that the timed loop never calls back into Python.
function splitter(codesText, rowsText) {
  const [codes, rows] = [JSON.parse(codesText), JSON.parse(rowsText)];
  return (index) => JSON.stringify(plainSplit(codes, rows[index]));
}

async function freshBench() {
  const pyodide = await loadPyodide({ indexURL: "node_modules/pyodide" });
  pyodide.mountNodeFS("/checkout", process.cwd());
  pyodide.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path[:0] = ["/checkout/py", "/checkout"]
`);
  return [pyodide.pyimport("bench.coach_speed"), () => pyodide._module.HEAPU8.length];
}

const [forSpeed, heapSize] = await freshBench();
const fast = forSpeed.measure_speed(splitter, heapSize);
const [forMemory] = await freshBench();
process.exitCode = forMemory.measure_memory() && fast ? 0 : 1;
