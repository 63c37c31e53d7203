// The interpreter that PyScript is configured with: Pyodide, fed from the loader's downloads.
import { loadPyodide as load, version } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lock from "pyodide/pyodide-lock.json";
import { prepared } from "./fetch.js";

const APP = "/lib/app.zip";

export { version };

export function loadPyodide(options) {
  return load({
    ...options,
    createPyodideModule,
    lockFileContents: lock,
    env: { PYTHONPATH: APP },
    async fsInit(files) {
      files.mkdirTree("/lib");
      files.writeFile(APP, new Uint8Array(await prepared("app.bin")), { canOwn: true });
    },
  });
}
