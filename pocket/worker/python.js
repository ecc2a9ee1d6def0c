// Starts Pyodide from bytes that the page already has, and calls quickpaws.pyodide.

import { unzip } from "../unzip.js";
import { avoidWasmGc } from "./avoid-wasm-gc.js";

// A Python script that extracts msgspec from the library zip, because Python cannot import a
// compiled extension from a zip.
const UNPACK = `
import os, site, sys, zipfile
with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
    for name in library.namelist():
        if name.startswith("site-packages/"):
            library.extract(name, os.path.dirname(site.getsitepackages()[0]))
sys.path_importer_cache.clear()
`;

/** @typedef {Awaited<ReturnType<typeof startPython>>} Python */

/**
 * @param {{wasm: Uint8Array, library: Uint8Array, webKit: boolean}} start `library` is the Python
 *   library zip. It and `wasm` are gzipped.
 */
export async function startPython({ wasm, library, webKit }) {
  if (webKit) avoidWasmGc();
  // Pyodide refuses to run in a classic (non-module) worker, which it detects by `importScripts`
  // when it is imported, but file:// allows only classic workers.
  Object.assign(globalThis, { importScripts: undefined });
  const { loadPyodide } = await import("pyodide");
  const { default: createPyodideModule } = await import("pyodide/pyodide.asm.mjs");
  const headers = { "Content-Type": "application/wasm" };
  // Pyodide loads its files only with `fetch`, so `fetch` is replaced to return these bytes.
  Object.assign(globalThis, {
    fetch: async (/** @type {URL} */ url) =>
      String(url).endsWith(".wasm")
        ? new Response(unzip(wasm), { headers })
        : new Response(unzip(library)),
  });
  const loading = loadPyodide({
    indexURL: "file:///pyodide/",
    lockFileContents: LOCK_FILE,
    createPyodideModule,
  });
  const pyodide = await Promise.race([loading, whenWasmFails()]);
  pyodide.runPython(UNPACK);
  const { Runner } = pyodide.pyimport("quickpaws.pyodide.runner");
  // tools/pocket/sitecustomize.py switched the garbage collector off for the imports.
  pyodide.runPython("import gc; gc.freeze(); gc.enable()");

  return {
    /**
     * @type {(code: string, stored: string, worker: object) => any} The Python class `Runner`, from
     *   quickpaws/pyodide/runner.py.
     */
    Runner,

    /**
     * Calls a function in quickpaws.pyodide, such as "routes.replay".
     * @param {string} name @param {(string | string[] | Uint8Array | undefined)[]} values
     * @returns {import("./routes.js").Reply}
     */
    route(name, ...values) {
      const given = values.map((value) => pyodide.toPy(value));
      const [file, functionName] = name.split(".");
      const module = pyodide.pyimport(`quickpaws.pyodide.${file}`);
      const answer = module[functionName](...given);
      const [status, body] = answer.toJs();
      for (const proxy of [module, answer, ...given]) proxy?.destroy?.();
      return { status, body };
    },
  };
}

/**
 * Rejects if the WebAssembly cannot be instantiated. Pyodide itself only logs a warning and hangs.
 * @returns {Promise<never>}
 */
function whenWasmFails() {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (source, imports) => {
      const starting = instantiateStreaming(source, imports);
      starting.catch(reject);
      return starting;
    };
  });
}
