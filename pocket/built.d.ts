// Types for the constants that the build defines, and for modules that ship without types.

/**
 * One gzipped file of a release. `name` is the file's URL on the site or, in the single-file build,
 * the id of the element that embeds it.
 */
interface Part {
  name: string;
  size: number;
  sha256: string;
}

declare const RELEASE: {
  /** A hash that changes when any file of the site changes. */
  id: string;
  version: string;
  parts: Record<"files" | "worker" | "wasm" | "library", Part>;
  /** The project's URL, from the build's `--source` flag, or "". */
  source: string;
};

/** The release's id, and the integrity hash of each file that the service worker caches. */
declare const SITE: { id: string; files: Record<string, string> };

declare const LOCK_FILE: string;

declare module "pyodide/pyodide.asm.mjs" {
  const create: any;
  export default create;
}

/** Chromium's offer to install the site as an app. */
interface BeforeInstallPromptEvent extends Event {
  prompt(): Promise<unknown>;
}

interface WindowEventMap {
  beforeinstallprompt: BeforeInstallPromptEvent;
}

interface Window {
  /** The start-up status, which startup-check.js defines. */
  pocket: { supported: boolean; started: boolean; showLoadError: () => void };
}
