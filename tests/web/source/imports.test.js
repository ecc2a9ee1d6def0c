// Imports between the client's folders run one way. Dynamic imports and imports of types count.

import assert from "node:assert/strict";
import { posix } from "node:path";
import { test } from "node:test";
import { sources } from "./sources.js";

// Every folder under web/ that has scripts, lowest first. A folder imports only from earlier ones.
const LAYERS = [
  ...["generated", "core", "ui", "board", "people", "practice/progress"],
  ...[
    "decks/parts",
    "decks/built-in",
    "decks/built-in/maths",
    "decks/built-in/topics",
    "decks",
    "actions/repertoire",
    "actions",
  ],
  ...[
    "games/specific",
    "games/eeek/numbers",
    "games/eeek/board",
    "games/eeek/controls",
    "games/eeek/finder",
    "games/eeek",
    "games",
  ],
  ...["table/session", "table/lobby", "table/scene", "table/results", "table"],
  ...["classroom", "home", "desktop", "book", "park/art", "park", "hunt", "replay", "learn"],
  ...["editor/draft", "editor"],
  ...["practice/tiles", "practice/numbers", "practice"],
  ...["print/sheets", "print"],
  "projector",
  ...[
    "classroom/report",
    "classroom/pupil",
    "classroom/list",
    "classroom/keeping",
    "classroom/teacher",
  ],
  ...["pages", "."],
];
const IMPORT = /\b(?:from|import)[\s(*]*["`](\.[^"`]*)["`]/g;

/** List a script's imports that break the order. `path` is relative to web/. */
function upwardImports(path, text) {
  const folder = posix.dirname(path);
  if (!LAYERS.includes(folder)) return [`${folder}/ is not in LAYERS`];
  const allowed = LAYERS.slice(0, LAYERS.indexOf(folder) + 1);
  return [...text.matchAll(IMPORT)]
    .map(([, target]) => posix.join(folder, target))
    .filter((target) => !allowed.includes(posix.dirname(target)))
    .map((target) => `${path} imports ${target}`);
}

test("no script imports from a higher folder", () => {
  assert.deepEqual(
    sources(".js", ".ts").flatMap(([path, text]) => upwardImports(path, text)),
    [],
  );
});

test("LAYERS lists each folder once, and no folder that is gone", () => {
  const folders = new Set(sources(".js", ".ts").map(([path]) => posix.dirname(path)));
  assert.deepEqual([...LAYERS].sort(), [...folders].sort());
});

for (const [path, text, count] of [
  ["ui/a.js", 'import { h } from "../core/dom.js"; import "./b.js";', 0],
  ["ui/a.js", 'import {\n  GAMES,\n} from "../games/index.js";', 1],
  ["ui/a.js", 'import "../games/index.js";', 1],
  ["ui/a.js", 'await import("../games/index.js");', 1],
  ["ui/a.js", '/** @import {Game} from "../board/game.js" */', 1],
  ["ui/a.js", '/** @param {import("../board/game.js").Game} game */', 1],
  ["table/scene/a.js", 'export { mountTable } from "../mount.js";', 1],
  ["unlisted/a.js", "", 1],
]) {
  test(`${path} with ${JSON.stringify(text)} has ${count} faults`, () => {
    assert.equal(upwardImports(path, text).length, count);
  });
}
