// Configures the web client for the pocket edition and starts it. The worker loads meanwhile.

import { edition } from "../../src/quickpaws/web/core/edition.js";
import { asset, loadFiles } from "./files.js";
import { ONE_FILE } from "./parts.js";

/**
 * Returns the hash URL of a client page, since a static host serves only index.html.
 * @param {string} path
 */
const link = (path) => (/^(#|\w+:)/.test(path) ? path : `#${path.replace(/^\.\//, "")}`);

async function start() {
  // Set these before importing the client's other modules, some of which read them on import.
  Object.assign(edition, { shared: false, asset, link, here: () => location.hash.slice(1) });
  // The storage name must not depend on the file's path, since a newer copy may have another name.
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
