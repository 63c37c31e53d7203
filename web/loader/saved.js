// What the loader reads of the address and of storage. Nothing here is trusted, or written.

function stored(name) {
  try {
    const value = JSON.parse(localStorage.getItem(`codebreaker:${name}`));
    return value?.v === 1 ? value : {};
  } catch {
    return {};
  }
}

function parameter(text, name) {
  const parts = text.slice(1).replace(/%3d/gi, "=").replaceAll("?", "&");
  return new URLSearchParams(parts).get(name) ?? "";
}

const hasTemplate = (id) => document.getElementById(id) instanceof HTMLTemplateElement;

// The number that modes/daily.py gives today.
const dayNumber = () =>
  Math.floor((Date.now() / 60_000 - new Date().getTimezoneOffset()) / 1440) - 19722;

/** The table that the address or the last visit leads to; null if only Python can tell. */
function tableShown(settings) {
  const pictureOf = (table) => ({ table, picture: stored(`table:${table}`).picture });
  const link = /^#(daily|puzzle|challenge|helper)\b(?:=(.*))?/i.exec(location.hash);
  if (link) {
    const { table, picture } = pictureOf(link[1].toLowerCase());
    const number = table === "daily" ? dayNumber() : link[2];
    const there = picture && (!number || picture.id === `${table}-${number}`);
    return there ? { table, picture } : { table: table === "daily" ? table : null };
  }
  return [parameter(location.hash, "level").toLowerCase(), settings.table, "easy"]
    .filter((name) => typeof name === "string" && /^[a-z-]+$/.test(name))
    .map(pictureOf)
    .find(
      ({ table, picture }) => picture || table === "classic" || hasTemplate(`screen-en-${table}`),
    );
}

export function readSaved() {
  const settings = stored("settings");
  const language = [parameter(location.search, "lang"), settings.language, ...navigator.languages]
    .map((tag) => (typeof tag === "string" ? tag.trim().toLowerCase().split(/[-_]/)[0] : ""))
    .concat("en")
    .find((code) => hasTemplate(`loader-${code}`));
  const { table, picture } = tableShown(settings);
  const word = (name, otherwise) =>
    typeof settings[name] === "string" &&
    /^[a-z]+$/.test(settings[name]) &&
    settings[name] !== "auto"
      ? settings[name]
      : otherwise;
  return {
    language,
    table,
    theme: word("theme", "system"),
    clues: word("clues", "black"),
    marks: word("marks", document.getElementById(`loader-${language}`).dataset.marks),
    advances: settings.advance !== "off",
    shortcuts: settings.shortcuts !== "off",
    welcomed: Array.isArray(settings.seen) && settings.seen.includes("first-clue"),
    picture,
  };
}

export function applySettings({ language, theme, clues, marks }) {
  document.documentElement.lang = language;
  Object.assign(document.documentElement.dataset, { theme, clues, marks });
}
