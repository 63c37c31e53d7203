// Runs before the first paint: shows the player's board, fetches Python, and hands over to it.
import { showMainButton } from "./dock.js";
import { loadStyles, startDownloads } from "./downloads.js";
import { fetchWords, translateTemplates } from "./language.js";
import { showPreview } from "./preview.js";
import { watchStarts } from "./rescue.js";
import { applySettings, chooseLanguage, readSaved } from "./saved.js";
import { watchLoading } from "./status.js";
import { queueTaps } from "./taps.js";
import { showToday } from "./today.js";

const root = document.documentElement;
const NOTHING = { bookmark: null, board: null, picture: null };

function load({ dataset }) {
  const starts = watchStarts();
  const status = watchLoading(starts);
  const languages = JSON.parse(dataset.languages);
  const wanted = chooseLanguage(languages);
  // Asked for first, so that it does not queue behind the runtime.
  const fetching = languages[wanted].words && fetchWords(languages[wanted].words);
  const styled = loadStyles(dataset.styles, status);
  // A kept font is then there for the first paint. Nothing waits for it.
  document.fonts.load("1em Manrope").catch(() => {});
  const downloads = globalThis.WebAssembly && startDownloads(JSON.parse(dataset.downloads), status);
  // The style sheet now hides the page's English board until the player's own is in its place.
  root.dataset.loader = "";

  document.addEventListener("DOMContentLoaded", async () => {
    const words = fetching && (await fetching);
    if (words) translateTemplates(words);
    const language = words ? wanted : "en";
    const saved = readSaved(language, languages[language].marks);
    const parts = document.getElementById("loader-parts").content;
    const text = (name) => parts.querySelector(`[data-text=${name}]`)?.textContent ?? "";
    applySettings(saved);
    root.dataset.loader = "shown";
    const picture = preview(starts.way ? Object.assign(saved, NOTHING) : saved, parts, text);
    showMainButton(picture, language);
    showToday(saved.bookmark, picture);
    status.show(text);
    if (!downloads) return status.fail("webassembly");
    if (starts.hopeless) return status.fail("start");
    const taps = queueTaps(saved, parts, status, styled);
    const shown = () => ({ bookmark: saved.bookmark, picture, rescue: starts.way, ...taps.stop() });
    awaitPython(downloads, status, starts, shown);
    downloads.run(styled);
  });
}

function preview(saved, parts, text) {
  try {
    return showPreview(saved, parts, text);
  } catch (error) {
    console.warn("The saved game cannot be previewed:", error);
    return showPreview(Object.assign(saved, NOTHING), parts, text);
  }
}

function awaitPython(downloads, status, starts, shown) {
  globalThis.codebreakerLoader = {
    file: downloads.file,
    bodies: downloads.bodies,
    handOver() {
      delete globalThis.codebreakerLoader;
      starts.begin();
      for (const unused of document.querySelectorAll("template, .trouble")) unused.remove();
      return JSON.stringify(shown());
    },
  };
  addEventListener("py:progress", status.stillAlive);
  // An extension's errors arrive here too, and are no failure of the game's.
  addEventListener("unhandledrejection", ({ reason }) => {
    if (/assets\/py/.test(reason?.stack)) status.fail("start");
  });
  addEventListener("py:done", () => {
    if (!("ready" in root.dataset)) {
      status.fail("start");
      starts.fail();
      return;
    }
    starts.succeed();
    status.finish();
  });
}

// check.js has run first.
if (!("tooOld" in root.dataset)) load(document.currentScript);
