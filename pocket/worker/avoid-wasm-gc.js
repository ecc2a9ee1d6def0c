// Makes Pyodide use JavaScript in place of its two WebAssembly GC helper modules, because WebKit on
// iOS 18 can crash or hang on wasm-gc code. Pyodide has no option for this, but it falls back by
// itself when compiling a helper throws a CompileError, as it does in a browser without wasm-gc.

// One export of each helper: CPython's call trampoline, and Pyodide's `jsverror`.
const HELPER_EXPORTS = ["trampoline_call", "Jsv_GetError_import"];
// The helpers have under 500 bytes. A Python extension is larger, and may import these names.
const LARGEST_HELPER = 4096;

/** @param {AllowSharedBufferSource} bytes */
function refuseHelper(bytes) {
  if (bytes.byteLength > LARGEST_HELPER) return;
  const text = new TextDecoder().decode(bytes);
  if (HELPER_EXPORTS.some((name) => text.includes(name))) {
    throw new WebAssembly.CompileError("wasm-gc is switched off in this browser");
  }
}

/** Call this before importing Pyodide, which compiles `jsverror` on import. */
export function avoidWasmGc() {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => {
    refuseHelper(bytes);
    return compile(bytes);
  };
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [bytes]) {
      refuseHelper(bytes);
      return new Module(bytes);
    },
  });
}
