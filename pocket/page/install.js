// Tracks whether the site is installed as an app, and keeps the browser's offer to install it.

import { isHomeScreenApp } from "../../src/quickpaws/web/core/platform.js";

/** Fires a "change" event whenever `installed` or `offer` changes. */
class Installation extends EventTarget {
  installed = isHomeScreenApp() || matchMedia("(display-mode: standalone)").matches;
  /** @type {BeforeInstallPromptEvent | undefined} Only Chromium makes an offer. */
  offer = undefined;

  constructor() {
    super();
    addEventListener("beforeinstallprompt", (offer) => {
      offer.preventDefault(); // The browser's own banner would cover a child's game.
      this.#change({ offer });
    });
    addEventListener("appinstalled", () => this.#change({ installed: true, offer: undefined }));
  }

  /** Opens the browser's install dialog. Each offer can be used only once. */
  prompt() {
    this.offer?.prompt().catch(() => {});
    this.#change({ offer: undefined });
  }

  /** @param {Partial<Installation>} changes */
  #change(changes) {
    Object.assign(this, changes);
    this.dispatchEvent(new Event("change"));
  }
}

export const installation = new Installation();
