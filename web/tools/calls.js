// Chromium optimises an indirect call by guessing its target, and throws the whole function's code
// away when it guesses wrong. For Python's interpreter loop that is a quarter of a second of
// compiling, several times in each start. So the loop makes its indirect calls through relays,
// which are cheap to throw away.
import binaryen from "binaryen";

// Chromium copies a function into its caller if it is under this many bytes. A relay must be
// longer, and a function that is shorter needs relays as the loop does.
const INLINED_BYTES = 500;
// Where Binaryen's expressions keep their children.
const SINGLE = [
  "body",
  "condition",
  "ifTrue",
  "ifFalse",
  "value",
  "ptr",
  "left",
  "right",
  "target",
];
const LISTS = ["children", "operands", "catchBodies"];
const LEAVES = [binaryen.ConstId, binaryen.NopId, binaryen.PopId, binaryen.UnreachableId];

/** Replaces each expression of a tree, children first, with what `change` returns for it. */
function rewritten(reference, change) {
  if (LEAVES.includes(binaryen.getExpressionId(reference))) return reference;
  const node = binaryen.Expression(reference);
  for (const key of SINGLE) {
    if (node[key] && typeof node[key] === "number") node[key] = rewritten(node[key], change);
  }
  for (const key of LISTS) {
    if (node[key]) node[key] = node[key].map((child) => rewritten(child, change));
  }
  return change(node) ?? reference;
}

/** Returns the name of the function that makes the indirect calls of one type. */
function relayFor(wasm, { table, params, results }) {
  const name = `relay-${params}-${results}`;
  if (wasm.getFunction(name)) return name;
  const types = [...binaryen.expandType(params), binaryen.i32];
  const operands = types.map((type, index) => wasm.local.get(index, type));
  const call = wasm.call_indirect(table, operands.pop(), operands, params, results);
  const padding = Array.from({ length: INLINED_BYTES }, () => wasm.nop());
  const body = wasm.block(null, [...padding, call], results);
  wasm.addFunction(name, binaryen.createType(types), results, [], body);
  return name;
}

function survey(body) {
  const found = { expressions: 0, callees: [] };
  rewritten(body, (node) => {
    found.expressions++;
    if (node.id === binaryen.CallId) found.callees.push(node.target);
  });
  return found;
}

export function relayIndirectCalls(wasm, exported) {
  const relayed = (node) =>
    node.id === binaryen.CallIndirectId
      ? wasm.call(relayFor(wasm, node), [...node.operands, node.target], node.results)
      : null;
  const loop = binaryen.getExportInfo(wasm.getExport(exported)).value;
  const names = new Set([loop]);
  // This also visits the names that are added meanwhile.
  for (const name of names) {
    const reached = binaryen.Function(wasm.getFunction(name));
    // An import has no body.
    if (!reached.body) continue;
    const { expressions, callees } = survey(reached.body);
    // Nearly every expression takes two bytes or more.
    if (name !== loop && expressions > INLINED_BYTES / 2) continue;
    reached.body = rewritten(reached.body, relayed);
    for (const callee of callees) names.add(callee);
  }
}
