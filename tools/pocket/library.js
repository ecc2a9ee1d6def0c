// Runs library.py under Pyodide, because a .pyc must be written by the version that loads it.
//
//   node library.js OUTPUT MSGSPEC_WHEEL PACKAGE_FOLDER...

import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { loadPyodide } from "pyodide";

const [output, wheel, ...packages] = process.argv.slice(2);
// These settings make the bytecode reproducible, and omit the column numbers for tracebacks.
const env = { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ env });
for (const folder of packages) pyodide.mountNodeFS(`/source/${basename(folder)}`, folder);
pyodide.FS.writeFile("/msgspec.whl", readFileSync(wheel));
const sitecustomize = readFileSync(new URL("sitecustomize.py", import.meta.url));
pyodide.FS.writeFile("/source/sitecustomize.py", sitecustomize);
try {
  pyodide.runPython(readFileSync(new URL("library.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message); // An uncaught error would print Pyodide's minified source.
  process.exit(1);
}
writeFileSync(output, pyodide.FS.readFile("/library.zip"));
