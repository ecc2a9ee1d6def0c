// The dialog for joining a table or class by its code.

import { ApiError } from "../core/api.js";
import { icon } from "../core/art.js";
import { h, setText } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { go } from "../core/router.js";
import { button } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { readCode } from "../ui/pasted.js";

export function openJoin() {
  const input = h("input", {
    ...{ class: "home-code-input", autocapitalize: "characters", autocomplete: "off" },
    ...{ autocorrect: "off", spellcheck: "false", enterkeyhint: "go", placeholder: "BCD FGH" },
  });
  const problem = h("p", { class: "problem", role: "alert" });
  const enter = button({ label: t("join.go"), icon: "next", kind: "go big" });
  enter.setAttribute("type", "submit");

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const typed = readCode(input.value);
    if (!typed) return setText(problem, t("join.not-a-code"));
    // The code may belong to a table or to a class. The server redirects to the right page.
    const page = await fetch(`t/${typed.code}`, { method: "HEAD" }).catch(() => null);
    if (page?.ok) return go(page.url + typed.hash);
    setText(problem, new ApiError(page?.status ?? 0, page?.statusText ?? "").message);
  }

  const field = h("label", { class: "labelled" }, h("b", {}, t("join.code")), input);
  openDialog(
    t("join.title"),
    [
      h("form", { class: "stack", onsubmit }, field, problem, enter),
      h("div", { class: "setting" }, icon("camera"), h("small", {}, t("join.qr"))),
    ],
    { draft: "code" },
  );
  input.focus();
  // A code from an earlier try is selected, so that a new code replaces it.
  input.select();
}
