// The list of the classes that are taught on this device, with the two ways of adding one that
// exists already: by key and from a copy.

import { icon } from "../../core/art.js";
import { fill, h, setText, whenChanged } from "../../core/dom.js";
import { language, t } from "../../core/i18n.js";
import { button } from "../../ui/button.js";
import { toggle } from "../../ui/controls.js";
import { confirmDialog } from "../../ui/dialog.js";
import { forgetClass, taught } from "../saved-classes.js";
import { checkClasses } from "./check-classes.js";
import { openCopyButton } from "./copy.js";
import { openKeyForm } from "./key.js";
import { isLastOfKey, setKey } from "./own-key.js";

/**
 * @import {TaughtClass} from "../saved-classes.js"
 * @import {Absence} from "./check-classes.js"
 */

export function recentClasses() {
  const list = h("ul", { class: "class-recent" });
  const heading = h("h2");
  const question = h("div", { class: "class-optional" });
  const onPress = () => openKeyForm(question, refresh);
  const key = button({ label: t("key.have"), icon: "unlock", kind: "small", onPress });
  const tools = h("div", { class: "row" }, key, openCopyButton(refresh));
  const top = h("div", { class: "class-recent-top" }, heading, tools);
  /** @type {Map<string, Absence>} */
  let absent = new Map();

  // Rows are rebuilt only when their text changes, so that the server's answer does not replace a
  // link in the middle of a tap.
  const drawRows = whenChanged((/** @type {Parameters<typeof row>[0][]} */ rows) => {
    fill(
      list,
      rows.map((one) => row(one, draw)),
    );
    list.hidden = !rows.length;
    setText(heading, t(rows.length ? "teach.recent" : "teach.existing"));
  });
  const draw = () => drawRows(taught().map((one) => describe(one, absent.get(one.code))));

  async function refresh() {
    draw();
    absent = await checkClasses();
    draw();
  }

  refresh();
  return [question, h("section", { class: "panel stack" }, top, list)];
}

/** @param {TaughtClass} one @param {Absence} [absence] */
function describe({ code, game, title, opened, copied, guest }, absence) {
  const day = new Date(opened).toLocaleDateString(language(), { day: "numeric", month: "long" });
  const details = absence ? [t(`teach.${absence}`)] : [t(`game.${game}`), day];
  // The code tells apart two classes with the same title.
  const notes = [(title ? [code, ...details] : details).join(" · ")];
  if (copied && !absence) {
    const date = new Date(copied * 1000).toLocaleDateString(language(), { dateStyle: "long" });
    notes.push(t("copy.of", { date }));
  }
  if (guest) notes.push(t("key.guest.until"));
  return { code, name: title || t("teacher.title", { code }), notes, absence };
}

/** @param {ReturnType<typeof describe>} shown @param {() => void} onForgotten */
function row({ code, name, notes, absence }, onForgotten) {
  const words = h(
    "span",
    {},
    h("bdi", {}, name),
    notes.map((note) => h("small", {}, note)),
  );
  const entry = absence
    ? h("p", { class: "class-absent" }, icon(absence === "deleted" ? "bin" : "warning"), words)
    : h("a", { class: "button", href: `c/${code}/teacher` }, icon("teacher"), words);
  const onPress = () => forget(code, absence === "deleted").then(onForgotten);
  const label = t("teach.forget", { code });
  const remove = button({ label, icon: "close", kind: "round small", onPress });
  return h("li", { class: "class-line" }, entry, remove);
}

/** @param {string} code @param {boolean} deleted */
async function forget(code, deleted) {
  // On a borrowed computer the key must go with its last class, since it could restore the classes.
  // A teacher who only removes a deleted class from the list still needs the key.
  const last = isLastOfKey(code);
  let keyToo = last && !deleted;
  const option = toggle({
    label: t("teach.forget.key"),
    hint: t("teach.forget.key.hint"),
    icon: "lock",
    value: keyToo,
    onChange(on) {
      keyToo = on;
    },
  });
  const question = t(deleted ? "teach.forget.deleted" : "teach.forget.ask", { code });
  if (!(await confirmDialog(question, t("teach.forget", { code }), last && option.node))) return;
  forgetClass(code);
  if (keyToo) setKey("");
}
