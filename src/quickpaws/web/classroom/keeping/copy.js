// Save a copy and Open a copy: a whole class as one file.

import { ApiError, TranslatedError } from "../../core/api.js";
import { fill, h, patch } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { go, pageSignal } from "../../core/router.js";
import { MAX_COPY } from "../../generated/table.js";
import { button } from "../../ui/button.js";
import { openDialog } from "../../ui/dialog.js";
import { toast } from "../../ui/toast.js";
import { rememberClass } from "../saved-classes.js";
import { teacherKey } from "./own-key.js";

/**
 * @import {ClassStore} from "../store.js"
 * @import {TaughtClass} from "../saved-classes.js"
 */

const ENDING = ".quickpaws";

/** @param {unknown} error */
const problem = (error) => h("p", { class: "problem" }, /** @type {Error} */ (error).message);

/** Return a file name such as "Otters 2027-03-05.quickpaws". @param {string} title */
function fileName(title) {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  return `${title} ${local.toISOString().slice(0, 10)}${ENDING}`;
}

/** Build the section with the button Save a copy. @param {ClassStore} store */
export function savePanel(store) {
  const status = h("div", { class: "class-optional", role: "status" });
  let busy = false;

  async function download() {
    const file = await (await store.request("/copy")).blob().catch(() => {
      throw new ApiError(0, "");
    });
    const name = fileName(store.title);
    const link = h("a", { href: URL.createObjectURL(file), download: name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    return h("p", {}, t("copy.saved"), " ", h("bdi", {}, name));
  }

  async function onPress() {
    if (busy) return;
    busy = true;
    patch(save, { "aria-disabled": true });
    fill(status, t("copy.saving"));
    fill(status, await download().catch(problem));
    // The dialog may have been closed while a large class was being saved.
    if (status.isConnected) status.scrollIntoView({ block: "nearest" });
    else toast(status.textContent ?? "", status.querySelector(".problem") ? "warning" : "check");
    patch(save, { "aria-disabled": null });
    busy = false;
  }

  const save = button({ label: t("copy.save"), icon: "download", kind: "small", onPress });
  return h(
    "div",
    { class: "stack" },
    h("h3", {}, t("copy.title")),
    h("small", {}, t("copy.hint")),
    save,
    status,
  );
}

/**
 * Upload a copy, and add its class to this device's list.
 * @param {File} file
 * @param {boolean} again Make a new class even if this file has been opened before.
 * @returns {Promise<{code: string, made: boolean}>}
 */
async function upload(file, again) {
  const tooLarge = new TranslatedError(t("copy.too-large", { limit: MAX_COPY / 2 ** 20 }));
  if (file.size > MAX_COPY) throw tooLarge;
  // Read the file first, because a folder, or a cloud drive's file when offline, fails only then.
  const body = await file.arrayBuffer().catch(() => null);
  if (!body) throw new TranslatedError(t("copy.unreadable"));
  const request = { method: "POST", headers: { Authorization: `Bearer ${teacherKey()}` }, body };
  const response = await fetch(`api/copies${again ? "?again" : ""}`, request).catch(() => null);
  const answer = await response?.json().catch(() => null);
  // A proxy's refusal has no cause, and its limit is not known here.
  if (response?.status === 413) throw answer?.cause ? tooLarge : new Error(t("copy.proxy"));
  if (!response?.ok || !answer) {
    throw new ApiError(response?.status ?? 0, answer?.error ?? response?.statusText, answer?.cause);
  }
  const { code, token, game, title, copied } = /** @type {TaughtClass} */ (answer.class);
  rememberClass({ code, token, game, title, copied, opened: Date.now(), own: true });
  return { code, made: answer.made };
}

/**
 * Return the button Open a copy, with its hidden file input.
 * @param {() => void} onChange Called when a class has been added to the device's list.
 */
export function openCopyButton(onChange) {
  /** @param {File} file */
  async function open(file, again = false) {
    const page = pageSignal();
    const body = h("div", { class: "stack", role: "status" }, h("p", {}, t("copy.opening")));
    const name = h("p", { class: "class-file" }, h("bdi", {}, file.name));
    const dialog = openDialog(t("copy.open"), [name, body]);
    try {
      const { code, made } = await upload(file, again);
      const visit = () => go(`c/${code}/teacher`);
      onChange();
      if (made) {
        if (!dialog.signal.aborted) await visit();
        toast(t("copy.opened", { code }), "check");
      } else {
        const buttons = [
          button({ label: t("copy.again"), icon: "plus", onPress: () => open(file, true) }),
          button({ label: t("copy.visit"), icon: "teacher", kind: "go", onPress: visit }),
        ];
        fill(body, h("p", {}, t("copy.known", { code })), h("div", { class: "row" }, buttons));
      }
    } catch (error) {
      const other = button({ label: t("copy.other"), icon: "upload", onPress: choose });
      fill(body, problem(error), other);
      if (dialog.signal.aborted && !page.aborted) toast(/** @type {Error} */ (error).message);
    }
  }

  function onchange() {
    const file = picker.files?.[0];
    picker.value = ""; // Otherwise choosing the same file again would fire no `change` event.
    if (file) open(file);
  }

  // The input has no `accept`, because iOS disables files with endings that it does not know.
  const picker = h("input", { type: "file", hidden: true, onchange });
  const choose = () => picker.click();
  return [
    button({ label: t("copy.open"), icon: "upload", kind: "small", onPress: choose }),
    picker,
  ];
}
