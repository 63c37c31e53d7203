// Which of the browser's features a name in a script stands for. The script may be Python.
//
// Types are not known, so this goes by names. A member of `navigator` or `Array` is looked up
// exactly. Any other member passes if some interface of the minimum browsers has one of that name.
import { featuresInString } from "./styles.js";
import { byName, childrenOf, isKnown, lacking } from "./support.js";

const WINDOWS = ["window", "globalThis", "self"];
const INSTANCES = {
  navigator: "Navigator",
  document: "Document",
  history: "History",
  location: "Location",
  performance: "Performance",
  crypto: "Crypto",
  clipboard: "Clipboard",
};

const globalFeatures = (name) =>
  [`api.Window.${name}`, `api.${name}`, `javascript.builtins.${name}`].filter(isKnown).slice(0, 1);

// An interface that the browsers lack is noticed where it is named, so its members are not needed.
const MEMBERS = byName(
  [...childrenOf("api"), ...childrenOf("javascript.builtins")]
    .filter(
      ([name, feature]) => isKnown(feature) && (name === "Iterator" || lacking(feature).length < 3),
    )
    .flatMap(([, feature]) => childrenOf(feature)),
);

function exactMember(owner, name) {
  if (WINDOWS.includes(owner)) return globalFeatures(name);
  if (owner === "style") {
    return [`css.properties.${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`];
  }
  if (Object.hasOwn(INSTANCES, owner)) return [`api.${INSTANCES[owner]}.${name}`];
  if (owner === "WebAssembly") return [`webassembly.api.${name}`, `webassembly.api.${name}_static`];
  return /^[A-Z]/.test(owner)
    ? [`api.${owner}.${name}_static`, `javascript.builtins.${owner}.${name}`]
    : [];
}

function member({ owner, name }, ownNames) {
  const exact = exactMember(owner ?? "", name).filter(isKnown);
  if (exact.length || ownNames.has(name)) return exact;
  return MEMBERS.get(name) ?? [];
}

/** Turns what a script mentions into uses. `ownNames` are those that the program itself defines. */
export function usesOfNames(mentions, ownNames) {
  return mentions.flatMap((mention) => {
    const { kind, name, line } = mention;
    if (kind === "string") return featuresInString(name).map((one) => ({ line, meanings: [one] }));
    const meanings = {
      global: () => globalFeatures(name),
      member: () => member(mention, ownNames),
      event: () => MEMBERS.get(`${name}_event`) ?? [],
      element: () => [`html.elements.${name}`],
      attribute: () => [`html.global_attributes.${name}`],
    }[kind]();
    return [{ line, meanings }];
  });
}
