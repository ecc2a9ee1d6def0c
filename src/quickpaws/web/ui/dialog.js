// Modal dialogs. The <dialog> element fills the screen, so that it receives any tap outside the
// visible panel and can close.

import { h } from "../core/dom.js";
import { interceptBack } from "../core/history.js";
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

/** @type {WeakMap<AbortSignal, Map<string, (string | null)[]>>} Each page's drafts, by name. */
const drafts = new WeakMap();

/** @param {Element} panel @returns {HTMLInputElement[]} */
const textFields = (panel) =>
  /** @type {any} */ ([...panel.querySelectorAll("input:not([type]), input[type=text], textarea")]);

/** Returns whether the open dialog, or a draft of this page, holds text that a reload would lose. */
export function hasTypedText() {
  const open = document.querySelector("dialog[open]");
  const shown = open ? textFields(open).map(({ value }) => value) : [];
  return [shown, ...(drafts.get(pageSignal())?.values() ?? [])].flat().some(Boolean);
}

/**
 * Fills a dialog's text fields from a draft, and returns a function that saves them as that draft.
 * @param {string} name @param {HTMLElement} panel
 */
function restoreDraft(name, panel) {
  const saved = drafts.get(pageSignal()) ?? new Map();
  drafts.set(pageSignal(), saved);
  const fields = textFields(panel);
  const initial = fields.map(({ value }) => value);
  for (const [index, field] of fields.entries()) {
    field.value = saved.get(name)?.[index] ?? field.value;
  }
  saved.delete(name);
  const typed = () => fields.map(({ value }, index) => (value === initial[index] ? null : value));
  return () => saved.set(name, typed());
}

/**
 * Opens a dialog, closing any other first. The user can dismiss it with its close button, Escape,
 * Back or a tap outside, and it closes when they leave the page. The returned `signal` aborts when
 * the dialog closes.
 * @param {string} title @param {(Child | Child[])[]} content
 * @param {{onClose?: () => void, draft?: string}} [options] With `draft`, text that was typed before
 *   a dismissal returns when this page next opens a dialog with the same `draft`.
 */
export function openDialog(title, content, { onClose, draft } = {}) {
  closeDialog();
  const open = new AbortController();
  const closer = button({
    label: t("common.close"),
    icon: "close",
    kind: "round",
    onPress: dismiss,
  });
  const node = h(
    "div",
    { class: "dialog-panel", tabindex: -1, autofocus: true },
    h("div", { class: "dialog-top" }, h("h2", { id: "dialog-title" }, title), closer),
    h("div", { class: "dialog-body" }, ...content),
  );
  const dialog = h("dialog", { "aria-labelledby": "dialog-title", onclose: dismiss }, node);
  const keepDraft = draft ? restoreDraft(draft, node) : null;

  function close() {
    if (open.signal.aborted) return;
    open.abort();
    closeOpen = null;
    dialog.close();
    dialog.replaceWith(...notices());
    onClose?.();
  }

  function dismiss() {
    if (!open.signal.aborted) keepDraft?.();
    close();
  }

  dialog.addEventListener("click", (event) => event.target === dialog && dismiss());
  interceptBack(dismiss, open.signal);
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
