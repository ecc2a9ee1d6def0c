// The client's translations and drawings, which are downloaded as one gzipped file.

import { unzipText } from "../unzip.js";

/** @type {Record<string, string>} */
const TYPES = { css: "text/css", csv: "text/csv", json: "application/json", svg: "image/svg+xml" };

/**
 * @type {Record<string, string>} The text of each file, by path. A binary file is stored as a data:
 *   URL.
 */
let files = {};

/** @param {Uint8Array} gzipped */
export async function unpackFiles(gzipped) {
  files = JSON.parse(await unzipText(gzipped));
}

/** @param {string} path @returns {string | undefined} */
export const fileText = (path) => files[path];

/** Returns a file as a data: URL. @param {string} path A path relative to src/quickpaws/web/. */
export function asset(path) {
  const [text = "", type] = [files[path], TYPES[path.slice(path.lastIndexOf(".") + 1)]];
  return type ? `data:${type};charset=utf-8,${encodeURIComponent(text)}` : text;
}
