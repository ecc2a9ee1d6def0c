// One animal's page of the book. Every part of it speaks when tapped.

import { art, icon } from "../core/art.js";
import { fill, h, patch, setText } from "../core/dom.js";
import { capital, has, t, word } from "../core/i18n.js";
import { animate, pop } from "../core/motion.js";
import { sound } from "../core/sound.js";
import { hush, say } from "../core/speech.js";
import { symbolOf, tileName } from "../games/specific/tile.js";
import { ANIMALS, DICE } from "../generated/animals.js";
import { button } from "../ui/button.js";
import { openSheet } from "../ui/sheet.js";

/** @import {Child} from "../core/dom.js" */

/** @param {string} className @param {string} words @param {Child[]} content */
function spoken(className, words, ...content) {
  const onclick = () => {
    say(words);
    animate(node.children[0], { transform: [0, -7, 6, 0].map((by) => `rotate(${by}deg)`) }, 400);
  };
  const node = h("button", { type: "button", class: className, onclick }, content);
  return node;
}

/** @param {"fact" | "note"} kind @param {string} animal @param {string} picture */
function paragraph(kind, animal, picture) {
  const key = `book.${kind}.${animal}`;
  const words = has(key) && h("span", {}, h("b", {}, t(`book.${kind}`)), " ", t(key));
  return words && spoken(`entry-${kind}`, t(key), icon(picture), words);
}

/** @param {string} animal */
function page(animal) {
  const traits = ANIMALS[animal];
  const name = word(`animal.${animal}`);
  const picture = spoken("entry-picture", t(`animal.${animal}`), art(`animals/${animal}`));
  patch(picture, { "data-home": traits.environment, "aria-label": t(`animal.${animal}`) });
  const symbols = DICE.map((die) =>
    spoken(
      "option",
      t("book.is", { animal: name, trait: word(`trait.${traits[die]}`) }),
      icon(symbolOf(traits[die])),
      h("span", {}, capital(t(`trait.${traits[die]}`))),
    ),
  );
  return [
    picture,
    h("div", { class: "entry-symbols" }, symbols),
    paragraph("fact", animal, "star"),
    paragraph("note", animal, "magnifier"),
  ];
}

/** @param {string} animal */
function readOut(animal) {
  const traits = Object.fromEntries(
    DICE.map((die) => [die, word(`trait.${ANIMALS[animal][die]}`)]),
  );
  const note = `book.note.${animal}`;
  const sentences = [
    t("book.is-all", { animal: word(`animal.${animal}`), ...traits }),
    t(`book.fact.${animal}`),
    ...(has(note) ? [`${t("book.note")}.`, t(note)] : []),
  ];
  say(sentences.join(" "));
}

/**
 * Open an animal's page. The caller loads book/entry.css.
 * @param {string} first @param {string[]} among The animals that the arrows lead through.
 */
export function openEntry(first, among) {
  let animal = first;
  const body = h("div", { class: "entry" });
  const told = h("p", { class: "unseen", role: "status" });

  /** @param {number} by */
  function turn(by) {
    animal = among[(among.indexOf(animal) + by + among.length) % among.length];
    const name = tileName(animal);
    patch(node, { "aria-label": name });
    setText(/** @type {Node} */ (node.querySelector("h2")), name);
    setText(told, by ? `${name}. ${t(`book.fact.${animal}`)}` : "");
    if (body.contains(document.activeElement)) node.focus();
    fill(body, page(animal));
    pop(body.children[0].children[0]);
    sound("flip");
    readOut(animal);
  }

  /** @param {string} label @param {string} picture @param {number} by */
  const arrow = (label, picture, by) =>
    among.length > 1 && button({ label, icon: picture, kind: "round", onPress: () => turn(by) });
  const { node } = openSheet("", [body, told], { onClose: hush });
  node.classList.add("entry-sheet");
  node.append(
    h(
      "div",
      { class: "entry-turn row" },
      arrow(t("book.previous"), "back", -1),
      button({ label: t("book.listen"), icon: "speech", onPress: () => readOut(animal) }),
      arrow(t("book.next"), "next", 1),
    ),
  );
  node.addEventListener("keydown", ({ key }) => {
    if (key === "ArrowLeft" || key === "ArrowRight") turn(key === "ArrowLeft" ? -1 : 1);
  });
  turn(0);
}
