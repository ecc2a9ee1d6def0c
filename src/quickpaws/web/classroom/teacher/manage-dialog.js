// Looking after a class: what is projected, its name, the ways back into it, and deleting it.

import { fill, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { address, go } from "../../core/router.js";
import { MAX_NAME } from "../../generated/table.js";
import { button } from "../../ui/button.js";
import { toggle } from "../../ui/controls.js";
import { confirmDialog, openDialog } from "../../ui/dialog.js";
import { toast } from "../../ui/toast.js";
import { forgetClass } from "../saved-classes.js";
import { keyPanel } from "./key.js";

/** @import {Desk} from "./store.js" */

/** @param {Desk} desk */
export function openKeeping(desk) {
  const scores = toggle({
    label: t("keeping.scores"),
    hint: t("keeping.scores.hint"),
    icon: "eye",
    value: desk.scores,
    onChange: (on) => desk.set({ scores: on }),
  });
  const onPress = () => deleteClass(desk);
  const onchange = () => desk.send({ type: "plan", title: title.value });
  const title = h("input", {
    id: "class-title",
    value: desk.shown.title,
    maxlength: MAX_NAME,
    dir: "auto",
    onchange,
  });
  openDialog(t("teacher.title", { code: desk.code }), [
    h("div", { class: "class-line" }, h("label", { for: title.id }, t("keeping.title")), title),
    scores.node,
    keyPanel(desk),
    privateLink(desk),
    button({ label: t("keeping.delete"), icon: "bin", kind: "danger", onPress }),
  ]);
}

/** The link is in the page only once it has been asked for. @param {Desk} desk */
function privateLink(desk) {
  const link = `${desk.whereabouts?.url ?? address(`c/${desk.code}`)}/teacher#key=${desk.token}`;
  const place = h("div", { class: "stack" });

  function reveal() {
    const input = h("input", { readonly: true, value: link, "aria-label": t("keeping.link") });
    fill(place, input);
    input.focus();
    input.select();
  }

  // Plain http has no `navigator.clipboard`.
  function copy() {
    const write = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData("text/plain", link);
      event.preventDefault();
    };
    // Safari copies only while something is selected.
    getSelection()?.selectAllChildren(heading);
    document.addEventListener("copy", write);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", write);
    getSelection()?.removeAllRanges();
    toast(t(copied ? "keeping.copied" : "keeping.not-copied"), copied ? "check" : "warning");
  }

  const heading = h("h3", {}, t("keeping.link"));
  return h(
    "div",
    { class: "stack" },
    heading,
    h("small", {}, t("keeping.link.hint")),
    h(
      "div",
      { class: "row" },
      button({ label: t("keeping.copy"), icon: "link", kind: "small", onPress: copy }),
      button({ label: t("keeping.show"), icon: "eye", kind: "small", onPress: reveal }),
    ),
    place,
  );
}

/** @param {Desk} desk */
async function deleteClass(desk) {
  if (!(await confirmDialog(t("keeping.delete.ask"), t("keeping.delete")))) return;
  try {
    await desk.request("", "DELETE");
  } catch (error) {
    return toast(/** @type {Error} */ (error).message);
  }
  forgetClass(desk.code);
  await go("teach", { replace: true });
  toast(t("keeping.deleted"), "check");
}
