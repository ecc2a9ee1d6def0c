// The device's teacher key, and its list of classes.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { client } from "./page.js";

const { loadLanguage } = await client("core/i18n.js");
const { save } = await client("core/storage.js");
const { forgetClass, rememberClass, taught } = await client("classroom/saved-classes.js");
const { checkClasses } = await client("classroom/keeping/check-classes.js");
const { canAdopt, isLastOfKey, markKeyKnown, setKey, storedKey, teacherKey } = await client(
  "classroom/keeping/own-key.js",
);

const TYPED = "BCDFGHJKMNPQRSTV";
const add = (code, more) => rememberClass({ code, token: code, game: "eeek", opened: 1, ...more });

await loadLanguage();
beforeEach(() => localStorage.clear());

test("a typed key takes the place of no key, or of one that nobody has used or seen", () => {
  assert.ok(canAdopt(TYPED));
  teacherKey();
  add("GUESTS", { own: false });
  assert.ok(canAdopt(TYPED));
});

for (const [name, use] of Object.entries({
  "has made a class": () => add("BBBBBB", { own: true }),
  "has been shown": markKeyKnown,
  "was typed, though its classes are gone": () => setKey("Z".repeat(16), ["BBBBBB"]),
  "0.2.0 stored with a class": () => save("taught", [{ code: "BBBBBB", token: "t", opened: 1 }]),
})) {
  test(`a key that ${name} is not replaced without asking`, () => {
    teacherKey();
    use();
    assert.deepEqual([canAdopt(TYPED), canAdopt(storedKey())], [false, true]);
  });
}

test("the key is forgotten only with the last class that it opens", () => {
  teacherKey();
  add("BBBBBB", { own: true });
  add("CCCCCC", { own: true });
  add("GUESTS", { own: false });
  const last = () => taught().flatMap(({ code }) => (isLastOfKey(code) ? [code] : []));
  assert.deepEqual(last(), []);
  forgetClass("BBBBBB");
  assert.deepEqual(last(), ["CCCCCC"]);
  forgetClass("CCCCCC");
  assert.deepEqual(last(), []);
});

test("a class is called deleted only by the server that had it, and keeps its token", async (t) => {
  const answer = (respond) => {
    t.mock.method(globalThis, "fetch", respond);
    return checkClasses().then((absent) => absent.get("BBBBBB"));
  };
  const lacks = (server) => async () => Response.json({ server, classes: [], missing: ["BBBBBB"] });
  const classes = [{ code: "BBBBBB", title: "Otters", game: "eeek", own: false }];
  add("BBBBBB");
  assert.equal(await answer(lacks(7)), "elsewhere");
  const has = async () => Response.json({ server: 7, classes, missing: [] });
  assert.equal(await answer(has), undefined);
  add("BBBBBB", { opened: 2 });

  assert.equal(await answer(() => Promise.reject(new TypeError("offline"))), undefined);
  assert.equal(await answer(async () => new Response("Not found", { status: 404 })), undefined);
  assert.equal(await answer(async () => Response.json({ another: "program" })), undefined);
  assert.equal(await answer(lacks(8)), "elsewhere");
  assert.equal(await answer(lacks(null)), "elsewhere");
  assert.equal(await answer(lacks(7)), "deleted");
  assert.deepEqual(
    taught().map(({ token, title }) => [token, title]),
    [["BBBBBB", "Otters"]],
  );
});
