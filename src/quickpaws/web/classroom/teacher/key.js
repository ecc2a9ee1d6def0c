// The teacher's key: letters to write down, which open their classes on any device.

import { api } from "../../core/api.js";
import { fill, h, setText } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { load, save } from "../../core/storage.js";
import { KEY_LENGTH, KEY_LETTERS } from "../../generated/table.js";
import { button } from "../../ui/button.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { toast } from "../../ui/toast.js";
import { rememberClass } from "../saved-classes.js";

/** @param {string} key Empty, to forget it. */
export const keepKey = (key) => save("teacher-key", key);

/** This device's, which is made when it is first needed. */
export function teacherKey() {
  const random = crypto.getRandomValues(new Uint32Array(KEY_LENGTH));
  const fresh = Array.from(random, (number) => KEY_LETTERS[number % KEY_LETTERS.length]);
  const key = load("teacher-key", "") || fresh.join("");
  keepKey(key);
  return key;
}

/** The key is in the page only once it has been asked for. @param {import("./store.js").Desk} desk */
export function keyPanel(desk) {
  async function reveal() {
    const key = teacherKey();
    const answer = await (await desk.request("/key", "POST", JSON.stringify({ key }))).json();
    fill(
      place,
      h("b", { class: "teacher-key", translate: "no" }, key.match(/..../g)?.join(" ")),
      answer.needs_code && h("small", {}, t("key.needs-code", { code: desk.code })),
    );
  }
  const onPress = () => reveal().catch((error) => toast(error.message));
  const show = button({ label: t("key.show"), icon: "eye", kind: "small", onPress });
  const place = h("div", { class: "stack", role: "status" }, show);
  return h(
    "div",
    { class: "stack" },
    h("h3", {}, t("key.title")),
    h("small", {}, t("key.hint")),
    place,
  );
}

/** @param {() => void} onFound */
export function openKeyForm(onFound) {
  const plain = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" };
  const [key, code] = ["key", "code"].map((name) => h("input", { id: `own-${name}`, ...plain }));
  const news = h("p", { role: "status" });

  async function find() {
    const letters = key.value.toUpperCase().replace(/[^A-Z0-9]/g, "");
    if (!new RegExp(`^[${KEY_LETTERS}]{${KEY_LENGTH}}$`).test(letters)) {
      return setText(news, t("key.bad", { count: KEY_LENGTH }));
    }
    const { classes } = await api("api/teacher", { key: letters, code: code.value });
    if (!classes.length) return setText(news, t("key.none"));
    keepKey(letters);
    for (const one of classes) {
      const opened = one.last_lesson ? one.last_lesson * 1000 : Date.now();
      rememberClass({ code: one.code, token: one.token, game: one.game, title: one.title, opened });
    }
    closeDialog();
    onFound();
  }
  const onPress = () => find().catch((error) => setText(news, error.message));
  const onkeydown = (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && onPress();
  const fields = [
    h("label", { for: key.id }, t("key.title")),
    key,
    h("label", { for: code.id }, t("key.code")),
    code,
  ];
  openDialog(t("key.have"), [
    h("div", { class: "stack", onkeydown }, fields),
    news,
    button({ label: t("key.find"), icon: "unlock", kind: "go", onPress }),
  ]);
  key.focus();
}
