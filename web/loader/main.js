// Runs before the first paint: shows the player's board, fetches Python, and hands over to it.
import { startDownloads } from "./downloads.js";
import { keepOffline } from "./offline.js";
import { showPreview } from "./preview.js";
import { applySettings, readSaved } from "./saved.js";
import { watchLoading } from "./status.js";
import { queueTaps } from "./taps.js";

const root = document.documentElement;
const files = JSON.parse(document.currentScript.dataset.downloads);
const status = watchLoading();
const downloads = globalThis.WebAssembly ? startDownloads(files, status) : null;
// The style sheet now hides the page's English board until the player's own is in its place.
root.dataset.loader = "";

document.addEventListener("DOMContentLoaded", () => {
  const saved = readSaved();
  const parts = document.getElementById(`loader-${saved.language}`).content;
  const text = (name) => parts.querySelector(`[data-text=${name}]`)?.textContent ?? "";
  applySettings(saved);
  root.dataset.loader = "shown";
  const picture = showPreview(saved, parts, text);
  status.show(text);
  if (!downloads) {
    status.fail("webassembly");
    return;
  }
  const taps = queueTaps(saved, parts, status);

  globalThis.codebreakerLoader = {
    file: downloads.file,
    handOver() {
      delete globalThis.codebreakerLoader;
      for (const unused of document.querySelectorAll("template, #no-files")) unused.remove();
      return JSON.stringify({ table: saved.table, picture, ...taps.stop() });
    },
  };
  addEventListener("py:progress", status.stillAlive);
  addEventListener("py:done", () => {
    if (!("ready" in root.dataset)) {
      status.fail("start");
      return;
    }
    status.finish();
    keepOffline(downloads).catch((error) => console.warn("Offline play is not ready:", error));
  });
  downloads.run();
});
