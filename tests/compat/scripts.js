// The names that a script mentions and defines. Its syntax is esbuild's to check, and to lower.
import { parse } from "acorn";
import { full } from "acorn-walk";

const lastName = (node) => (node.type === "MemberExpression" ? node.property.name : node.name);

function mentionsOf(node) {
  switch (node.type) {
    case "Identifier":
      return [{ kind: "global", name: node.name }];
    case "MemberExpression":
      return node.computed
        ? []
        : [{ kind: "member", owner: lastName(node.object), name: node.property.name }];
    case "VariableDeclarator":
      return (node.init ? (node.id.properties ?? []) : [])
        .filter(({ key }) => key?.name)
        .map(({ key }) => ({ kind: "member", owner: lastName(node.init), name: key.name }));
    case "CallExpression":
      return /listen/i.test(lastName(node.callee) ?? "")
        ? node.arguments.map(({ value }) => ({ kind: "event", name: value }))
        : [];
    case "Literal":
      return typeof node.value === "string" ? [{ kind: "string", name: node.value }] : [];
    case "TemplateLiteral":
      return node.quasis.map(({ value }) => ({ kind: "string", name: value.raw }));
    default:
      return [];
  }
}

function membersDefinedBy(node) {
  if (node.type === "MethodDefinition" || node.type === "PropertyDefinition")
    return [node.key.name];
  if (node.type === "ObjectExpression") return node.properties.map(({ key }) => key?.name);
  const isOwn = ({ object }) =>
    object?.type === "ThisExpression" || lastName(object ?? {}) === "dataset";
  return node.type === "MemberExpression" && isOwn(node) ? [node.property.name] : [];
}

export function readScript(text) {
  const [mentions, defined, variables] = [[], [], new Set()];
  const tree = parse(text, { ecmaVersion: "latest", sourceType: "module", locations: true });
  full(tree, (node, _, role) => {
    const line = node.loc.start.line;
    // The walk reports a variable's declaration under another role than its uses.
    if (role === "VariablePattern") variables.add(node.name);
    if (node.local) variables.add(node.local.name);
    mentions.push(...mentionsOf(node).map((mention) => ({ ...mention, line })));
    defined.push(...membersDefinedBy(node));
  });
  const isVariable = ({ kind, name }) => kind === "global" && variables.has(name);
  return { mentions: mentions.filter((mention) => !isVariable(mention)), defined };
}
