// How scripts/client-bundle joins the client's modules.

import { relative } from "node:path";
import { fileURLToPath } from "node:url";

const WEB = fileURLToPath(new URL("../src/quickpaws/web/", import.meta.url));
// These modules and their imports go into one file, so that a first game needs one request for
// code. Whatever else the client loads with `import()` gets a file of its own.
const FIRST_GAME = ["main", "pages/home", "pages/table", "games/specific/game"];
// Browser tests import these modules by their paths, so each needs a file that re-exports it.
const IMPORTED_BY_TESTS = [
  ...["board/input", "board/pictures", "core/art", "core/audio", "core/motion", "core/prefs"],
  ...["core/router", "decks/source", "games/index", "people/store"],
  ...["table/scene/menu", "table/scene/scene", "ui/button", "ui/dialog"],
  ...["core/i18n", "ui/toast", "park/sounds", "learn/eeek", "learn/specific"],
  ...["actions/actor", "actions/perform", "core/notes", "core/sound"],
];

/** Return a module's name, such as "core/dom". @param {string} file */
const nameOf = (file) => relative(WEB, file).replaceAll("\\", "/").replace(/\.js$/, "");

export default {
  input: Object.fromEntries(["main", ...IMPORTED_BY_TESTS].map((one) => [one, `${WEB}${one}.js`])),
  preserveEntrySignatures: "allow-extension",
  transform: { target: "safari15.4" },
  output: {
    minify: true,
    // Unshortened export names keep a change to one module from changing every file.
    minifyInternalExports: false,
    chunkFileNames: ({ name, facadeModuleId: file }) =>
      `${file ? nameOf(file).replaceAll("/", "-") : name}.js`,
    codeSplitting: {
      groups: [{ name: "first-game", test: (file) => FIRST_GAME.includes(nameOf(file)) }],
    },
  },
};
