// Translates the errors found in an uploaded spreadsheet into messages for the teacher.

import { TranslatedError } from "../core/api.js";
import { isolate, loadPhrases, t } from "../core/i18n.js";

/** @typedef {{cause: string, row?: number, values: Record<string, string | number | string[]>}} Fault */

/** @param {Fault} fault The error, as serialized by `SheetError.as_json` in Python. */
export async function sheetFault({ cause, row, values }) {
  await loadPhrases("sheets");
  /** @type {Record<string, string | number>} */
  const shown = {};
  for (const [name, value] of Object.entries(values)) {
    if (Array.isArray(value)) shown[name] = value.map(isolate).join("; ");
    else shown[name] = typeof value === "string" ? isolate(value) : value;
  }
  const sentences = [
    row && t("sheet.row", { row: String(row) }),
    t(`sheet.fault.${cause}`, shown),
    shown.missing && t("sheet.missing", shown),
  ];
  return sentences.filter(Boolean).join(" ");
}

export class SheetError extends TranslatedError {
  /** @param {Fault} fault */
  static async of(fault) {
    return new SheetError(fault, await sheetFault(fault));
  }

  /** @param {Fault} fault @param {string} message */
  constructor(fault, message) {
    super(message);
    this.fault = fault;
  }
}
