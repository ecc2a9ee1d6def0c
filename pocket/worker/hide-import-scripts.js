// Hides `importScripts` from Pyodide. Pyodide refuses to run in a classic (non-module) worker,
// which it detects by that function, but file:// allows only classic workers. Import this module
// before Pyodide.
Object.assign(globalThis, { importScripts: undefined });
