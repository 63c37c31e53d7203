// node bundle.js OUTPUT: bundles the scripts and styles, and gathers the licences of what is in them.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { build } from "esbuild";
import { GLUE, trimmedGlue } from "./exports.js";
import { licences } from "./licences.js";

const [outdir] = process.argv.slice(2);
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const { info } = readJson("node_modules/pyodide/pyodide-lock.json");
const browsers = readJson("web/browsers.json");
// The build has checked these before it runs this script.
const hashes = readJson("web/runtime/patched.json");

// Parts of the runtime that the game does not use, and what takes their place.
const REPLACED = {
  // Plugins: editors, terminals, and the one that prints tracebacks into the page.
  "@pyscript/core/src/plugins.js": "export default {}",
  "@pyscript/core/src/plugins/codemirror.js": "export default {}",
  "@pyscript/core/src/plugins/donkey.js": "export default null",
  // PyScript's Python package is compiled into the library rather than on every start.
  "@pyscript/core/src/stdlib.js": 'export const stdlib = "", optional = ""',
  // This would move a player on 0.0.0.0 to another origin, away from their saves.
  "@pyscript/core/src/zero-redirect.js": "",
  // A package cache in IndexedDB, which fails the start where site data is blocked.
  "@webreflection/idb-map/sync.js":
    "export default class extends Map { constructor() { super() } async sync() {} async close() {} }",
  // Handles of mounted folders, for which every start would create a database.
  "@webreflection/idb-map/index.js":
    "export default class extends Map { constructor() { super() } }",
  "polyscript/esm/3rd-party.js": "export const toml = null, zip = null",
  "polyscript/esm/interpreter/pyodide_graph.js": "export default {}",
  "polyscript/esm/worker/xworker.js": "export default null",
  // What binds the functions that wasm.js takes out.
  [GLUE]: trimmedGlue,
  "pyodide/pyodide-lock.json": `export default ${JSON.stringify({ info, packages: {} })}`,
};

const unused = new Set(Object.keys(REPLACED));
const slimming = {
  name: "slimming",
  setup(bundler) {
    bundler.onLoad({ filter: /node_modules/ }, ({ path }) => {
      const file = relative("node_modules", path).replaceAll("\\", "/");
      const name = file.split("node_modules/").pop();
      if (!(name in REPLACED)) return undefined;
      if (!hashes[file]) throw new Error(`${file} is replaced, so patched.json needs its hash`);
      unused.delete(name);
      return { contents: REPLACED[name], loader: "js" };
    });
  },
};

const bundle = (entryPoints, options) =>
  build({
    entryPoints,
    outdir,
    bundle: true,
    minify: true,
    metafile: true,
    legalComments: "none",
    logLevel: "error",
    target: Object.entries(browsers).map(([name, version]) => name + version),
    plugins: [slimming],
    ...options,
  });

const featureStyles = readdirSync("web/styles/features").filter((name) => name.endsWith(".css"));
const laterStyles = ["later.css", ...featureStyles.sort().map((name) => `features/${name}`)];

const results = await Promise.all([
  bundle({ loader: "web/loader/main.js", sw: "web/worker/main.js" }),
  bundle(
    { styles: "web/styles/first.css" },
    { loader: { ".woff2": "file" }, assetNames: "[name]" },
  ),
  bundle([], {
    stdin: {
      contents: laterStyles.map((file) => `@import "./${file}";`).join("\n"),
      resolveDir: "web/styles",
      loader: "css",
    },
    outdir: undefined,
    outfile: join(outdir, "later.css"),
  }),
  bundle({ check: "web/loader/check.js" }, { target: "es5" }),
  bundle(
    { pyscript: "web/runtime/pyscript.js" },
    {
      format: "esm",
      alias: { "pyscript-core": "./node_modules/@pyscript/core/src/core.js" },
      inject: ["web/runtime/observers.js"],
    },
  ),
  bundle(
    { pyodide: "web/runtime/pyodide.js" },
    {
      format: "esm",
      external: ["node:*", "ws"],
      inject: ["web/runtime/fetch.js"],
    },
  ),
]);
if (unused.size) throw new Error(`The runtime no longer has: ${[...unused].join(", ")}`);

const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
// site/icons.py takes these.
inputs.push("node_modules/lucide-static/icon-nodes.json");
writeFileSync(join(outdir, "licences.txt"), licences(inputs));
