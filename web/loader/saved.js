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

export function readSaved() {
  const settings = stored("settings");
  const language = [parameter(location.search, "lang"), settings.language, ...navigator.languages]
    .map((tag) => (typeof tag === "string" ? tag.trim().toLowerCase().split(/[-_]/)[0] : ""))
    .concat("en")
    .find((code) => hasTemplate(`loader-${code}`));
  const level = [parameter(location.hash, "level").toLowerCase(), settings.level, "easy"].find(
    (name) => typeof name === "string" && hasTemplate(`screen-en-${name}`),
  );
  const word = (name, otherwise) =>
    typeof settings[name] === "string" &&
    /^[a-z]+$/.test(settings[name]) &&
    settings[name] !== "auto"
      ? settings[name]
      : otherwise;
  return {
    language,
    level,
    theme: word("theme", "system"),
    clues: word("clues", "black"),
    marks: word("marks", document.getElementById(`loader-${language}`).dataset.marks),
    advances: settings.advance !== "off",
    shortcuts: settings.shortcuts !== "off",
    welcomed: Array.isArray(settings.seen) && settings.seen.includes("first-clue"),
    picture: stored(`table:${level}`).picture,
  };
}

export function applySettings({ language, theme, clues, marks }) {
  document.documentElement.lang = language;
  Object.assign(document.documentElement.dataset, { theme, clues, marks });
}
