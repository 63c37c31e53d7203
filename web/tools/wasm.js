// node wasm.js OUTPUT: writes Pyodide's wasm file, less what the game cannot reach.
// Nothing is cut for merely not having run: every function that can still be called stays.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import binaryen from "binaryen";
import { isUsed } from "./exports.js";
import { blankUnusedTables } from "./tables.js";

// What Pyodide's file uses already. With more, Binaryen could write what old browsers cannot read.
const FEATURES = [
  "BulkMemory",
  "BulkMemoryOpt",
  "CallIndirectOverlong",
  "ExceptionHandling",
  "Multivalue",
  "MutableGlobals",
  "NontrappingFPToInt",
  "ReferenceTypes",
  "SignExt",
];

const [output] = process.argv.slice(2);
const stock = readFileSync("node_modules/pyodide/pyodide.asm.wasm");
const wasm = binaryen.readBinary(blankUnusedTables(stock));
wasm.setFeatures(FEATURES.reduce((all, name) => all | binaryen.Features[name], 0));

const exported = Array.from(
  { length: wasm.getNumExports() },
  (_, index) => binaryen.getExportInfo(wasm.getExportByIndex(index)).name,
);
for (const name of exported) if (!isUsed(name)) wasm.removeExport(name);
wasm.runPasses(["remove-unused-module-elements", "memory-packing"]);

if (!wasm.validate()) throw new Error("the wasm file is not valid with only these features");
writeFileSync(join(output, "pyodide.wasm"), wasm.emitBinary());
