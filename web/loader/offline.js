// Asks the service worker to keep the game, once it is running.
import { cacheName, INVENTORY, KEPT } from "../worker/cache.js";

const HOUR_MS = 3_600_000;

/** Tells Python if the build that the worker has kept is not the one that is running. */
async function announceUpdate() {
  const cache = await caches.open(cacheName(new URL("./", location)));
  const kept = await (await cache.match(INVENTORY))?.json();
  const running = document.querySelector("meta[name=build]").content;
  if (kept && kept.build !== running) dispatchEvent(new Event("update-ready"));
}

function activated(registration) {
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  return new Promise((resolve, reject) => {
    const check = () => {
      if (worker.state === "activated") resolve(worker);
      if (worker.state === "redundant") reject(new Error("the service worker did not install"));
    };
    worker.addEventListener("statechange", check);
    check();
  });
}

// What the page has just downloaded need not be downloaded again, whatever the host's headers.
async function donate(bodies) {
  const cache = await caches.open(cacheName(new URL("./", location)));
  for (const [url, chunks] of bodies) {
    if (await cache.match(url)) continue;
    const type = url.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    await cache.put(url, new Response(new Blob(chunks, { type }), { headers: { [KEPT]: "1" } }));
  }
}

export async function keepOffline({ bodies }) {
  try {
    // Plain HTTP to another device has no service worker, and plays without one.
    if (!navigator.serviceWorker) return;
    await donate(bodies);
  } finally {
    bodies.clear();
  }
  const ours = await navigator.serviceWorker.register("sw.js");
  const worker = await activated(ours);
  const ask = () => {
    const { port1, port2 } = new MessageChannel();
    // The worker reports twice: at once, and when it has asked the host.
    let reports = 0;
    port1.onmessage = ({ data }) => {
      document.documentElement.toggleAttribute("data-offline-ready", data);
      if (reports++) announceUpdate();
    };
    (ours.active ?? worker).postMessage("update", [port2]);
  };
  addEventListener("online", ask);
  // An installed game may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || ask());
  setInterval(ask, HOUR_MS);
  ask();
}
