// Asks the service worker to keep the game, once it is running.
import { cacheName, KEPT } from "../worker/cache.js";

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
    port1.onmessage = ({ data }) =>
      document.documentElement.toggleAttribute("data-offline-ready", data);
    (ours.active ?? worker).postMessage("update", [port2]);
  };
  addEventListener("online", ask);
  ask();
}
