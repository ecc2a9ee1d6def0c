// The teacher key: a recovery code that a teacher writes down and uses to open their classes on any
// device.

import { api } from "../../core/api.js";
import { fill, h, setText } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { load, save } from "../../core/storage.js";
import { KEY_LENGTH, KEY_LETTERS } from "../../generated/table.js";
import { button } from "../../ui/button.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { toast } from "../../ui/toast.js";
import { rememberClass } from "../saved-classes.js";

/** @param {string} key The key to store. An empty string erases the stored key. */
export const saveKey = (key) => save("teacher-key", key);

/** Return the teacher key stored on this device, generating the key on first use. */
export function teacherKey() {
  const random = crypto.getRandomValues(new Uint32Array(KEY_LENGTH));
  const fresh = Array.from(random, (number) => KEY_LETTERS[number % KEY_LETTERS.length]);
  const key = load("teacher-key", "") || fresh.join("");
  saveKey(key);
  return key;
}

/**
 * Build the section that shows the teacher key. The page may be projected, so the key enters the
 * DOM only when the teacher presses Show.
 * @param {import("../store.js").ClassStore} store
 */
export function keyPanel(store) {
  async function reveal() {
    const key = teacherKey();
    const answer = await (await store.request("/key", "POST", JSON.stringify({ key }))).json();
    fill(
      place,
      h("b", { class: "teacher-key", translate: "no" }, key.match(/..../g)?.join(" ")),
      answer.needs_code && h("small", {}, t("key.needs-code", { code: store.code })),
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
  const status = h("p", { role: "status" });

  async function find() {
    const letters = key.value.toUpperCase().replace(/[^A-Z0-9]/g, "");
    if (!new RegExp(`^[${KEY_LETTERS}]{${KEY_LENGTH}}$`).test(letters)) {
      return setText(status, t("key.bad", { count: KEY_LENGTH }));
    }
    const { classes } = await api("api/teacher", { key: letters, code: code.value });
    if (!classes.length) return setText(status, t("key.none"));
    saveKey(letters);
    for (const one of classes) {
      const opened = one.last_lesson ? one.last_lesson * 1000 : Date.now();
      rememberClass({ code: one.code, token: one.token, game: one.game, title: one.title, opened });
    }
    closeDialog();
    onFound();
  }
  const onPress = () => find().catch((error) => setText(status, error.message));
  const onkeydown = (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && onPress();
  const fields = [
    h("label", { for: key.id }, t("key.title")),
    key,
    h("label", { for: code.id }, t("key.code")),
    code,
  ];
  openDialog(
    t("key.have"),
    [
      h("div", { class: "stack", onkeydown }, fields),
      status,
      button({ label: t("key.find"), icon: "unlock", kind: "go", onPress }),
    ],
    { draft: "key" },
  );
  key.focus();
}
