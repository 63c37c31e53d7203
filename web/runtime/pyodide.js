// The interpreter that PyScript is configured with: Pyodide, fed from the loader's downloads.
import { loadPyodide as load, version } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lock from "pyodide/pyodide-lock.json";
import { prepared } from "./fetch.js";

// Where site/importer.py looks for the game.
const APP = "/lib/app.pack";

export { version };

export function loadPyodide(options) {
  // Given stack switching, Pyodide runs Python on a second stack. Chromium's allocation sampler
  // now and then walks off the end of it, which crashes the tab. The game never suspends.
  delete WebAssembly.Suspending;
  delete WebAssembly.Suspender;
  return load({
    ...options,
    createPyodideModule,
    lockFileContents: lock,
    async fsInit(files) {
      files.mkdirTree("/lib");
      files.writeFile(APP, new Uint8Array(await prepared("app.bin")), { canOwn: true });
    },
  });
}
