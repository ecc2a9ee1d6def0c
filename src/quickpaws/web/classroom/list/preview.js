// The preview of a class list. The server reads the list again after each choice, and this module
// keeps only the choices and the ticks.

import { fill, h, patch, setText } from "../../core/dom.js";
import { isolate, t } from "../../core/i18n.js";
import { button } from "../../ui/button.js";
import { sheetGrid } from "./grid.js";

/** @import {Choices, ListName, Preview} from "../../generated/class-list.js" */

/**
 * @param {Preview} preview
 * @param {object} actions
 * @param {(choices: Choices) => Promise<Preview | void>} actions.read Gives nothing if it fails.
 * @param {(names: string[], preview: Preview) => void} actions.onAdd
 * @param {() => void} actions.onBack
 */
export function previewPane(preview, { read, onAdd, onBack }) {
  /** @type {Choices} The choices that `preview` was made with. */
  let applied = {};
  /** @type {Choices} The latest choices, which differ from `applied` until the server answers. */
  let wanted = applied;
  /** @type {Map<string, boolean>} The ticks that the teacher changed, by `idOf`. */
  const ticks = new Map();

  const idOf = (/** @type {ListName} */ { row, block }) => `list-name-${row}-${block}`;
  const isTicked = (/** @type {ListName} */ entry) => ticks.get(idOf(entry)) ?? !entry.reason;
  const ticked = () => preview.entries.filter(isTicked).map(({ name }) => name);
  const unconfirmed = () => preview.entries.filter((one) => one.reason === "changed");

  const status = h("p", { class: "list-status", role: "status" });
  const options = h("div", { class: "list-options" });
  const names = h("div", {
    class: "list-scroller",
    tabindex: 0,
    role: "group",
    "aria-label": t("list.names"),
  });
  const add = button({
    label: t("list.add"),
    icon: "plus",
    kind: "go",
    onPress: () => onAdd(ticked(), preview),
  });
  const back = button({ label: t("list.back"), icon: "back", onPress: onBack });
  const buttons = h("div", { class: "row" }, back, add);
  const hint = !preview.typed && h("small", {}, t("list.covered"));
  const foot = h("div", { class: "list-foot" }, hint, buttons);
  const node = h("div", { class: "list-preview" }, status, options, names, foot);

  /** @param {Choices} changes */
  async function choose(changes) {
    const asked = { ...wanted, ...changes };
    wanted = asked;
    drawStatus();
    const next = await read(asked);
    if (asked !== wanted) return;
    if (next && (asked.parts !== applied.parts || asked.sheet !== applied.sheet)) ticks.clear();
    const isOtherSheet = next && next.sheet !== preview.sheet;
    if (next) [preview, applied] = [next, asked];
    wanted = applied;
    draw();
    if (isOtherSheet) scrollToNames();
  }

  function drawStatus() {
    const [count, all] = [ticked().length, preview.entries.length];
    let sentences = [
      t("list.found", { count: all }),
      count < all && t("list.unticked", { count: all - count }),
      count > preview.room && t("list.room", { count: preview.room }),
    ];
    if (preview.ask) sentences = [t(preview.charset ? "list.ask-columns" : "list.ask-charset")];
    setText(status, sentences.filter(Boolean).join(" "));
    patch(status, { "data-asking": preview.ask || count > preview.room });
    patch(add, { disabled: preview.ask || !count || count > preview.room || wanted !== applied });
  }

  /** @param {ListName} entry */
  function tickBox(entry) {
    const box = h("input", { type: "checkbox", id: idOf(entry), checked: isTicked(entry) });
    box.addEventListener("change", () => {
      ticks.set(box.id, box.checked);
      drawStatus();
    });
    const notes = [
      entry.reason && t(`list.why.${entry.reason}`, { name: isolate(entry.like) }),
      entry.shortened && t("list.shortened"),
    ].filter(Boolean);
    const words = [h("bdi", {}, entry.name), notes.length > 0 && h("small", {}, notes.join(", "))];
    return h("label", { class: "list-name" }, box, h("span", {}, words));
  }

  function sheetChoice() {
    const select = h(
      "select",
      { id: "list-sheet" },
      preview.sheets.map((name, at) => h("option", { selected: at === preview.sheet }, name)),
    );
    select.addEventListener("change", () =>
      choose({ sheet: select.selectedIndex, parts: null, shown: [] }),
    );
    return h("label", { class: "list-option" }, t("list.sheet"), select);
  }

  function firstNamesChoice() {
    const box = h("input", { type: "checkbox", id: "list-first", checked: applied.first_only });
    box.addEventListener("change", () => choose({ first_only: box.checked }));
    return h("label", { class: "list-option" }, box, t("list.first-only"));
  }

  function charsetChoice() {
    const radios = preview.readings.map(({ charset, sample }) =>
      h(
        "label",
        { class: "list-reading" },
        h("input", {
          type: "radio",
          name: "charset",
          id: `list-${charset}`,
          checked: charset === preview.charset,
          onchange: () => choose({ charset }),
        }),
        h("span", {}, h("bdi", {}, sample.join(", ")), h("small", {}, t(`list.set.${charset}`))),
      ),
    );
    const open = !preview.charset || options.querySelector("details[open]") !== null;
    return h(
      "details",
      { class: "list-charsets", open },
      h("summary", { id: "list-charsets" }, t("list.charset")),
      h("div", { role: "radiogroup", "aria-label": t("list.charset") }, radios),
    );
  }

  function oldListNote() {
    const tickAll = () => {
      for (const entry of unconfirmed()) ticks.set(idOf(entry), true);
      draw();
    };
    const tick = button({ label: t("list.tick-new"), kind: "small", onPress: tickAll });
    tick.id = "list-tick-new";
    return h("div", { class: "list-note" }, h("p", {}, t("list.old")), tick);
  }

  function draw() {
    const focused = node.contains(document.activeElement) && document.activeElement?.id;
    fill(
      options,
      preview.sheets.length > 1 && sheetChoice(),
      firstNamesChoice(),
      preview.readings.length > 0 && charsetChoice(),
      !preview.ask && unconfirmed().length > 0 && oldListNote(),
    );
    const { scrollLeft, scrollTop } = names;
    fill(
      names,
      preview.typed
        ? h("div", { class: "list-typed" }, preview.entries.map(tickBox))
        : sheetGrid(preview, tickBox, {
            onPart(column, part) {
              const suggested = preview.columns.flatMap((one) =>
                one.part ? [[one.index, one.part]] : [],
              );
              const parts = { ...(wanted.parts ?? Object.fromEntries(suggested)), [column]: part };
              if (!part) delete parts[column];
              choose({ parts });
            },
            onShow(column, show) {
              const others = (wanted.shown ?? []).filter((one) => one !== column);
              choose({ shown: show ? [...others, column] : others });
            },
          }),
    );
    names.scrollTo(scrollLeft, scrollTop);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    drawStatus();
  }

  /** Scrolls a wide sheet so that its first chosen column is beside the names. */
  function scrollToNames() {
    const [start, chosen, edge] = [".list-result", "th[data-chosen]", "tr"].map((selector) =>
      names.querySelector(selector)?.getBoundingClientRect(),
    );
    const isOutside = chosen && edge && chosen.right > edge.left + names.clientWidth;
    const isSticky = start && names.clientWidth > 2 * start.width;
    names.scrollTo(isOutside && isSticky ? chosen.left - edge.left - start.width : 0, 0);
  }

  draw();
  requestAnimationFrame(scrollToNames);
  return node;
}
