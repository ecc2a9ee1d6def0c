// Loads the stylesheets that are left out of the one that every visit downloads. They are listed in
// `SEPARATE_STYLESHEETS`, in server/web_files.py.

import { asset, h } from "./dom.js";

/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/** Loads a stylesheet once. A call after a failure tries again. @param {string} path Under web/. */
export function loadStyles(path) {
  const loaded =
    loading.get(path) ??
    new Promise((onload, onerror) => {
      document.head.append(h("link", { rel: "stylesheet", href: asset(path), onload, onerror }));
    });
  loading.set(path, loaded);
  loaded.catch(() => loading.delete(path));
  return loaded;
}
