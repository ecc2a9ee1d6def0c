// Configures the web client for the pocket edition, which runs without a server, and starts it. The
// web worker loads in the background.

import { edition } from "../../src/quickpaws/web/core/edition.js";
import { asset, unpackFiles } from "./files.js";
import { loadPart, ONE_FILE } from "./parts.js";

const LONGEST_WAIT_FOR_ENGINE = 300; // Milliseconds.

/**
 * Returns a client page's URL in `#path` form, since a static host serves only index.html.
 * @param {string} path
 */
const link = (path) => (/^(#|\w+:)/.test(path) ? path : `#${path.replace(/^\.\//, "")}`);

/**
 * Starts the engine, and resolves when the home page may be drawn. Python's start is the longest
 * step and runs on another thread, so it goes first if its files are on this device. If they need
 * the network, the home page and its `files` go first.
 * @param {Promise<unknown>} files @returns {Promise<void>}
 */
async function startEngine(files) {
  const { engine } = await import("./engine.js");
  return new Promise((resolve) => {
    const beforeDownload = () => {
      resolve();
      return files;
    };
    engine.start(beforeDownload).then(resolve);
    setTimeout(resolve, LONGEST_WAIT_FOR_ENGINE);
  });
}

async function start() {
  // Configure `edition` before importing the other client modules. Some read it on import.
  Object.assign(edition, { shared: false, asset, link, here: () => location.hash.slice(1) });
  // In the single-file build, the storage name must not depend on the HTML file's path. A newer
  // copy of the file may have another name, and must find the same saved data.
  if (ONE_FILE) edition.storageName = "quickpaws-file/";
  // The browser may offer to install the app at any time from now on.
  await import("./install.js");
  const files = loadPart(RELEASE.parts.files);
  await Promise.all([files.then(unpackFiles), startEngine(files)]);
  const [{ request, connect }, { routes }, { statusPanel, statusHint }] = await Promise.all([
    import("./transport.js"),
    import("./routes.js"),
    import("./status-panel.js"),
  ]);
  Object.assign(edition, { request, connect, routes, statusPanel, statusHint });
  await import("../../src/quickpaws/web/main.js");
}

if (window.pocket.supported) {
  window.pocket.started = true;
  start().catch((error) => {
    console.error(error);
    window.pocket.showLoadError();
  });
}
