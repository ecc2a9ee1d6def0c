// Runs library.py under Pyodide, since only the Python that will load a .pyc can write it.
//
//   node library.js OUTPUT MSGSPEC_WHEEL PACKAGE_FOLDER...

import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { loadPyodide } from "pyodide";

const [output, wheel, ...packages] = process.argv.slice(2);
// The same source gives the same bytes, less the column numbers that only a traceback would show.
const env = { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ env });
for (const folder of packages) pyodide.mountNodeFS(`/source/${basename(folder)}`, folder);
pyodide.FS.writeFile("/msgspec.whl", readFileSync(wheel));
try {
  pyodide.runPython(readFileSync(new URL("library.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message); // Node would print the whole of Pyodide's one line of source.
  process.exit(1);
}
writeFileSync(output, pyodide.FS.readFile("/library.zip"));
