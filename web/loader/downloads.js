// Fetches the runtime all at once, counting its bytes.

class HostError extends Error {}

export function startDownloads(files, status) {
  const total = Object.values(files).reduce((sum, { size }) => sum + size, 0);
  const responses = new Map();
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
    count(response.clone(), file).catch(failed);
    return response;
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
      responses.set(name, download(file));
      responses.get(name).catch(failed);
    }
  }

  async function load(name) {
    const { url, size } = files[name];
    await import(new URL(url, location).href).catch((error) => {
      status.suspect(url);
      throw error;
    });
    advance(size);
  }

  async function scriptFailed(error) {
    console.error(error);
    const answered = await fetch(location.href, { method: "HEAD" }).then(Boolean, () => false);
    status.fail(error instanceof TypeError ? (answered ? "host" : "network") : "start");
  }

  return {
    bodies,
    response: (name) => responses.get(name),
    run: () => Promise.all([load("pyodide.js"), load("pyscript.js")]).catch(scriptFailed),
  };
}
