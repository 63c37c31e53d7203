// Reads sources as JSON, and prints as JSON each use of something that a minimum browser lacks.
import { readFileSync } from "node:fs";
import { usesOfNames } from "./names.js";
import { readScript } from "./scripts.js";
import { usesInStyles } from "./styles.js";
import { isKnown, lacking } from "./support.js";

const { programs, builtStyles } = JSON.parse(readFileSync(0, "utf8"));

// The build adds some prefixed properties by itself.
function prefixesOf(feature) {
  const property = /^css\.properties\.([^.]+)/.exec(feature)?.[1];
  return ["-webkit-", "-moz-"].filter((prefix) => builtStyles.includes(`${prefix}${property}:`));
}

function faultsIn(file, uses) {
  return uses.flatMap(({ line, meanings }) => {
    const gaps = meanings
      .filter(isKnown)
      .map((feature) => ({ file, line, feature, lacking: lacking(feature, prefixesOf(feature)) }));
    return gaps.every((gap) => gap.lacking.length) ? gaps.slice(0, 1) : [];
  });
}

/** A program's files are style sheets and scripts as text, and Python as `readScript` would give. */
function check(files) {
  const read = Object.entries(files).map(([file, source]) => [
    file,
    file.endsWith(".js") ? readScript(source) : source,
  ]);
  const ownNames = new Set(read.flatMap(([, source]) => source.defined ?? []));
  return read.flatMap(([file, source]) =>
    faultsIn(
      file,
      file.endsWith(".css") ? usesInStyles(source) : usesOfNames(source.mentions, ownNames),
    ),
  );
}

const faults = Object.entries(programs).map(([name, files]) => [name, check(files)]);
console.log(JSON.stringify(Object.fromEntries(faults)));
