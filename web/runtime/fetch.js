// Stands in, inside Pyodide, for the loading of two files that the loader is already preparing.

export const prepared = (name) => globalThis.codebreakerLoader.file(name);

export async function fetch(url) {
  if (String(url).endsWith("pyodide.asm.wasm")) return prepared("pyodide.wasm");
  if (!String(url).endsWith("python_stdlib.zip")) throw new Error(`${url} is not part of the game`);
  return { ok: true, arrayBuffer: () => prepared("library.bin") };
}

async function instantiate(compiling, imports) {
  const module = await compiling;
  return { module, instance: await WebAssembly.instantiate(module, imports) };
}

export { instantiate as "WebAssembly.instantiateStreaming" };
