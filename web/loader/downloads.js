// Fetches the runtime all at once, counting its bytes.

import { KEPT } from "../worker/cache.js";

// Both run off the main thread, while the page is still being drawn.
function compiled(response) {
  const headers = { "Content-Type": "application/wasm" };
  // Streaming compilation insists on this type, which not every host sends.
  const typed = response.headers.get("Content-Type") === headers["Content-Type"];
  return WebAssembly.compileStreaming(typed ? response : new Response(response.body, { headers }));
}

const unpacked = ({ body }) =>
  new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

class HostError extends Error {}

// A failed import does not say why. If the host serves the script now, the connection had dropped.
async function whyUnfetched(url) {
  const answer = await fetch(url, { method: "HEAD", cache: "no-store" }).catch(() => null);
  const served = answer?.ok && /script|css/.test(answer.headers.get("Content-Type"));
  return answer && !served ? "host" : "network";
}

/** Fetches the styles that the first screen does not need. It never resolves if they fail. */
export const loadStyles = (href, status) =>
  new Promise((onload) => {
    const onerror = async () => {
      status.suspect(href);
      status.fail(await whyUnfetched(href));
    };
    const link = { rel: "stylesheet", href, onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  });

export function startDownloads(files, status) {
  const total = Object.values(files).reduce((sum, { size }) => sum + size, 0);
  const prepared = new Map();
  const bodies = new Map();
  let received = 0;

  function advance(bytes) {
    received += bytes;
    status.progress(received / total);
  }

  async function count(response, { url, size }) {
    const chunks = [];
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      chunks.push(part.value);
      advance(part.value.length);
    }
    if (chunks.reduce((sum, chunk) => sum + chunk.length, 0) !== size) throw new HostError(url);
    bodies.set(url, chunks);
  }

  async function download(file) {
    const response = await fetch(file.url);
    if (!response.ok) throw new HostError(file.url);
    const kept = response.headers.has(KEPT);
    const whole = kept ? advance(file.size) : count(response.clone(), file);
    const prepare = async () => (file.url.endsWith(".wasm") ? compiled : unpacked)(response);
    // A cut or wrong file is the better explanation, so it is looked for first.
    const [arrival, result] = await Promise.allSettled([whole, prepare()]);
    if (arrival.reason) throw arrival.reason;
    if (result.reason) status.fail("start");
    return result.value;
  }

  function failed(error) {
    if (error instanceof HostError) status.suspect(error.message);
    status.fail(error instanceof HostError ? "host" : "network");
  }

  for (const [name, file] of Object.entries(files)) {
    if (name.endsWith(".js")) {
      // The security policy lets scripts run only from their address, so the browser fetches them.
      const link = Object.assign(document.createElement("link"), { rel: "modulepreload" });
      link.href = file.url;
      document.head.append(link);
    } else {
      prepared.set(name, download(file));
      prepared.get(name).catch(failed);
    }
  }

  async function load(name) {
    const { url, size } = files[name];
    try {
      await import(new URL(url, location).href);
      advance(size);
    } catch (error) {
      console.error(error);
      status.suspect(url);
      status.fail(error instanceof TypeError ? await whyUnfetched(url) : "start");
    }
  }

  return {
    bodies,
    file: (name) => prepared.get(name),
    // PyScript starts the game, which must find its styles in place.
    run: (styled) => Promise.all([load("pyodide.js"), styled.then(() => load("pyscript.js"))]),
  };
}
