// The client's source files, for the tests that read them.

import { readdirSync, readFileSync } from "node:fs";
import { sep } from "node:path";

export const WEB = new URL("../../../src/quickpaws/web/", import.meta.url);

/** Return `[path under web/, text]` for each file whose name has one of these endings. */
export const sources = (...suffixes) =>
  readdirSync(WEB, { recursive: true })
    .filter((path) => suffixes.some((suffix) => path.endsWith(suffix)))
    .map((path) => [path.replaceAll(sep, "/"), readFileSync(new URL(path, WEB), "utf8")]);
