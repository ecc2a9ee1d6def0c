// The "page not found" page.

import { t } from "../core/i18n.js";
import { notice } from "./page.js";

/** @param {HTMLElement} root */
export function show(root) {
  root.append(notice(t("common.oops"), t("error.no-such-page")));
}
