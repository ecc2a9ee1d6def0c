// Adding pupils by name: typed, pasted or from the school's spreadsheet.

import { h, setText } from "../../core/dom.js";
import { has, t } from "../../core/i18n.js";
import { sheetFault } from "../../decks/faults.js";
import { button } from "../../ui/button.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { toast } from "../../ui/toast.js";

/** @param {import("./store.js").Desk} desk */
export function openClassList(desk) {
  const text = h("textarea", {
    id: "class-list",
    class: "teacher-list",
    rows: 8,
    dir: "auto",
    spellcheck: "false",
  });
  const news = h("p", { role: "status" });
  const file = h("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx", hidden: true });
  let found = ""; // The names as they were last read. They are not read a second time.

  /** Put the names alone in the box, for the teacher to check. @param {Blob | string} sheet */
  async function read(sheet) {
    const { names } = await (await desk.request("/list", "POST", sheet)).json();
    text.value = found = names.join("\n");
    setText(news, t("list.found", { count: names.length }));
  }

  async function add() {
    const typed = text.value.trim();
    if (typed !== found || !typed) await read(typed);
    if (typed !== found) return;
    const body = JSON.stringify({ pupils: found.split("\n") });
    const { added } = await (await desk.request("/pupils", "POST", body)).json();
    closeDialog();
    toast(t("list.added", { count: added }), "check");
  }

  /** @param {Error & {answer?: any}} error */
  function complain({ answer, message }) {
    if (!answer?.values) return setText(news, message);
    const own = `list.${answer.cause}`;
    setText(news, has(own) ? t(own, { row: answer.row, ...answer.values }) : sheetFault(answer));
  }

  file.addEventListener("change", async () => {
    if (file.files?.[0]) await read(file.files[0]).catch(complain);
    file.value = "";
  });
  openDialog(t("list.title"), [
    h("label", { for: text.id }, t("list.hint")),
    text,
    news,
    h(
      "div",
      { class: "row" },
      button({ label: t("list.upload"), icon: "upload", onPress: () => file.click() }),
      button({
        label: t("list.add"),
        icon: "plus",
        kind: "go",
        onPress: () => add().catch(complain),
      }),
    ),
    h("small", {}, t("list.privacy")),
    file,
  ]);
  text.focus();
}
