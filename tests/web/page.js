// Just enough of a browser for the client's modules to load under `node --test`. There is no DOM:
// whatever draws is tested in tests/browser/.
//
//   import { client, useClock } from "./page.js";
//   const { t } = await client("core/i18n.js");

import { readdirSync, readFileSync } from "node:fs";

const WEB = new URL("../../src/quickpaws/web/", import.meta.url);
const FRAME = 16;

const events = new EventTarget();
const stored = new Map();

/** Set globals, including those that Node has already and lets nobody assign to. */
export function provide(globals) {
  for (const [name, value] of Object.entries(globals)) {
    Object.defineProperty(globalThis, name, { value, configurable: true, writable: true });
  }
}

provide({
  window: globalThis,
  addEventListener: events.addEventListener.bind(events),
  removeEventListener: events.removeEventListener.bind(events),
  dispatchEvent: events.dispatchEvent.bind(events),
  document: Object.assign(new EventTarget(), {
    baseURI: "http://family.test/",
    documentElement: {},
    hidden: false,
  }),
  location: { href: "http://family.test/" },
  history: {
    state: null,
    pushState: (state) => Object.assign(history, { state: structuredClone(state) }),
    replaceState: (state) => history.pushState(state),
  },
  navigator: { language: "en-GB", languages: ["en-GB"] },
  localStorage: {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, String(value)),
    removeItem: (key) => stored.delete(key),
    clear: () => stored.clear(),
  },
  matchMedia: () => ({ matches: false }),
  requestAnimationFrame: (draw) => setTimeout(draw, FRAME - (performance.now() % FRAME)),
  fetch: async (url) => serve(String(url)),
});

/** Answer as the server does for the languages, so that `loadLanguage()` gives the real phrases. */
function serve(url) {
  if (url.endsWith("api/languages")) {
    const codes = readdirSync(new URL("lang", WEB));
    return Response.json(codes.map((code) => ({ code, name: phrases(code).language })));
  }
  const [onDemand] = /lang\/[\w-]+\/on-demand\/.+/.exec(url) ?? [];
  if (onDemand) return new Response(readFileSync(new URL(onDemand, WEB)));
  const code = /lang\/([\w-]+)\.json$/.exec(url)?.[1];
  return code ? Response.json(phrases(code)) : new Response(null, { status: 404 });
}

function phrases(code) {
  const folder = new URL(`lang/${code}/`, WEB);
  const files = readdirSync(folder).filter((file) => file.endsWith(".json"));
  const parts = files.map((file) => JSON.parse(readFileSync(new URL(file, folder))));
  return Object.assign({}, ...parts);
}

let copies = 0;

/** Import a module by its path under web/. A `fresh` one starts over, as it would after a reload. */
export const client = (path, { fresh = false } = {}) =>
  import(new URL(fresh ? `${path}?${++copies}` : path, WEB));

/** Stop time for one test. `await pass(ms)` moves it on, and runs all that falls due on the way. */
export function useClock(test) {
  test.mock.timers.enable({ apis: ["setTimeout", "setInterval", "Date"], now: 0 });
  test.mock.method(performance, "now", () => Date.now());
  const settle = () => new Promise(setImmediate);
  return async function pass(ms) {
    await settle();
    for (let passed = 0; passed < ms; passed++) {
      test.mock.timers.tick(1);
      await settle();
    }
  };
}
