// The dialog that prints the pupils' pages for home. It shows no results unless the teacher asks,
// because the screen may be projected.

import { icon } from "../../core/art.js";
import { fill, h, patch, setText } from "../../core/dom.js";
import { isolate } from "../../core/i18n.js";
import { pageSignal } from "../../core/router.js";
import { loadDeck } from "../../decks/decks.js";
import { fetchDeck } from "../../decks/source.js";
import { button } from "../../ui/button.js";
import { toggle } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { pictureName } from "../names.js";
import { createLinkChoice } from "./take-home-link.js";
import { fitSheets, takeHomeSheet } from "./take-home-sheet.js";
import { datesOf, phrase, usesOwnDeck } from "./take-home-words.js";

/**
 * @import {PupilPage, TakeHome} from "../../generated/classroom.js"
 * @import {ClassStore} from "../store.js"
 * @import {Materials} from "./take-home-sheet.js"
 */

/** @param {PupilPage[]} pages @returns {Promise<Materials>} */
async function loadMaterials(pages) {
  const abilities = pages.flatMap((page) => [...page.can, page.next_step]);
  const decks = new Map(
    abilities.filter(({ game }) => game === "specific").map((one) => [one.material, one]),
  );
  const loading = [...decks].map(async ([id, ability]) => {
    const own = usesOwnDeck(ability) ? await fetchDeck(id) : undefined;
    return /** @type {const} */ ([id, { deck: await loadDeck(own ?? id), own }]);
  });
  return new Map(await Promise.all(loading));
}

/** @param {PupilPage} pupil */
const listed = (pupil) =>
  pupil.name ? `${isolate(pupil.name)} (${pictureName(pupil)})` : pictureName(pupil);

/** @param {ClassStore} store @param {Record<string, string>} span The query for the lessons. */
export async function openTakeHome(store, span) {
  const visit = pageSignal();
  /** @type {TakeHome} */
  const { lessons, pages } = await (
    await store.request(`/report/pages?${new URLSearchParams(span)}`)
  ).json();
  const materials = await loadMaterials(pages);
  const linkChoice = await createLinkChoice(store.view, materials, draw);
  if (visit.aborted) return;
  if (!pages.length) return void openDialog(phrase("title"), [h("p", {}, phrase("nobody"))]);
  // `store.title` would fall back on the class's code, which opens the class list.
  const { title } = store.view;
  const subtitle = [title && isolate(title), datesOf(lessons)].filter(Boolean).join(" · ");

  // A dialog prints as one clipped page, so the sheets to print are outside it.
  const paper = h("div", { class: "takehome-paper" });
  const preview = h("div", { class: "takehome-preview stack", hidden: true });
  const whose = h(
    "select",
    { onchange: draw },
    h("option", { value: "" }, phrase("everybody")),
    pages.map((page) => h("option", { value: page.id }, listed(page))),
  );
  const shown = toggle({
    label: phrase("preview"),
    icon: "eye",
    onChange(on) {
      preview.hidden = !on;
      draw();
    },
  });
  const printer = button({
    label: phrase("title"),
    icon: "printer",
    kind: "go",
    onPress: printPages,
  });

  let draws = 0;
  async function draw() {
    const chosen = pages.filter(({ id }) => [String(id), ""].includes(whose.value));
    const turn = ++draws;
    patch(printer, { disabled: true });
    const links = await linkChoice.linksFor(chosen);
    if (turn !== draws) return;
    patch(printer, { disabled: false });
    const sheets = () =>
      chosen.map((page, at) => takeHomeSheet(page, materials, subtitle, links[at]));
    const printed = sheets();
    fill(paper, printed);
    fitSheets(printed);
    document.fonts.ready.then(() => fitSheets(printed)); // A name may need another font file.
    fill(preview, !preview.hidden && sheets());
    setText(/** @type {Element} */ (printer.lastChild), phrase("print", { count: chosen.length }));
  }

  async function printPages() {
    await Promise.allSettled([...paper.querySelectorAll("img")].map((image) => image.decode()));
    print();
  }

  const content = [
    h("div", {}, h("b", {}, datesOf(lessons)), h("p", {}, phrase("about"))),
    h("label", { class: "takehome-whose" }, h("b", {}, phrase("whose")), whose),
    linkChoice.node,
    h("p", { class: "takehome-warning" }, icon("warning"), phrase("projector")),
    printer,
    shown.node,
    preview,
  ];
  openDialog(phrase("title"), content, { onClose: () => paper.remove() });
  document.body.append(paper);
  await draw();
}
