// The editor's dice and boxes. The boxes stand in three columns, one for each face of the first die.
// With one die, each face heads its column. With more, the dice have a panel of their own above.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { DECK_LIMITS } from "../generated/decks.js";
import { button } from "../ui/button.js";
import { createBox } from "./box.js";
import { boxesOf, removeDie, THREE } from "./draft/draft.js";
import { facePlaceholder } from "./draft/gaps.js";
import { preview } from "./opening.js";
import { ask, field, textBox } from "./parts.js";
import { createSlot } from "./slot.js";

/** @param {string} heading @param {string} hint @param {import("../core/dom.js").Child[]} content */
const panel = (heading, hint, ...content) =>
  h(
    "section",
    { class: "panel stack" },
    h("div", {}, h("h2", {}, heading), h("p", {}, hint)),
    content,
  );

/** Creates the panels for the draft's present number of dice. @param {import("./draft-page.js").Editing} editing */
export function createBoard(editing) {
  const { draft } = editing;
  const { count } = draft;
  const boxes = boxesOf(draft).map((_, box) => createBox(editing, box));

  /** Takes a list that was pasted as a face. @param {number} die @param {number} at @param {string[]} words */
  async function pasteAsFace(die, at, words) {
    const { faces } = draft.dice[die];
    const [name, ...others] = words;
    function nameAll() {
      for (const face of THREE) faces[face].word = words[face];
    }
    function nameOne() {
      faces[at].word = name;
      if (others.length) boxes[at].add(others);
    }
    const asWords = () => (count === 1 ? boxes[at].add(words) : editing.addWords(words));
    const choices = [
      { value: asWords, label: t("editor.pasted.words"), about: preview(words) },
      count === 1 && {
        value: nameOne,
        label: t("editor.pasted.name", { name }),
        about: preview(others),
      },
      words.length === 3 && {
        value: nameAll,
        label: t(`editor.pasted.${count === 1 ? "groups" : "faces"}`),
      },
    ].flatMap((choice) => choice || []);
    if (!others.length) nameOne();
    else if (choices.length === 1) asWords();
    else (await ask(t("editor.reading"), choices))?.();
    editing.save();
  }

  const faces = draft.dice.slice(0, count).map((one, die) =>
    one.faces.map((face, at) => {
      const slot = createSlot(face, {
        change: (parts) => editing.change(face, parts),
        type: (word) => editing.change(face, { word }, { typing: true }),
      });
      slot.word.addEventListener("change", () => queueMicrotask(editing.save));
      editing.onList(slot.word, (words) => pasteAsFace(die, at, words));
      return slot;
    }),
  );

  /** @param {number} die @param {string} label */
  function dieName(die, label) {
    const name = textBox(draft.dice[die].name, DECK_LIMITS.word, (text) => {
      draft.dice[die].name = text;
      editing.save();
    });
    name.placeholder = t(`editor.die-example.${die + 1}`);
    return field(label, name);
  }

  /** @param {number} die */
  function createDie(die) {
    const number = die + 1;
    function onPress() {
      removeDie(draft, die);
      editing.rebuild();
    }
    const label = t("editor.remove-die", { number });
    const top = h(
      "div",
      { class: "editor-die-top" },
      dieName(die, t("editor.die-name", { number })),
      button({ label, icon: "minus", kind: "round small", onPress }),
    );
    const group = { class: "editor-die", role: "group", "aria-label": t("deck.die", { number }) };
    return h(
      "div",
      group,
      top,
      faces[die].map(({ node }) => node),
    );
  }

  function addDie() {
    draft.count += 1;
    editing.rebuild();
  }

  const each = boxes.length / 3;
  const columns = THREE.map((at) =>
    h(
      "div",
      { class: "editor-column" },
      count === 1 && [h("b", {}, facePlaceholder(draft, 0, at)), faces[0][at].node],
      boxes.slice(each * at, each * (at + 1)).map(({ node }) => node),
    ),
  );
  const adder =
    count < 3 &&
    h(
      "div",
      { class: "editor-adder" },
      button({
        label: t(`editor.add-die.${count + 1}`),
        icon: "plus",
        kind: "small",
        onPress: addDie,
      }),
      h("small", {}, t(`editor.add-die-hint.${count + 1}`)),
    );
  const grid = h("div", { class: "editor-grid editor-tiles" }, columns);
  const words = panel(t(`editor.boxes.${count}`), t(`editor.boxes-hint.${count}`), grid);
  const dice = h(
    "div",
    { class: "editor-grid" },
    count > 1 && faces.map((_, die) => createDie(die)),
  );
  if (count === 1)
    words.append(h("div", { class: "editor-pair" }, dieName(0, t("editor.question")), adder || ""));
  else if (adder) dice.append(adder);
  const nodes =
    count === 1 ? [words] : [panel(t("editor.dice"), t("editor.dice-hint"), dice), words];

  /** @param {import("./draft/gaps.js").Gap[]} gaps @param {number | undefined} next The box that the list fills. */
  function show(gaps, next) {
    for (const [die, slots] of faces.entries()) {
      for (const [at, slot] of slots.entries()) {
        const gap = gaps.find(({ entry }) => entry === draft.dice[die].faces[at]);
        slot.show({
          name: facePlaceholder(draft, die, at),
          placeholder: t(count === 1 ? `editor.group-example.${at + 1}` : "editor.face", {
            number: at + 1,
          }),
          wrong: gap?.text ?? "",
          language: draft.language,
        });
      }
    }
    for (const [box, tiles] of boxesOf(draft, () => true).entries()) {
      boxes[box].show(tiles, gaps, box === next);
    }
  }

  return { nodes, show };
}
