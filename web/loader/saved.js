// What the loader reads of the address and of storage. Nothing here is trusted, or written.
import { readLink, readParameter } from "./links.js";

// What the build took from Python: see site/routes.py.
export const ROUTES = JSON.parse(document.currentScript.dataset.routes);

function stored(name) {
  try {
    const value = JSON.parse(localStorage.getItem(ROUTES.prefix + name));
    return value?.v <= ROUTES.version ? value : {};
  } catch {
    return {};
  }
}

const has = (name) => Boolean(stored(name).v);
export const hasResult = (id) => has(ROUTES.finished + id);

const NOTHING = { bookmark: null };
export const dayOf = (time) => Math.floor((time / 60_000 - new Date().getTimezoneOffset()) / 1440);
export const today = () => dayOf(Date.now());

export const todaysId = () => `${ROUTES.today}-${today() - ROUTES.dayZero}`;

/** A bookmark with its picture. The draft changes at every tap, so it is read from the game. */
function withPicture(bookmark) {
  if (!Object.hasOwn(ROUTES.bookmarks, bookmark)) return NOTHING;
  const marked = stored(`bookmark:${bookmark}`);
  // Version 1 kept the picture with a table, until Python has moved it.
  const { picture } = marked.v ? marked : stored(`table:${bookmark}`);
  if (!picture) return typeof marked.game === "string" ? NOTHING : { bookmark };
  const game = marked.game?.id ? marked.game : stored(ROUTES.open + marked.game);
  const [draft, slot] = `${game.draft}`.split("@");
  return { bookmark, picture: slot ? { ...picture, draft, selected: +slot } : picture };
}

/** Today's game: the picture of it, or else an empty board if it has not been begun. */
function withToday() {
  const [marked, id] = [withPicture(ROUTES.today), todaysId()];
  if (marked.picture?.id === id) return marked;
  return hasResult(id) || has(ROUTES.open + id) ? NOTHING : { bookmark: ROUTES.today };
}

/** The bookmark that the address or the last visit leads to; null if only Python can tell. */
function bookmarkShown(settings) {
  const link = readLink(location.hash);
  if (!link) {
    const last = withPicture(settings.table ?? ROUTES.first);
    const onlyLookedAt = last.bookmark === ROUTES.today && !last.picture?.rows?.length;
    return onlyLookedAt && !has(ROUTES.open + last.picture?.id) ? withToday() : last;
  }
  const { name, argument } = link;
  const address = argument ? `${name}=${argument}` : name;
  // Any link but a bookmark's names one game, whose id may end as the link does.
  const id = `${name}-${argument.split("-").pop()}`;
  if (address === ROUTES.today || id === todaysId()) return withToday();
  const names = Object.keys(ROUTES.bookmarks);
  const named = names.find((one) => [ROUTES.bookmarks[one].link, `level=${one}`].includes(address));
  if (named) return withPicture(named);
  const isIt = ({ picture }) => picture?.id === id || picture?.leads_here === address;
  return names.map(withPicture).find(isIt) ?? NOTHING;
}

export function chooseLanguage(languages) {
  const linked = readParameter(location.search, "lang");
  const codes = Object.keys(languages);
  const family = (tag) => tag.split("-")[0];
  // The same choice as first_known makes in words/__init__.py.
  for (const tag of [linked, stored("settings").language, ...navigator.languages, "en"]) {
    const wanted = `${tag}`.trim().toLowerCase().replace("_", "-");
    const kin = codes.filter((code) => family(code) === family(wanted)).sort();
    if (kin.length) return kin.find((code) => code.toLowerCase() === wanted) ?? kin[0];
  }
}

export function readSaved(language, usualMarks) {
  const settings = stored("settings");
  const shown = bookmarkShown(settings);
  const board = ROUTES.bookmarks[shown.bookmark]?.board;
  // With no picture, the loader can draw only a bookmark whose board it knows.
  const { bookmark, picture } = shown.picture || board ? shown : NOTHING;
  const word = (name, otherwise) =>
    typeof settings[name] === "string" &&
    /^[a-z]+$/.test(settings[name]) &&
    settings[name] !== "auto"
      ? settings[name]
      : otherwise;
  return {
    language,
    bookmark,
    board,
    theme: word("theme", "system"),
    clues: word("clues", "black"),
    marks: word("marks", usualMarks),
    advances: settings.advance !== "off",
    shortcuts: settings.shortcuts !== "off",
    welcomed: Array.isArray(settings.seen) && settings.seen.includes(ROUTES.welcomed),
    progressed: Boolean(stored("progress").counters),
    picture,
  };
}

export function applySettings({ language, theme, clues, marks, shortcuts }) {
  const keys = shortcuts ? "on" : "off";
  document.documentElement.lang = language;
  Object.assign(document.documentElement.dataset, { theme, clues, marks, keys });
}
