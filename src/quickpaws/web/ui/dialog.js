// A modal panel. Safari 15.0 has neither <dialog> nor `inert`.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { pageSignal } from "../core/router.js";
import { button } from "./button.js";

/** @import {Child} from "../core/dom.js" */

const FOCUSABLE = "a[href], button:enabled, input:enabled, select, textarea, [tabindex='0']";
/** @type {(() => void) | null} */
let closeOpen = null;

export const dialogIsOpen = () => closeOpen !== null;
export const closeDialog = () => closeOpen?.();

/**
 * Open a sheet in place of any other. It closes when the page is left.
 * @param {string} title @param {(Child | Child[])[]} content
 * @param {{onClose?: () => void}} [options]
 */
export function openDialog(title, content, { onClose } = {}) {
  closeDialog();
  const opener = document.activeElement;
  const page = document.getElementById("page");
  const open = new AbortController();
  const closer = button({ label: t("common.close"), icon: "close", kind: "round", onPress: close });
  const node = h(
    "div",
    { class: "sheet", role: "dialog", "aria-modal": true, "aria-label": title, tabindex: -1 },
    h("div", { class: "sheet-top" }, h("h2", {}, title), closer),
    h("div", { class: "sheet-body" }, ...content),
  );
  const shade = h("div", { class: "shade" }, node);

  function close() {
    if (open.signal.aborted) return;
    open.abort();
    closeOpen = null;
    shade.remove();
    page?.removeAttribute("aria-hidden");
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    onClose?.();
  }

  /** @param {KeyboardEvent} event */
  function keepFocus(event) {
    if (event.key === "Escape") close();
    if (event.key !== "Tab") return;
    const stops = [...node.querySelectorAll(FOCUSABLE)].filter((one) => one.clientWidth);
    if (event.shiftKey) stops.reverse();
    const at = stops.indexOf(/** @type {Element} */ (document.activeElement));
    if (at >= 0 && at < stops.length - 1) return;
    event.preventDefault();
    /** @type {HTMLElement} */ (stops[0]).focus();
  }

  shade.addEventListener("click", (event) => event.target === shade && close());
  addEventListener("keydown", keepFocus, { signal: open.signal });
  pageSignal().addEventListener("abort", close, { signal: open.signal });
  closeOpen = close;
  document.body.append(shade);
  node.focus({ preventScroll: true });
  page?.setAttribute("aria-hidden", "true");
  return { node, close };
}

/**
 * Ask before something that cannot be undone.
 * @param {string} question @param {string} yes @param {Child} [subject] What the question is about.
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
