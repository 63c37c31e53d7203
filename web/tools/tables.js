// Blanks the tables of Python's East Asian codecs and of its unicodedata module, a fifth of the
// wasm file's download. Only those modules read them, and site/importer.py refuses to import them.

// Constants lie in the order in which their modules were linked. These are docstrings of the
// neighbours on each side, _elementtree and fcntl.
const BEFORE = "_set_factories($module, comment_factory";
const AFTER = "This module performs file control and I/O control on file";
const DATA_SECTION = 11;

/** Yields the start and end, in the file, of the bytes of each data segment. */
function* dataSegments(file) {
  let at = 8;
  // Numbers are LEB128: seven bits a byte, lowest first.
  function number() {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      value += (file[at] & 127) * scale;
      if (file[at++] < 128) return value;
    }
  }
  while (number() !== DATA_SECTION) {
    const size = number();
    at += size;
  }
  number();
  for (let left = number(); left; left--) {
    // An active segment, then its address as "i32.const N, end".
    const [kind, constant, , end, size] = Array.from({ length: 5 }, number);
    if (kind !== 0 || constant !== 0x41 || end !== 0x0b) throw new Error("unknown data segment");
    yield [at, at + size];
    at += size;
  }
}

export function blankUnusedTables(file) {
  const [from, to] = [file.indexOf(BEFORE), file.indexOf(AFTER)];
  if (from < 0 || to < from) throw new Error("Pyodide's tables have moved: see docs/upgrading.md");
  for (const [start, end] of dataSegments(file)) {
    if (from < start && end < to) file.fill(0, start, end);
  }
  return file;
}
