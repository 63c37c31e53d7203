// Stands in for fetch() inside Pyodide, whose two files the loader is already downloading.

export async function unpacked(name) {
  const { body } = await globalThis.codebreakerLoader.response(name);
  return new Response(body.pipeThrough(new DecompressionStream("gzip")));
}

export async function fetch(url) {
  if (String(url).endsWith("python_stdlib.zip")) return unpacked("library.bin");
  if (!String(url).endsWith("pyodide.asm.wasm")) throw new Error(`${url} is not part of the game`);
  const response = await globalThis.codebreakerLoader.response("pyodide.wasm");
  const headers = { "Content-Type": "application/wasm" };
  // Streaming compilation insists on this type, which not every host sends.
  const typed = response.headers.get("Content-Type") === headers["Content-Type"];
  return typed ? response : new Response(response.body, { headers });
}
