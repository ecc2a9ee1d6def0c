// Recognising WebKit and iPads, and the advice about an iPad's gestures.

import assert from "node:assert/strict";
import { test } from "node:test";
import { client, provide, useClock } from "./page.js";

const { isIOS, isIPad, isWebKit, wakeLockIsBroken } = await client("core/platform.js");
const { loadLanguage } = await client("core/i18n.js");
const { watchGestures } = await client("table/gestures.js");
await loadLanguage();

const WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)";
const BLINK = "AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36";
const MAC = "(Macintosh; Intel Mac OS X 10_15_7)";
const PHONE = "(iPhone; CPU iPhone OS 18_3 like Mac OS X)";
const safari = (version) => `${MAC} ${WEBKIT} Version/${version} Safari/605.1.15`;
const become = (userAgent, maxTouchPoints, standalone) =>
  provide({ navigator: { ...navigator, userAgent, maxTouchPoints, standalone } });

for (const [name, agent, touchPoints, expected] of [
  ["an iPad that calls itself a Mac", safari("18.3"), 5, [true, true, true]],
  ["Chrome on an iPad", `(iPad; CPU OS 18_3) ${WEBKIT} CriOS/133.0`, 5, [true, true, true]],
  ["Firefox on an iPhone", `${PHONE} ${WEBKIT} FxiOS/135.0`, 5, [true, true, false]],
  ["Safari on a Mac", safari("18.3"), 0, [true, false, false]],
  ["Chrome on a Mac", `${MAC} ${BLINK}`, 0, [false, false, false]],
  ["Chrome on Android", `(Linux; Android 10; K) ${BLINK}`, 5, [false, false, false]],
  ["Firefox on a Mac", `${MAC} Gecko/20100101 Firefox/140.0`, 0, [false, false, false]],
]) {
  test(`${name} is recognised`, () => {
    become(agent, touchPoints);
    assert.deepEqual([isWebKit(), isIOS(), isIPad()], expected);
  });
}

test("the wake lock is broken only in a Home Screen app before iOS 18.4", () => {
  const broken = (...device) => {
    become(...device);
    return wakeLockIsBroken();
  };
  const versions = ["16.4", "17.10", "18.3.1", "18.4", "26.0"];
  assert.deepEqual(
    versions.filter((version) => broken(safari(version), 5, true)),
    ["16.4", "17.10", "18.3.1"],
  );
  assert.equal(broken(`${PHONE} ${WEBKIT} Mobile/15E148`, 5, true), true);
  assert.equal(broken(safari("17.6"), 5, false), false);
  assert.equal(broken(safari("17.6"), 0, true), false); // An app in a Mac's Dock.
});

/** Returns the advice given so far, and a function that has the system cancel some fingers. */
function watch(context, touchPoints) {
  become(safari("18.3"), touchPoints);
  const [told, page, pass] = [[], new AbortController(), useClock(context)];
  context.after(() => page.abort());
  watchGestures((text) => told.push(text), page.signal);
  function cancel(length) {
    dispatchEvent(Object.assign(new Event("touchstart"), { touches: { length } }));
    dispatchEvent(new Event("touchcancel"));
    return pass(1000);
  }
  return { told, cancel };
}

test("an iPad is told about gestures once, when it is back from one", async (context) => {
  const { told, cancel } = watch(context, 5);
  await cancel(3);
  document.hidden = true;
  await cancel(4);
  assert.deepEqual(told, []);

  document.hidden = false;
  document.dispatchEvent(new Event("visibilitychange"));
  assert.match(told.join(), /Multitasking & Gestures/);

  await cancel(5);
  assert.equal(told.length, 1);
});

test("another device is not told about an iPad's gestures", async (context) => {
  const { told, cancel } = watch(context, 0);
  await cancel(4);
  assert.deepEqual(told, []);
});
