// Configures the web client for the pocket edition, which runs without a server, and starts it. The
// web worker loads in the background.

import { edition } from "../../src/quickpaws/web/core/edition.js";
import { asset, loadFiles } from "./files.js";
import { ONE_FILE } from "./parts.js";

/**
 * Returns a client page's URL in `#path` form, since a static host serves only index.html.
 * @param {string} path
 */
const link = (path) => (/^(#|\w+:)/.test(path) ? path : `#${path.replace(/^\.\//, "")}`);

async function start() {
  // Configure `edition` before importing the other client modules. Some read it on import.
  Object.assign(edition, { shared: false, asset, link, here: () => location.hash.slice(1) });
  // In the single-file build, the storage name must not depend on the HTML file's path. A newer
  // copy of the file may have another name, and must find the same saved data.
  if (ONE_FILE) edition.storageName = "quickpaws-file/";
  await loadFiles();
  const [{ request, connect }, { routes }, { engine }] = await Promise.all([
    import("./transport.js"),
    import("./routes.js"),
    import("./engine.js"),
  ]);
  Object.assign(edition, { request, connect, routes });
  engine.start();
  await import("../../src/quickpaws/web/main.js");
}

if (window.pocket.supported) {
  window.pocket.started = true;
  start().catch((error) => {
    console.error(error);
    window.pocket.showLoadError();
  });
}
