// What the loader reads of the address and of storage. Nothing here is trusted, or written.
import { readLink, readParameter } from "./links.js";

// What the build took from Python: see site/routes.py.
export const ROUTES = JSON.parse(document.currentScript.dataset.routes);

function stored(name) {
  try {
    const value = JSON.parse(localStorage.getItem(ROUTES.prefix + name));
    return value?.v === ROUTES.version ? value : {};
  } catch {
    return {};
  }
}

const NO_TABLE = { table: null };
export const dayOf = (time) => Math.floor((time / 60_000 - new Date().getTimezoneOffset()) / 1440);
export const today = () => dayOf(Date.now());

function tableAt(address) {
  const found = ([name, route]) => address === route.link || address === `level=${name}`;
  return Object.entries(ROUTES.tables).find(found)?.[0];
}

/** A table with its picture. One whose game changes each day shows an old one only if `asLeft`. */
function withPicture(table, asLeft) {
  if (!Object.hasOwn(ROUTES.tables, table)) return NO_TABLE;
  const { dayZero } = ROUTES.tables[table];
  const { picture } = stored(`table:${table}`);
  const outdated = dayZero && picture?.id !== `${table}-${today() - dayZero}`;
  return outdated && !(asLeft && picture?.rows?.length) ? { table } : { table, picture };
}

/** The table that the address or the last visit leads to; null if only Python can tell. */
function tableShown(settings) {
  const link = readLink(location.hash);
  if (!link) {
    const last = withPicture(settings.table, true);
    return last.table ? last : withPicture(ROUTES.first);
  }
  const { name, argument } = link;
  const addressed = tableAt(argument ? `${name}=${argument}` : name);
  if (addressed) return withPicture(addressed, name === "level");
  // Any other link names one game, whose id ends as the link does.
  const there = withPicture(name);
  return there.picture?.id === `${name}-${argument.split("-").pop()}` ? there : NO_TABLE;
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
  const shown = tableShown(settings);
  const board = ROUTES.tables[shown.table]?.board;
  // With no picture, the loader can draw only a table whose board it knows.
  const { table, picture } = shown.picture || board ? shown : NO_TABLE;
  const word = (name, otherwise) =>
    typeof settings[name] === "string" &&
    /^[a-z]+$/.test(settings[name]) &&
    settings[name] !== "auto"
      ? settings[name]
      : otherwise;
  return {
    language,
    table,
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
