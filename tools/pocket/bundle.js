// Runs esbuild with the options that come as JSON on standard input, and prints what it made.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const ABOUT = fileURLToPath(new URL("../../pocket/page/about.js", import.meta.url));

/** A class needs a server, so each of its pages becomes the one that says so. */
const withoutClasses = {
  name: "without classes",
  setup: ({ onResolve }) => onResolve({ filter: /^\.\/classroom\// }, () => ({ path: ABOUT })),
};

const { outputFiles } = await build({
  bundle: true,
  minify: true,
  write: false,
  outdir: "/",
  charset: "utf8",
  assetNames: "[name]-[hash]",
  target: ["safari16.4", "chrome112", "firefox113"],
  // No bundled code that reads `import.meta` is ever reached.
  logOverride: { "empty-import-meta": "silent" },
  plugins: [withoutClasses],
  ...JSON.parse(readFileSync(0, "utf8")),
});
const made = outputFiles.map(({ path, contents }) => [
  path.split(/[\\/]/).pop(),
  Buffer.from(contents).toString("base64"),
]);
process.stdout.write(JSON.stringify(Object.fromEntries(made)));
