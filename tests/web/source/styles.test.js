// No two stylesheets clash.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { sources, WEB } from "./sources.js";
import { styleFaults } from "./styles.js";

const POCKET = "../../../pocket/page/pocket.css";

test("the client's stylesheets cannot clash", () => {
  const pocket = [POCKET, readFileSync(new URL(POCKET, WEB), "utf8")];
  assert.deepEqual(styleFaults([...sources(".css"), pocket]), []);
});

const SOUND = {
  "styles/base.css": `@layer base, game, editor;
    /*
       width: 40em   a tablet */
    @layer base { .button { top: 0 } @keyframes rise {} }`,
  "game.css": "@layer game { .game-slot { top: 0 } @keyframes game-hop {} }",
  "editor.css": "@layer editor { .editor-slot { top: 0 } }",
};
const faultsWith = (changes) => styleFaults(Object.entries({ ...SOUND, ...changes }));

for (const [rules, fault] of [
  [".editor .button, .editor .game-slot, :is(.editor-a, .editor-b) p { animation: rise 1s }"],
  ["@media (max-width: 39.99em) { html:has(.editor) { top: 0 } }"],
  [".editor > * + * { top: 0 }", /is slow/],
  [".slot { top: 0 }", /\.slot lacks the prefix editor/],
  [".editor > .slot { top: 0 }", /\.slot lacks the prefix editor/],
  [".game-slot { top: 0 }", /\.game-slot needs a class with the prefix editor/],
  [".editor, .button { top: 0 }", /\.button needs a class/],
  [".button:not(.editor) { top: 0 }", /needs a class/],
  [":is(.editor, p) { top: 0 }", /needs a class/],
  ["@media print { :root { --ink: red } }", /:root needs a class/],
  ["@keyframes hop {}", /@keyframes hop lacks the prefix/],
  ["@keyframes rise {}", /@keyframes rise is defined twice/],
  [".editor { animation: game-hop 1s }", /neither here nor under styles/],
  ["@media (min-width: 41em) {}", /not a shared breakpoint/],
  ["@media (min-height: 40em) {}", /not a shared breakpoint/],
]) {
  test(`${rules} is ${fault ? "refused" : "allowed"}`, () => {
    const faults = faultsWith({ "editor.css": `@layer editor { ${rules} }` });
    assert.match(faults.join("\n"), fault ?? /^$/);
  });
}

for (const [path, text, fault] of [
  ["editor.css", ".editor { top: 0 }", /not all in one named @layer/],
  ["editor.css", "@layer editor {} .editor { top: 0 }", /not all in one named @layer/],
  ["editor.css", "@layer editor, game;", /not all in one named @layer/],
  ["editor.css", "", /no stylesheet has layer editor/],
  ["other.css", "@layer other {}", /layer other is not declared/],
  ["other.css", "@layer editor {}", /also another stylesheet's/],
  ["game.css", "@layer game { .game .editor-slot { top: 0 } }", /\.editor-slot lacks the prefix/],
  ["styles/parts.css", "@layer game { .editor-slot { top: 0 } }", /belongs to editor/],
]) {
  test(`${path} may not be ${JSON.stringify(text)}`, () => {
    assert.match(faultsWith({ [path]: text }).join("\n"), fault);
  });
}
