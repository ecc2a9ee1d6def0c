// The client keeps to Safari 15.4. test_source.py looks for new syntax, and tsconfig.json keeps out
// the language's newer functions.

import assert from "node:assert/strict";
import { test } from "node:test";
import { namesIn, tooNewInCss, tooNewInJs } from "./safari.js";
import { sources } from "./sources.js";

// An older Safari passes over these, and nothing is lost that a player needs.
const HARMLESS =
  /^(cursor|overscroll-behavior|(align|justify)-content: start|fullscreenEnabled|(exit|request)Fullscreen)/;

const faults = (suffix, find) =>
  sources(suffix).flatMap(([name, text]) =>
    find(text)
      .filter((feature) => !HARMLESS.test(feature))
      .map((feature) => `${name} uses ${feature}`),
  );

test("no stylesheet needs a later Safari", () => {
  assert.deepEqual(faults(".css", tooNewInCss), []);
});

test("no script needs a later Safari", () => {
  const own = new Set(sources(".js", ".d.ts").flatMap(([, text]) => namesIn(text)));
  assert.deepEqual(
    faults(".js", (text) => tooNewInJs(text, own)),
    [],
  );
});

for (const [css, ...found] of [
  ["a { overflow: hidden; overflow: clip }"],
  ["a { word-break: break-word; inset: 0; aspect-ratio: 1; gap: 1px }"],
  [
    "a { translate: 1px; scrollbar-gutter: stable }",
    "scrollbar-gutter",
    "scrollbar-gutter: stable",
  ],
  ["a { user-select: none }", "user-select"],
  ["a { -webkit-user-select: none; user-select: none }"],
  ["a { height: 100dvh; --wide: 3cqw; top: 1lh }", "cqw", "lh"],
  ["a { color: color-mix(in srgb, red, blue); top: clamp(1px, 2vw, 3px) }", "color-mix()"],
  ["a:has(b), a:modal { top: 0 }", ":modal"],
  ["a:nth-child(2 of b), a::-moz-range-thumb { top: 0 }", ":nth-child( of )"],
  [
    "a { overflow: clip; grid-template-rows: subgrid }",
    "overflow: clip",
    "grid-template-rows: subgrid",
  ],
  [
    "a { text-wrap: wrap; container-type: size }",
    "text-wrap",
    "text-wrap: wrap",
    "container-type",
    "container-type: size",
  ],
  ["a { &:hover { top: 0 } }", "nesting"],
  ["@layer a; @media (width > 1px) {} @container (top: 0) {}", "a range in @media", "@container"],
  ["@supports (height: 1cqh) { a { height: 1cqh } }"],
]) {
  test(`${css} needs ${found.join(" and ") || "nothing new"}`, () => {
    assert.deepEqual(tooNewInCss(css), found);
  });
}

for (const [js, ...found] of [
  ["input.showPicker(); node.replaceChildren()", "showPicker"],
  ["new CompressionStream('gzip'); new ResizeObserver(fit)", "CompressionStream"],
  ["reportError(error); new OffscreenCanvas(1, 1)", "OffscreenCanvas"],
  ["navigator.wakeLock.request()", "wakeLock"],
  ["navigator.wakeLock?.request()"],
  ['if ("wakeLock" in navigator) navigator.wakeLock.request()'],
]) {
  test(`${js} needs ${found.join(" and ") || "nothing new"}`, () => {
    assert.deepEqual(tooNewInJs(js), found);
  });
}
