// Keeps one whole build. Its inventory is cached last, and only the inventory leads to its pages.
import { cacheName, INVENTORY, KEPT } from "./cache.js";

const openCache = () => caches.open(cacheName(registration.scope));

// Assets are named by their content; other files get a key for each version.
const keyOf = (name, { build, files }) =>
  name.startsWith("assets/") ? name : `${name}?v=${files[name] ?? build}`;
const keysOf = (inventory) => Object.keys(inventory.files).map((name) => keyOf(name, inventory));

const installed = async (cache) => (await cache.match(INVENTORY))?.json();

export async function cached(name) {
  const cache = await openCache();
  if (name.startsWith("assets/")) return cache.match(name);
  const inventory = await installed(cache);
  // Some hosts drop the extension from a page's address.
  const known = [name, `${name}.html`].find((one) => Object.hasOwn(inventory?.files ?? {}, one));
  return known && cache.match(keyOf(known, inventory));
}

async function isRight(body, hash, build) {
  // Hosts inject things into pages, so a page is known by the build that it names.
  if (!hash) return new TextDecoder().decode(body).includes(build);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("") === hash;
}

async function fetchChecked(name, { build, files }) {
  // The page itself was probably opened as the folder, and is in the browser's cache as that.
  const addresses = name === "index.html" ? ["./", name] : [name];
  for (const url of addresses) {
    for (const cache of ["force-cache", "reload"]) {
      const response = await fetch(url, { cache });
      const body = await response.arrayBuffer();
      if (!response.ok || !(await isRight(body, files[name], build))) continue;
      // A copy, since a redirected response cannot answer a navigation, and Vary would hide it.
      const headers = new Headers(response.headers);
      for (const header of ["Vary", "Content-Encoding", "Content-Length"]) headers.delete(header);
      headers.set(KEPT, "1");
      return new Response(body, { headers });
    }
  }
  throw new Error(`${name} is missing, or belongs to another build`);
}

async function install(cache) {
  const latest = await (await fetch(INVENTORY, { cache: "no-cache" })).json();
  const current = await installed(cache);
  const isNew = latest.build !== current?.build;
  await Promise.all(
    Object.keys(latest.files).map(async (name) => {
      const key = keyOf(name, latest);
      const kept = await cache.match(key);
      // The page may have put it there, knowing only its size.
      const checked = kept && (!isNew || current?.files[name] === latest.files[name]);
      if (
        checked ||
        (kept && (await isRight(await kept.arrayBuffer(), latest.files[name], latest.build)))
      )
        return;
      await cache.put(key, await fetchChecked(name, latest));
    }),
  );
  if (!isNew) return;
  await cache.put(INVENTORY, new Response(JSON.stringify(latest)));
  // The build being replaced stays, since a page may be loading it at this moment.
  const wanted = [INVENTORY, ...keysOf(latest), ...(current ? keysOf(current) : [])];
  const urls = new Set(wanted.map((key) => new URL(key, registration.scope).href));
  for (const request of await cache.keys()) {
    if (!urls.has(request.url)) await cache.delete(request);
  }
}

let installing = null;

/** Brings in the host's build if all of it can be had. Never rejects. */
export function update() {
  installing ??= openCache()
    .then(install)
    .catch((error) => console.warn("The cached game stays as it is:", error.message))
    .finally(() => {
      installing = null;
    });
  return installing;
}

export async function isComplete() {
  const cache = await openCache();
  const inventory = await installed(cache);
  if (!inventory) return false;
  return (await Promise.all(keysOf(inventory).map((key) => cache.match(key)))).every(Boolean);
}
