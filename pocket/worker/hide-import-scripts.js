// Pyodide throws in a classic (non-module) worker, which it detects by `importScripts`, but file://
// allows only classic workers. This module must be imported before Pyodide's.
Object.assign(globalThis, { importScripts: undefined });
