// Pyodide exports its whole C library, for extension modules that the game never loads.
// This finds the few exports that Pyodide's own JavaScript uses. The rest only slow a start.
import { readFileSync } from "node:fs";

export const GLUE = "pyodide/pyodide.asm.mjs";

const read = (file) => readFileSync(`node_modules/${file}`, "utf8");
// The glue declares a variable for each export, and then assigns them all in one function.
const BINDINGS =
  /var _set_method_docstring,[^;]*;function assignWasmExports\(wasmExports\)\{([^}]*)\}/;

const glue = read(GLUE);
const [allBindings, assignments] = BINDINGS.exec(glue);
const otherCode = glue.replace(allBindings, "") + read("pyodide/pyodide.mjs");
const words = new Set(otherCode.match(/[\w$]+/g));

function parse(statement) {
  const name = /wasmExports\["(.+?)"\]/.exec(statement)[1];
  const variables = statement.split("=").filter((side) => /^[\w$]+$/.test(side));
  return { statement, name, variables };
}

// Any mention counts, even one that means something else: keeping too much does no harm.
const used = assignments
  .split(";")
  .map(parse)
  .filter(({ name, variables }) => [name, ...variables].some((word) => words.has(word)));
const usedNames = new Set(used.map(({ name }) => name));

export const isUsed = (name) => usedNames.has(name) || words.has(name);

export const trimmedGlue = glue.replace(
  allBindings,
  () => `var ${used.flatMap(({ variables }) => variables)};
    function assignWasmExports(wasmExports) {${used.map(({ statement }) => statement).join(";")}}`,
);
