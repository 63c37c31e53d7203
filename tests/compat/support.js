// What MDN's compatibility data says of the oldest browsers that the game supports.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const { chrome, firefox, safari } = JSON.parse(readFileSync("web/browsers.json", "utf8"));
const MINIMUM = {
  chrome,
  chrome_android: chrome,
  firefox,
  firefox_android: firefox,
  safari,
  safari_ios: safari,
};

const child = (parent, name) => (parent && Object.hasOwn(parent, name) ? parent[name] : undefined);

/** Looks up a feature, such as "css.selectors.has". */
export const entry = (feature) => feature.split(".").reduce(child, data);

export const isKnown = (feature) => Boolean(entry(feature)?.__compat);

// A version is false, "preview", "≤79" or a number.
const reached = (version, minimum) =>
  /\d/.test(version) &&
  version.replace("≤", "").localeCompare(minimum, "en", { numeric: true }) <= 0;

/** Names the minimum browsers that lack a feature. `prefixes` are those under which it ships too. */
export function lacking(feature, prefixes = []) {
  return Object.entries(MINIMUM).flatMap(([browser, minimum]) => {
    const ways = [entry(feature).__compat.support[browser] ?? []]
      .flat()
      .filter((way) => !way.flags && !way.alternative_name)
      .filter((way) => !way.prefix || prefixes.includes(way.prefix));
    const works = (way) =>
      reached(way.version_added, minimum) && !reached(way.version_removed, minimum);
    return ways.some(works) ? [] : [`${data.browsers[browser].name} ${minimum}`];
  });
}

/** Groups features by a name that each answers to. */
export function byName(namesAndFeatures) {
  const groups = new Map();
  for (const [name, feature] of namesAndFeatures) {
    if (isKnown(feature)) groups.set(name, [...(groups.get(name) ?? []), feature]);
  }
  return groups;
}

export const childrenOf = (feature) =>
  Object.keys(entry(feature)).flatMap((name) =>
    name === "__compat" ? [] : [[name, `${feature}.${name}`]],
  );
