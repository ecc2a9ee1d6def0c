// The client's entry point, which loads shared resources and starts the router.

import { loadArt } from "./core/art.js";
import { loadLanguage, t } from "./core/i18n.js";
import { startRouter } from "./core/router.js";
import { onUnsaved } from "./core/storage.js";
import { recogniseTaps } from "./ui/taps.js";
import { toast } from "./ui/toast.js";

// Loads the font before any page is drawn, because some layouts measure text. If loading fails, the
// system font is used.
const loadFont = () =>
  Promise.allSettled([400, 700].map((weight) => document.fonts.load(`${weight} 1em Andika`)));

// The desktop app marks the pages that it serves to its own computer.
const loadDesktop = async () =>
  "desktop" in document.documentElement.dataset && (await import("./desktop/desktop.js")).prepare();

const prepare = () => Promise.all([loadLanguage().then(loadDesktop), loadArt(), loadFont()]);

recogniseTaps();

onUnsaved(() => toast(t("storage.unsaved")));

// The route table. Each page module exports `show(root, {params, query, signal})`; see
// core/router.js.
startRouter(prepare, [
  ["", () => import("./pages/home.js")],
  ["t/:code", () => import("./pages/table.js")],
  ["t/:code/:tv", () => import("./pages/table.js")],
  ["book", () => import("./book/book.js")],
  ["hunt", () => import("./hunt/hunt.js")],
  ["park", () => import("./park/park.js")],
  ["practice", () => import("./practice/practice.js")],
  ["print", () => import("./print/print.js")],
  ["projector", () => import("./projector/projector.js")],
  ["learn/:game", () => import("./learn/learn.js")],
  ["replay", () => import("./replay/replay.js")],
  ["decks", () => import("./editor/editor.js")],
  ["teach", () => import("./classroom/teacher/teach.js")],
  ["check", () => import("./classroom/check.js")],
  ["c/:code", () => import("./classroom/pupil/pupil.js")],
  ["c/:code/teacher", () => import("./classroom/teacher/teacher.js")],
  ["*", () => import("./ui/missing.js")],
]);
