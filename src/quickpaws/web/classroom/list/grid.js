// A class list as a table: the resulting names, and then the sheet's columns.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { button } from "../../ui/button.js";

/** @import {ListColumn, ListName, Preview} from "../../generated/class-list.js" */

const PARTS = /** @type {const} */ ([null, "first", "last", "whole"]);

/**
 * @param {Preview} preview
 * @param {(entry: ListName) => HTMLElement} tickBox
 * @param {object} actions
 * @param {(column: number, part: ListColumn["part"]) => void} actions.onPart
 * @param {(column: number, show: boolean) => void} actions.onShow
 */
export function sheetGrid({ rows, columns, entries }, tickBox, { onPart, onShow }) {
  /** @type {Map<number, ListName[]>} */
  const byRow = new Map();
  for (const entry of entries) byRow.set(entry.row, [...(byRow.get(entry.row) ?? []), entry]);

  /** @param {ListColumn} column */
  function heading({ index, heading, part, cells }) {
    const title = heading || t("list.column", { number: index + 1 });
    const select = h(
      "select",
      { id: `list-part-${index}`, "aria-label": title },
      PARTS.map((one) => h("option", { selected: one === part }, t(`list.part.${one ?? "none"}`))),
    );
    select.addEventListener("change", () => onPart(index, PARTS[select.selectedIndex]));
    const cover = cells && !part && showButton(index, false);
    const top = h("div", { class: "list-heading" }, h("bdi", { title }, title), cover);
    return h("th", { scope: "col", "data-chosen": Boolean(part) }, top, select);
  }

  /** @param {number} column @param {boolean} show */
  function showButton(column, show) {
    const onPress = () => onShow(column, show);
    const node = show
      ? button({ label: t("list.show"), icon: "eye", kind: "small", onPress })
      : h("button", { type: "button", class: "list-cover", onclick: onPress }, t("list.cover"));
    node.id = `list-show-${column}`;
    return node;
  }

  /** @param {ListColumn} column @param {number} at The row's index in `rows`. */
  function cell({ index, cells, initials }, at) {
    if (cells) return h("td", { dir: "auto" }, cells[at]);
    if (at > 0) return null;
    const hints = initials.map((text) => h("div", { dir: "auto" }, text));
    return h("td", { class: "list-covered", rowspan: rows.length }, showButton(index, true), hints);
  }

  const lines = rows.map((row, at) =>
    h(
      "tr",
      {},
      h("td", { class: "list-result" }, (byRow.get(row) ?? []).map(tickBox)),
      columns.map((column) => cell(column, at)),
    ),
  );
  const corner = h("th", { scope: "col", class: "list-result" }, t("list.names"));
  return h(
    "table",
    { class: "list-grid", "data-empty": entries.length === 0 },
    h("thead", {}, h("tr", {}, corner, columns.map(heading))),
    h("tbody", {}, lines),
  );
}
