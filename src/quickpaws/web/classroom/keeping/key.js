// The teacher key: a recovery code that a teacher writes down and uses to open their classes on any
// device.

import { api } from "../../core/api.js";
import { fill, h, setText } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { KEY_LENGTH, KEY_LETTERS } from "../../generated/table.js";
import { button } from "../../ui/button.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { toast } from "../../ui/toast.js";
import { rememberClass, taught, updateClass } from "../saved-classes.js";
import { canAdopt, markKeyKnown, setKey, storedKey, teacherKey } from "./own-key.js";

/** @import {TaughtClass} from "../saved-classes.js" */

/**
 * Build the section that shows the teacher key. The page may be projected, so the key enters the
 * DOM only when the teacher presses Show.
 * @param {import("../store.js").ClassStore} store
 */
export function keyPanel(store) {
  async function reveal() {
    const key = teacherKey();
    const answer = await (await store.request("/key", "POST", JSON.stringify({ key }))).json();
    markKeyKnown();
    updateClass(store.code, { own: true });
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

/**
 * Open the form in which a key is typed. The device cannot tell whose key it is, so the form has a
 * button for each answer.
 * @param {HTMLElement} place Where to ask which key to keep, if the device has a different one.
 * @param {() => void} onChange Called when the device's classes or key have changed.
 */
export function openKeyForm(place, onChange) {
  const plain = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" };
  const [key, code] = ["key", "code"].map((name) => h("input", { id: `own-${name}`, ...plain }));
  const status = h("p", { class: "problem", role: "status" });

  /** @param {boolean} mine */
  async function find(mine) {
    const letters = key.value.toUpperCase().replace(/[^A-Z0-9]/g, "");
    if (!new RegExp(`^[${KEY_LETTERS}]{${KEY_LENGTH}}$`).test(letters)) {
      return setText(status, t("key.bad", { count: KEY_LENGTH }));
    }
    /** @type {{classes: (TaughtClass & {last_lesson: number | null})[]}} */
    const { classes } = await api("api/teacher", { key: letters, code: code.value });
    if (!classes.length) return setText(status, t("key.none"));
    const [same, free] = [letters === storedKey(), canAdopt(letters)];
    for (const { last_lesson, ...one } of classes) {
      const opened = last_lesson ? last_lesson * 1000 : Date.now();
      const kept = taught().some(({ code, guest }) => code === one.code && !guest);
      rememberClass({ ...one, opened, own: same, guest: !(mine || kept) });
    }
    const codes = classes.map((one) => one.code);
    closeDialog();
    fill(place);
    if (mine && !free) {
      askWhichKey(place, () => {
        setKey(letters, codes);
        onChange();
      });
    } else if (mine && !same) setKey(letters, codes);
    onChange();
  }

  const [own, guest] = [true, false].map((mine) =>
    button({
      label: t(mine ? "key.find" : "key.guest"),
      icon: mine ? "unlock" : "family",
      onPress: () => find(mine).catch((error) => setText(status, error.message)),
    }),
  );
  // Enter only moves on to the buttons, because it must not answer the question for the teacher.
  function onkeydown(/** @type {KeyboardEvent} */ event) {
    if (event.key !== "Enter") return;
    event.preventDefault();
    own.focus();
  }
  const fields = [
    h("label", { for: key.id }, t("key.title")),
    key,
    h("small", {}, t("key.projector")),
    h("label", { for: code.id }, t("key.code")),
    code,
  ];
  const answers = [
    h("div", { class: "labelled" }, own, h("small", {}, t("key.find.hint"))),
    h("div", { class: "labelled" }, guest, h("small", {}, t("key.guest.hint"))),
  ];
  openDialog(t("key.have"), [
    h("div", { class: "stack", onkeydown }, fields),
    status,
    h("div", { class: "class-answers" }, answers),
  ]);
  key.focus();
}

/**
 * Ask whether a typed key should replace the device's own. With no answer, the device's key stays.
 * @param {HTMLElement} place @param {() => void} replace
 */
function askWhichKey(place, replace) {
  const keep = button({ label: t("key.keep"), icon: "lock", onPress: () => fill(place) });
  const use = button({
    label: t("key.replace"),
    icon: "unlock",
    onPress() {
      fill(place);
      replace();
    },
  });
  const question = h(
    "section",
    { class: "panel stack class-question", tabindex: -1, "aria-labelledby": "which-key" },
    h("h2", { id: "which-key" }, t("key.which")),
    h("p", {}, t("key.which.text")),
    h("div", { class: "row" }, keep, use),
  );
  fill(place, question);
  question.focus();
}
