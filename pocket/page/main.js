// Gives the client the pocket edition's ways, then starts it. The engine loads behind it.

import { edition } from "../../src/quickpaws/web/core/edition.js";
import { asset, loadFiles } from "./files.js";
import { ONE_FILE } from "./parts.js";

/** A static host has only the one page, so the client's pages go after a "#". @param {string} path */
const link = (path) => (/^(#|\w+:)/.test(path) ? path : `#${path.replace(/^\.\//, "")}`);

async function start() {
  // Before the client's other modules load, since some of them read these at once.
  Object.assign(edition, { shared: false, asset, link, here: () => location.hash.slice(1) });
  // A newer file may be saved under another name.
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

if (window.pocket.fits) {
  window.pocket.started = true;
  start().catch((error) => {
    console.error(error);
    window.pocket.broken();
  });
}
