// The service worker. It knows no build: it serves whichever one builds.js has kept whole.
import { cached, isComplete, update } from "./builds.js";

const RELOAD_PATIENCE_MS = 2500;
const folder = new URL(registration.scope);
const onThisMachine = ["localhost", "127.0.0.1", "[::1]"].includes(folder.hostname);

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("message", (event) => {
  const report = async () => event.ports[0].postMessage(await isComplete());
  event.waitUntil(report().then(update).then(report));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  const inFolder = url.origin === folder.origin && url.pathname.startsWith(folder.pathname);
  if (request.method !== "GET" || !inFolder) return;
  event.respondWith(answer(event, url.pathname.slice(folder.pathname.length) || "index.html"));
});

async function answer(event, name) {
  const { request } = event;
  // A visit opens at once and updates afterwards. A reload, or a developer, wants the newest.
  const wantsNewest = onThisMachine || request.cache === "no-cache" || request.cache === "reload";
  if (name === "index.html" && request.mode === "navigate" && wantsNewest) {
    const updated = update();
    event.waitUntil(updated);
    await Promise.race([updated, new Promise((done) => setTimeout(done, RELOAD_PATIENCE_MS))]);
  }
  return (await cached(name).catch(() => null)) || fetch(request);
}
