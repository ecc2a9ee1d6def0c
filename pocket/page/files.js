// The client's translations and drawings, which are downloaded as one gzipped file.

import { unzipText } from "../unzip.js";
import { loadPart } from "./parts.js";

/** @type {Record<string, string>} */
const TYPES = { css: "text/css", csv: "text/csv", json: "application/json", svg: "image/svg+xml" };

/**
 * @type {Record<string, string>} The text of each file, by path. A binary file is stored as a data:
 *   URL.
 */
let files = {};

export async function loadFiles() {
  files = JSON.parse(await unzipText(await loadPart(RELEASE.parts.files)));
}

/** @param {string} path @returns {string | undefined} */
export const fileText = (path) => files[path];

/** Returns a file as a data: URL. @param {string} path A path relative to src/quickpaws/web/. */
export function asset(path) {
  const [text = "", type] = [files[path], TYPES[path.slice(path.lastIndexOf(".") + 1)]];
  return type ? `data:${type};charset=utf-8,${encodeURIComponent(text)}` : text;
}
