// Runs esbuild with JSON options from standard input, and prints the output files as JSON.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const ABOUT = fileURLToPath(new URL("../../pocket/page/about.js", import.meta.url));

/** An esbuild plugin that replaces the classroom pages, which need a server, with about.js. */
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
  // The bundled code that reads `import.meta` never runs, so the warning is silenced.
  logOverride: { "empty-import-meta": "silent" },
  plugins: [withoutClasses],
  ...JSON.parse(readFileSync(0, "utf8")),
});
const made = outputFiles.map(({ path, contents }) => [
  path.split(/[\\/]/).pop(),
  Buffer.from(contents).toString("base64"),
]);
process.stdout.write(JSON.stringify(Object.fromEntries(made)));
