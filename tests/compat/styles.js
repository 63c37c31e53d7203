// The features that a style sheet uses, and those of a selector or media query in a script.
import { parse, walk } from "css-tree";
import { byName, childrenOf } from "./support.js";

const descendantsOf = (feature) =>
  childrenOf(feature).flatMap((one) => [one, ...descendantsOf(one[1])]);

// Functions and units, such as color-mix and lh.
const TYPES = byName(descendantsOf("css.types"));
const UNIT_FAMILIES = [
  [
    /^[dls]v/,
    (unit) => `viewport_percentage_units_${{ d: "dynamic", l: "large", s: "small" }[unit[0]]}`,
  ],
  [/^cq/, () => "container_query_length_units"],
];

function unitFeatures(unit) {
  const family = UNIT_FAMILIES.find(([pattern]) => pattern.test(unit));
  return [`css.types.length.${family ? family[1](unit) : unit}`];
}

/** Lists the features that a node may stand for. One that works is enough. */
function meanings(node, property) {
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${node.name}`];
    case "Feature":
      return [`css.at-rules.media.${node.name}`];
    case "FeatureFunction":
      return [`css.at-rules.container.${node.feature}_queries_for_custom_properties`];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Nth":
      return node.selector ? ["css.selectors.nth-child.of_syntax"] : [];
    case "Declaration":
      return [`css.properties.${node.property}`];
    case "Identifier":
      return property ? [`css.properties.${property}.${node.name}`] : [];
    case "Dimension":
      return unitFeatures(node.unit);
    case "Function":
      if (node.children.first?.name === "from")
        return [`css.types.color.${node.name}.relative_syntax`];
      return TYPES.get(node.name) ?? [`css.properties.${property}.${node.name}`];
    default:
      return [];
  }
}

export function usesInStyles(text) {
  const uses = [];
  walk(parse(text, { positions: true, parseCustomProperty: true }), function (node) {
    // What is inside has been asked for first.
    if (node.type === "Atrule" && node.name === "supports") return this.skip;
    const property = this.declaration?.property;
    uses.push({ line: node.loc?.start.line, meanings: meanings(node, property) });
  });
  return uses;
}

/** Strings are often only pieces of a selector, so they are searched rather than parsed. */
export function featuresInString(text) {
  const found = (pattern, group) =>
    [...text.matchAll(pattern)].map(([, name]) => `${group}.${name}`);
  return [
    ...found(/:([a-z][a-z-]*)/g, "css.selectors"),
    ...found(/\(([a-z-]+)[:)]/g, "css.at-rules.media"),
  ];
}
