// The twin of the Python reader of addresses, links.py, which explains each step.

const LINK =
  /^[^a-z0-9]*([a-z0-9]+(?:-[a-z0-9]+)*)(?:(?: *=[ +"'(<[]*|(?<=puzzle|lesson|challenge)[ :/](?=\d))(\d{1,3}[^a-z0-9&?#-]\d{3}(?!\d)|\d+[ .]\d+$|(?:-*[a-z0-9])*))?/u;

const unescaped = (escapes) =>
  new TextDecoder().decode(
    Uint8Array.from(escapes.split("%").slice(1), (hex) => Number.parseInt(hex, 16)),
  );

function plain(address) {
  let text = address.slice(0, 2000);
  for (let pass = 0; pass < 3; pass++) text = text.replace(/(?:%[0-9a-f]{2})+/gi, unescaped);
  return text
    .replace(/[\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g, "")
    .replace(/[\u2010-\u2013]/g, "-")
    .toLowerCase();
}

function parse(text) {
  const [, name = "", argument = ""] = LINK.exec(text) ?? [];
  return { name, argument };
}

export function readLink(fragment) {
  const [text] = plain(fragment).split(":~:");
  return /[^#/_= ]/.test(text) ? parse(text) : null;
}

export function readParameter(query, name) {
  const links = plain(query).split(/[?&;]/).map(parse);
  return links.find((link) => link.name === name)?.argument ?? "";
}
