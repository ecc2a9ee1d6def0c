// Adds the desktop app's controls to the client, on the computer that runs the app.

import { edition } from "../core/edition.js";
import { loadPhrases } from "../core/i18n.js";
import { loadStyles } from "../core/styles.js";
import { createPanel } from "./panel.js";
import { takeSecret } from "./requests.js";

/** Call this before each page is shown, once the language is loaded. */
export async function prepare() {
  takeSecret();
  await Promise.all([loadPhrases("desktop"), loadStyles("desktop/desktop.css")]);
  edition.statusPanel = createPanel;
  edition.statusHint = () => ["stop", "desktop.quit"];
}
