// What the loader reads of the address and of storage. Nothing here is trusted, or written.
import { readLink, readParameter } from "./links.js";

function stored(name) {
  try {
    const value = JSON.parse(localStorage.getItem(`codebreaker:${name}`));
    return value?.v === 1 ? value : {};
  } catch {
    return {};
  }
}

const hasTemplate = (id) => document.getElementById(id) instanceof HTMLTemplateElement;

// The number that modes/daily.py gives today.
const dayNumber = () =>
  Math.floor((Date.now() / 60_000 - new Date().getTimezoneOffset()) / 1440) - 19722;

function ownTable(table) {
  if (typeof table !== "string") return null;
  const { picture } = stored(`table:${table}`);
  const known = picture || table === "classic" || hasTemplate(`screen-${table}`);
  return known && /^[a-z-]+$/.test(table) ? { table, picture } : null;
}

/** The table that the address or the last visit leads to; null if only Python can tell. */
function tableShown(settings) {
  const link = readLink(location.hash);
  if (!link) return ownTable(settings.table) ?? ownTable("easy");
  const { name, argument } = link;
  const there = ownTable(name === "level" ? argument : name);
  const holds = (number) => there?.picture?.id === `${name}-${number}`;
  if (name === "daily" && !argument) return holds(dayNumber()) ? there : { table: name };
  const meant = name === "level" || (argument ? holds(argument) : name === "helper");
  return (meant && there) || { table: null };
}

export function chooseLanguage(languages) {
  const linked = readParameter(location.search, "lang");
  return [linked, stored("settings").language, ...navigator.languages, "en"]
    .map((tag) => (typeof tag === "string" ? tag.trim().toLowerCase().split(/[-_]/)[0] : ""))
    .find((code) => Object.hasOwn(languages, code));
}

export function readSaved(language, usualMarks) {
  const settings = stored("settings");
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
    marks: word("marks", usualMarks),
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
