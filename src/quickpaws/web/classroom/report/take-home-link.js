// The controls that choose where the link on the pupils' pages for home leads.

import { messageOf } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { loadPhrases, t } from "../../core/i18n.js";
import { prefs, setPrefs } from "../../core/prefs.js";
import { BUILT_IN, loadDeck } from "../../decks/decks.js";
import { homeLink, prepareHomeLinks } from "../../print/home-link.js";
import { levelFor } from "./take-home-words.js";

/**
 * @import {ClassView, PupilPage} from "../../generated/classroom.js"
 * @import {HomeLink, Level} from "../../print/home-link.js"
 * @import {Materials} from "./take-home-sheet.js"
 */

const [NEXT_STEP, OFF] = ["next-step", "off"];

/** @param {ClassView} view @param {Materials} materials @param {() => void} onChange */
export async function createLinkChoice(view, materials, onChange) {
  await Promise.all([prepareHomeLinks(), loadPhrases("practice")]);
  // Whether families can reach the address does not depend on the level.
  const { why: unreachable } = await homeLink({ deck: BUILT_IN[0], dice: 1 });
  const target = h(
    "select",
    { onchange },
    [NEXT_STEP, OFF].map((value) => h("option", { value }, t(`home-link.${value}`))),
    BUILT_IN.map((value) => h("option", { value }, t(`deck.${value}`))),
  );
  const dice = h("select", {
    "aria-label": t("home-link.level"),
    hidden: true,
    onchange: onChange,
  });
  const note = h("small", { role: "status" });
  const label = h("label", { class: "takehome-whose" }, h("b", {}, t("home-link.title")), target);
  /** @type {Map<string, Promise<HomeLink>>} */
  const links = new Map();

  target.value = prefs.homeLink ? NEXT_STEP : OFF;

  function onchange() {
    setPrefs({ homeLink: target.value !== OFF });
    onChange();
  }

  /** @param {Level} level */
  function linkTo(level) {
    const key = JSON.stringify(level);
    if (!links.has(key)) links.set(key, homeLink(level));
    return /** @type {Promise<HomeLink>} */ (links.get(key));
  }

  /** @param {PupilPage} page */
  function nextStep({ id, next_step }) {
    const group = view.pupils.find((pupil) => pupil.id === id)?.group ?? 0;
    const { numbers_language } = view.groups[group - 1] ?? view.settings;
    return levelFor(next_step, materials.get(next_step.material)?.deck, numbers_language);
  }

  /** Offers the deck's levels, and returns the link to the chosen one. @param {string} id */
  async function deckLink(id) {
    const levels = (await loadDeck(id)).dice.map((_, at) => at + 1);
    const chosen = Math.min(Number(dice.value) || 1, levels.length);
    const option = (/** @type {number} */ count) =>
      h("option", { value: count, selected: count === chosen }, t("practice.dice", { count }));
    if (id === target.value) {
      fill(dice, levels.map(option));
      dice.hidden = levels.length === 1;
    }
    return linkTo({ deck: id, dice: chosen });
  }

  /** Returns each page's link, and says why any are missing. @param {PupilPage[]} pages */
  async function linksFor(pages) {
    const { value } = target;
    if (value === NEXT_STEP || value === OFF) dice.hidden = true;
    /** @type {HomeLink | null} */
    let forAll = null;
    if (unreachable || value === OFF) forAll = { why: unreachable };
    else if (value !== NEXT_STEP) {
      forAll = await deckLink(value).catch((error) => ({ why: messageOf(error) }));
    }
    const found = await Promise.all(pages.map((page) => forAll ?? linkTo(nextStep(page))));
    const missing = found.filter(({ why }) => why);
    const some = missing.length > 0 && missing.length < found.length;
    const howMany = some && `${t("home-link.missing", { count: missing.length })} `;
    if (value === target.value) fill(note, howMany, missing[0]?.why);
    return found;
  }

  return {
    node: h("div", { class: "takehome-whose" }, unreachable ? [] : [label, dice], note),
    linksFor,
  };
}
