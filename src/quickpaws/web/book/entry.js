// The animal book's dialog about one tile. Tapping any part of the dialog reads that part aloud.

import { icon } from "../core/art.js";
import { fill, h, patch, setText } from "../core/dom.js";
import { capital, has, inLanguage, t } from "../core/i18n.js";
import { animate, pop } from "../core/motion.js";
import { sound } from "../core/sound.js";
import { say, stopSpeaking } from "../core/speech.js";
import { animals } from "../decks/decks.js";
import { deck } from "../decks/in-play.js";
import { tileLabel, tileName } from "../games/specific/tile.js";
import { ANIMALS } from "../generated/animals.js";
import { withNames } from "../table/scene/caption.js";
import { button } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";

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

/** @param {string} face */
export function faceIcon(face) {
  const picture = (deck.faceSymbol ?? deck.faceArt)(face);
  picture?.classList.add("icon");
  return picture;
}

/**
 * Build the caption for a die face. Names in a teacher's deck keep their original capitalization.
 * @param {string} face
 */
export function faceCaption(face) {
  const name = deck.faceName(face);
  return h("span", { lang: deck.language || null }, deck.faceSymbol ? name : capital(name));
}

/**
 * Return the note for an animal whose real biology is more complicated than the game's categories,
 * or "" if the tile has no such note.
 * @param {string} tile
 */
const caveat = (tile) =>
  deck === animals && has(`book.note.${tile}`) ? t(`book.note.${tile}`) : "";

/** @param {"fact" | "note"} kind @param {string} text @param {string} picture */
function paragraph(kind, text, picture) {
  const words = h("span", {}, h("b", {}, t(`book.${kind}`)), " ", withNames(text));
  return text && spoken(`entry-${kind}`, text, icon(picture), words);
}

/** @param {string} tile */
function page(tile) {
  const traits = ANIMALS[tile];
  const name = inLanguage(tileName(tile), deck.language);
  const picture = spoken("entry-picture", name, deck.tileArt(tile));
  patch(picture, { "data-home": deck === animals && traits.environment, ...tileLabel(tile) });
  const symbols = deck.dice.map((die) =>
    spoken(
      "option",
      t("book.is", { animal: deck.tileWord(tile), trait: deck.faceWord(traits[die]) }),
      faceIcon(traits[die]),
      faceCaption(traits[die]),
    ),
  );
  return [
    picture,
    h("div", { class: "entry-symbols" }, symbols),
    paragraph("fact", deck.note(tile), "star"),
    paragraph("note", caveat(tile), "magnifier"),
  ];
}

/** @param {string} tile */
function readOut(tile) {
  const traits = Object.fromEntries(
    deck.dice.map((die) => [die, deck.faceWord(ANIMALS[tile][die])]),
  );
  const faces = Object.values(traits).join(", ");
  const sentences = [
    t(deck === animals ? "book.is-all" : "book.groups", {
      animal: deck.tileWord(tile),
      ...traits,
      faces,
    }),
    deck.note(tile),
    caveat(tile) && `${t("book.note")}. ${caveat(tile)}`,
  ];
  say(sentences.filter(Boolean).join(" "));
}

/**
 * Open the dialog about the animal `first`. The caller must load book/entry.css.
 * @param {string} first
 * @param {string[]} among The animals that the previous and next buttons cycle through.
 */
export function openEntry(first, among) {
  let animal = first;
  const body = h("div", { class: "stack entry" });
  const announcement = h("p", { class: "unseen", role: "status" });

  /** @param {number} by */
  function turn(by) {
    animal = among[(among.indexOf(animal) + by + among.length) % among.length];
    const name = tileName(animal);
    setText(/** @type {Node} */ (node.querySelector("h2")), name);
    setText(announcement, by ? `${name}. ${deck.note(animal)}` : "");
    if (body.contains(document.activeElement)) node.focus();
    fill(body, page(animal));
    pop(body.children[0].children[0]);
    sound("flip");
    readOut(animal);
  }

  /** @param {string} label @param {string} picture @param {number} by */
  const arrow = (label, picture, by) =>
    among.length > 1 && button({ label, icon: picture, kind: "round", onPress: () => turn(by) });
  const { node } = openDialog("", [body, announcement], { onClose: stopSpeaking });
  node.classList.add("entry-dialog");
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
