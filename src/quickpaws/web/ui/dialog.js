// Modal dialogs. The <dialog> element fills the screen, so that it receives any tap outside the
// visible panel and can close.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { pageSignal } from "../core/router.js";
import { button } from "./button.js";

/** @import {Child} from "../core/dom.js" */

/** @type {(() => void) | null} */
let closeOpen = null;

export const dialogIsOpen = () => closeOpen !== null;
export const closeDialog = () => closeOpen?.();

/** Creates the button that closes the open dialog. */
export const doneButton = () =>
  button({ label: t("common.done"), icon: "check", kind: "go", onPress: closeDialog });

/**
 * Adds a notice, such as a toast, that must stay on top. A modal dialog covers everything outside
 * it and hides that from screen readers, so these notices move into each dialog while it is open.
 * @param {HTMLElement} notice
 */
export function keepOnTop(notice) {
  notice.toggleAttribute("data-on-top", true);
  (document.querySelector("dialog[open]") ?? document.body).append(notice);
}

const notices = () => document.querySelectorAll("[data-on-top]");

/**
 * Opens a dialog, closing any other first. The dialog closes when the user leaves the page.
 * The returned `signal` aborts when the dialog closes.
 * @param {string} title @param {(Child | Child[])[]} content
 * @param {{onClose?: () => void}} [options]
 */
export function openDialog(title, content, { onClose } = {}) {
  closeDialog();
  const open = new AbortController();
  const closer = button({ label: t("common.close"), icon: "close", kind: "round", onPress: close });
  const node = h(
    "div",
    { class: "dialog-panel", tabindex: -1, autofocus: true },
    h("div", { class: "dialog-top" }, h("h2", { id: "dialog-title" }, title), closer),
    h("div", { class: "dialog-body" }, ...content),
  );
  const dialog = h("dialog", { "aria-labelledby": "dialog-title", onclose: close }, node);

  function close() {
    if (open.signal.aborted) return;
    open.abort();
    closeOpen = null;
    dialog.close();
    dialog.replaceWith(...notices());
    onClose?.();
  }

  dialog.addEventListener("click", (event) => event.target === dialog && close());
  pageSignal().addEventListener("abort", close, { signal: open.signal });
  closeOpen = close;
  dialog.append(...notices());
  document.body.append(dialog);
  dialog.showModal();
  return { node, close, signal: open.signal };
}

/**
 * Asks the user to confirm an action that cannot be undone. Resolves to true if they agree.
 * @param {string} question @param {string} yes
 * @param {Child} [subject] Content to show above the buttons, such as the item to be deleted.
 */
export function confirmDialog(question, yes, subject) {
  return new Promise((answer) => {
    const agree = () => {
      answer(true);
      closeDialog();
    };
    const buttons = h(
      "div",
      { class: "row" },
      button({ label: t("common.cancel"), icon: "back", onPress: closeDialog }),
      button({ label: yes, icon: "check", kind: "danger", onPress: agree }),
    );
    openDialog(question, [subject, buttons], { onClose: () => answer(false) });
  });
}
