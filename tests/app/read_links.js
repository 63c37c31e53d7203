// Reads a JSON list of addresses, and prints what the loader makes of each.
import { readFileSync } from "node:fs";
import { readLink, readParameter } from "../../web/loader/links.js";

const addresses = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(addresses.map((text) => [readLink(text), readParameter(text, "lang")])));
