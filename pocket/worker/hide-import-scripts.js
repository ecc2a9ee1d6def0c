// Pyodide refuses a classic worker, which it knows by this function, but file:// allows no other.
// This must run before Pyodide's modules do.
Object.assign(globalThis, { importScripts: undefined });
