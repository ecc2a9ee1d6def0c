// The dialog for managing a class: renaming it, showing scores on the projector, getting the
// teacher key or private link, and deleting the class.

import { fill, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { address, go } from "../../core/router.js";
import { MAX_NAME } from "../../generated/table.js";
import { button } from "../../ui/button.js";
import { toggle } from "../../ui/controls.js";
import { confirmDialog, openDialog } from "../../ui/dialog.js";
import { toast } from "../../ui/toast.js";
import { savePanel } from "../keeping/copy.js";
import { keyPanel } from "../keeping/key.js";
import { forgetClass } from "../saved-classes.js";

/** @import {ClassStore} from "../store.js" */

/** @param {ClassStore} store */
export function openManageDialog(store) {
  const scores = toggle({
    label: t("keeping.scores"),
    hint: t("keeping.scores.hint"),
    icon: "eye",
    value: store.scores,
    onChange: (on) => store.set({ scores: on }),
  });
  const onPress = () => deleteClass(store);
  const onchange = () => store.send({ type: "plan", title: title.value });
  const title = h("input", {
    id: "class-title",
    value: store.view.title,
    maxlength: MAX_NAME,
    dir: "auto",
    onchange,
  });
  openDialog(t("teacher.title", { code: store.code }), [
    h("div", { class: "class-line" }, h("label", { for: title.id }, t("keeping.title")), title),
    scores.node,
    savePanel(store),
    keyPanel(store),
    privateLink(store),
    button({ label: t("keeping.delete"), icon: "bin", kind: "danger", onPress }),
  ]);
}

/**
 * Build the section for the private link, which opens the teacher's page on another device. The
 * page may be projected, so the link enters the DOM only when the teacher presses Show.
 * @param {ClassStore} store
 */
function privateLink(store) {
  const link = `${store.joinAddress?.url ?? address(`c/${store.code}`)}/teacher#key=${store.token}`;
  const place = h("div", { class: "stack" });

  function reveal() {
    const input = h("input", { readonly: true, value: link, "aria-label": t("keeping.link") });
    fill(place, input);
    input.focus();
    input.select();
  }

  // Copy with `execCommand`, because `navigator.clipboard` is unavailable over plain HTTP.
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

/** @param {ClassStore} store */
async function deleteClass(store) {
  if (!(await confirmDialog(t("keeping.delete.ask"), t("keeping.delete")))) return;
  try {
    await store.request("", "DELETE");
  } catch (error) {
    return toast(/** @type {Error} */ (error).message);
  }
  forgetClass(store.code);
  await go("teach", { replace: true });
  toast(t("keeping.deleted"), "check");
}
