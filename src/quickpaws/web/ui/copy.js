// The button that copies a link from a text field.

import { t } from "../core/i18n.js";
import { button } from "./button.js";
import { toast } from "./toast.js";

/** @param {HTMLInputElement} field */
export function copyButton(field) {
  // Browsers provide `navigator.clipboard` only in a secure context, so plain HTTP needs a
  // fallback.
  async function copy() {
    field.select();
    field.setSelectionRange(0, field.value.length);
    const copied = await navigator.clipboard?.writeText(field.value).then(
      () => true,
      () => false,
    );
    if (copied || document.execCommand("copy")) toast(t("invite.copied"), "check");
    else toast(t("invite.copy-by-hand"), "link");
  }
  return button({ label: t("invite.copy"), icon: "link", kind: "round", onPress: copy });
}
