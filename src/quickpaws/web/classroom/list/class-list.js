// The dialog for adding pupils by name. Names can be typed, pasted or read from a file.

import { messageOf } from "../../core/api.js";
import { h, setText } from "../../core/dom.js";
import { has, t } from "../../core/i18n.js";
import { sheetFault } from "../../decks/faults.js";
import { button } from "../../ui/button.js";
import { openDialog } from "../../ui/dialog.js";
import { toast } from "../../ui/toast.js";
import { previewPane } from "./preview.js";

/** @import {Choices, Preview} from "../../generated/class-list.js" */

/** @param {import("../store.js").ClassStore} store */
export function openClassList(store) {
  const text = h("textarea", {
    id: "class-list",
    class: "list-text",
    rows: 8,
    dir: "auto",
    spellcheck: "false",
  });
  const fault = h("p", { class: "list-fault", role: "alert" });
  const file = h("input", { type: "file", hidden: true });
  const form = h(
    "div",
    { class: "stack" },
    h("label", { for: text.id }, t("list.hint")),
    text,
    h(
      "div",
      { class: "row" },
      button({ label: t("list.upload"), icon: "upload", onPress: () => file.click() }),
      button({ label: t("list.add"), icon: "plus", kind: "go", onPress: () => attempt(addTyped) }),
    ),
    h("small", {}, t("list.privacy")),
    file,
  );
  const dialog = openDialog(t("list.title"), [fault, form], { draft: "class list" });
  let busy = false;

  /** Runs one request at a time, and shows its error. @param {() => Promise<unknown>} work */
  async function attempt(work) {
    if (busy) return;
    busy = true;
    setText(fault, "");
    await work().catch(showError);
    busy = false;
  }

  /** @param {Error & {answer?: any}} error */
  async function showError({ answer, message }) {
    if (!answer?.values) return setText(fault, message);
    const own = `list.${answer.cause}`;
    setText(fault, has(own) ? t(own) : await sheetFault(answer).catch(messageOf));
  }

  /** @param {Blob | string} list @param {Choices} choices @returns {Promise<Preview>} */
  async function read(list, choices = {}) {
    const query = new URLSearchParams({ choices: JSON.stringify(choices) });
    return (await store.request(`/list?${query}`, "POST", list)).json();
  }

  /** @param {string[]} pupils @param {Preview} preview */
  async function add(pupils, preview) {
    const body = JSON.stringify({ pupils, since: preview.next_id });
    const { added } = await (await store.request("/pupils", "POST", body)).json();
    dialog.close();
    toast(added ? t("list.added", { count: added }) : t("list.added-before"), "check");
  }

  /** Adds typed names at once if they were read exactly as typed, and otherwise previews them. */
  async function addTyped() {
    const typed = text.value.trim();
    const preview = await read(typed);
    const exact = preview.names.join("\n") === typed && preview.names.length <= preview.room;
    if (exact) await add(preview.names, preview);
    else show(typed, preview);
  }

  /** @param {Blob | string} list @param {Preview} first */
  function show(list, first) {
    const pane = previewPane(first, {
      read(choices) {
        setText(fault, "");
        return read(list, choices).catch(showError);
      },
      onAdd: (names, preview) => attempt(() => add(names, preview)),
      onBack() {
        setText(fault, "");
        if (first.typed && typeof list === "string") text.value = list;
        pane.replaceWith(form);
        text.focus();
      },
    });
    form.replaceWith(pane);
    dialog.node.focus();
  }

  const open = (/** @type {Blob | string} */ list) =>
    attempt(async () => show(list, await read(list)));

  /**
   * Previews a pasted or dropped list without putting it in the text area, where a projector would
   * show all of its columns. A single name is inserted as usual.
   * @param {Event} event @param {DataTransfer | null} data
   */
  function receive(event, data) {
    const given = data?.getData("text/plain") ?? "";
    // A spreadsheet program copies a picture of the cells too, so text comes before a file.
    const chosen = given ? undefined : data?.files[0];
    if (!chosen && !/[\t\n\r,;]/.test(given.trim())) return;
    event.preventDefault();
    const kept = text.value.slice(0, text.selectionStart) + text.value.slice(text.selectionEnd);
    open(chosen ?? (kept.trim() ? `${kept.trim()}\n${given}` : given));
  }

  form.addEventListener("paste", (event) => receive(event, event.clipboardData));
  form.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  form.addEventListener("dragover", (event) => event.preventDefault());
  file.addEventListener("change", () => {
    if (file.files?.[0]) open(file.files[0]);
    file.value = "";
  });
  text.focus();
}
