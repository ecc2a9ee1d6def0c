// The dialog for adding pupils by name. Names can be typed, pasted or uploaded as a spreadsheet.

import { h, setText } from "../../core/dom.js";
import { has, t } from "../../core/i18n.js";
import { sheetFault } from "../../decks/faults.js";
import { button } from "../../ui/button.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { toast } from "../../ui/toast.js";

/** @param {import("../store.js").ClassStore} store */
export function openClassList(store) {
  const text = h("textarea", {
    id: "class-list",
    class: "teacher-list",
    rows: 8,
    dir: "auto",
    spellcheck: "false",
  });
  const status = h("p", { role: "status" });
  const file = h("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx", hidden: true });
  let found = ""; // The names that the server last extracted, which need no second parse.

  /**
   * Have the server extract the names from a file or from typed text, and put the names in the text
   * area for the teacher to check.
   * @param {Blob | string} sheet
   */
  async function read(sheet) {
    const { names } = await (await store.request("/list", "POST", sheet)).json();
    text.value = found = names.join("\n");
    setText(status, t("list.found", { count: names.length }));
  }

  async function add() {
    const typed = text.value.trim();
    if (typed !== found || !typed) await read(typed);
    if (typed !== found) return;
    const body = JSON.stringify({ pupils: found.split("\n") });
    const { added } = await (await store.request("/pupils", "POST", body)).json();
    closeDialog();
    toast(t("list.added", { count: added }), "check");
  }

  /** @param {Error & {answer?: any}} error */
  function showError({ answer, message }) {
    if (!answer?.values) return setText(status, message);
    const own = `list.${answer.cause}`;
    setText(status, has(own) ? t(own, { row: answer.row, ...answer.values }) : sheetFault(answer));
  }

  file.addEventListener("change", async () => {
    if (file.files?.[0]) await read(file.files[0]).catch(showError);
    file.value = "";
  });
  openDialog(
    t("list.title"),
    [
      h("label", { for: text.id }, t("list.hint")),
      text,
      status,
      h(
        "div",
        { class: "row" },
        button({ label: t("list.upload"), icon: "upload", onPress: () => file.click() }),
        button({
          label: t("list.add"),
          icon: "plus",
          kind: "go",
          onPress: () => add().catch(showError),
        }),
      ),
      h("small", {}, t("list.privacy")),
      file,
    ],
    { draft: "class list" },
  );
  text.focus();
}
