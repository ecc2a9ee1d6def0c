// What the build writes into the scripts, and the modules that have no types of their own.

/** A gzipped file: beside the page, or in the single file's element with this id. */
interface Part {
  name: string;
  size: number;
  sha256: string;
}

declare const RELEASE: {
  /** Changes with any byte of the site. */
  id: string;
  version: string;
  parts: Record<"files" | "worker" | "wasm" | "library", Part>;
  /** The project's page, if whoever built this gave one. */
  source: string;
};

/** For the service worker: each file to keep besides the page, and its integrity. */
declare const SITE: { id: string; files: Record<string, string> };

declare const LOCK_FILE: string;

declare module "pyodide/pyodide.asm.mjs" {
  const create: any;
  export default create;
}

interface Window {
  /** Set by startup-check.js. */
  pocket: { fits: boolean; started: boolean; broken: () => void };
}
