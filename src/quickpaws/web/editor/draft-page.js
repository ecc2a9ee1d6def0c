// The page for editing one draft deck: its three dice, then its 27 tiles.

import { fill, h, patch, setText } from "../core/dom.js";
import { isolate, t } from "../core/i18n.js";
import { refresh } from "../core/router.js";
import { DECK_LIMITS } from "../generated/decks.js";
import { button } from "../ui/button.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { topBar } from "../ui/page.js";
import { facesAt, gapsIn, isFilled, labelsOf, tidy, unplaced, wordsIn } from "./draft.js";
import { isStale, savePicture, saveWords } from "./drafts.js";
import { finishButtons } from "./finishing.js";
import { naming } from "./naming.js";
import { openFile } from "./opening.js";
import { editorPath, pasteBox, takeDrops, textBox } from "./parts.js";
import { createSlot } from "./slot.js";
import { createTray } from "./tray.js";

/** @import {Slot} from "./slot.js" */

/** @param {HTMLElement} root @param {import("./drafts.js").Draft} draft @param {AbortSignal} signal */
export function showDraftPage(root, draft, signal) {
  const { deck } = draft;
  const slots = labelsOf(deck).map((label, at) =>
    createSlot(label, { isTile: at >= 9, onChange, onPicture: () => savePicture(draft, at) }),
  );
  const [faces, tiles] = [slots.slice(0, 9), slots.slice(9)];
  const progress = h("span", { class: "editor-progress" });
  const tray = createTray({ place, putAway: () => setList([]) });
  // True once the teacher has pressed Play or Save. Until then, empty slots show no error.
  let triedToFinish = false;
  /**
   * @type {Slot | undefined} The tile that last had the focus. Pasted words fill the empty tiles
   *   starting from it.
   */
  let chosen;

  const dieName = (/** @type {number} */ die) =>
    tidy(deck.dice[die].name) || t("deck.die", { number: die + 1 });
  /** @param {number} face @param {number} die */
  function faceName(face, die) {
    const { word, emoji, picture } = deck.dice[die].faces[face];
    return isolate(tidy(word) || tidy(emoji) || (picture ? `${dieName(die)} ${face + 1}` : "…"));
  }
  const tileName = (/** @type {Slot} */ tile) =>
    facesAt(tiles.indexOf(tile)).map(faceName).join(" · ");

  function wordless() {
    const from = chosen ? tiles.indexOf(chosen) : 0;
    return [...tiles.slice(from), ...tiles.slice(0, from)].filter(({ label }) => !tidy(label.word));
  }

  function show() {
    const words = unplaced(draft.words, deck);
    const next = words.length && faces.every(({ label }) => isFilled(label)) && wordless()[0];
    const gaps = gapsIn(deck).filter(({ label }) => (triedToFinish && !next) || isFilled(label));
    slots.forEach((slot, at) => {
      const gap = gaps.find(({ label }) => label === slot.label);
      const name = at < 9 ? t("editor.face", { number: (at % 3) + 1 }) : tileName(slot);
      const wrong = gap ? t(`editor.gap.${gap.cause}`, { limit: DECK_LIMITS.word }) : "";
      slot.show(name, wrong, deck.language);
      patch(slot.node, { "data-next": slot === next });
    });
    tray.show(draft.words, words, next ? tileName(next) : "");
    finish.hidden = Boolean(next);
    setText(
      progress,
      words.length && !next && wordless().length
        ? t("editor.list-waits", { count: words.length })
        : t("editor.filled", { filled: deck.tiles.filter(isFilled).length }),
    );
  }

  function onChange() {
    saveWords(draft);
    show();
  }

  /** @param {string[]} words */
  function place(words) {
    const free = wordless().slice(0, words.length);
    for (const [at, tile] of free.entries()) tile.change({ word: words[at] });
    wordless()[0]?.node.scrollIntoView({ block: "center" });
  }

  /** @param {string[]} words */
  function setList(words) {
    draft.words = [...new Set(words)];
    onChange();
  }

  /**
   * Opens pasted text as a new deck if it has several columns, and otherwise adds it to the word
   * list.
   * @param {string} text
   */
  function takeText(text) {
    closeDialog();
    if (/\S\t+\S.*\t/.test(text)) openFile(new Blob([text]));
    else setList([...draft.words, ...wordsIn(text)]);
  }

  /** @param {ClipboardEvent} event */
  function paste(event) {
    const text = event.clipboardData?.getData("text").trim() ?? "";
    if (!text.includes("\n") || event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    takeText(text);
  }

  /** Moves the focus to the next text input when Enter is pressed. @param {KeyboardEvent} event */
  function nextBox({ key, target, isComposing }) {
    if (key !== "Enter" || isComposing || !(target instanceof HTMLInputElement)) return;
    const boxes = [...root.querySelectorAll("input")];
    const next = boxes[boxes.indexOf(target) + 1];
    next?.focus({ preventScroll: true });
    next?.select();
    next?.scrollIntoView({ block: "center" });
  }

  function checkComplete() {
    const [gap] = gapsIn(deck);
    triedToFinish = true;
    show();
    const slot = slots.find(({ label }) => label === gap?.label);
    slot?.word.focus({ preventScroll: true });
    slot?.node.scrollIntoView({ block: "center" });
    return !gap;
  }

  const dice = deck.dice.map((die, at) => {
    const name = t("editor.die-name", { number: at + 1 });
    const rename = (/** @type {string} */ text) => {
      die.name = text;
      onChange();
    };
    return h(
      "div",
      { class: "editor-die", role: "group", "aria-label": t("deck.die", { number: at + 1 }) },
      h("label", {}, h("b", {}, name), textBox(die.name, DECK_LIMITS.word, rename)),
      faces.slice(3 * at, 3 * at + 3).map(({ node }) => node),
    );
  });
  for (const tile of tiles) {
    tile.word.addEventListener("focus", () => {
      chosen = tile;
      show();
    });
  }
  const askForList = () =>
    openDialog(t("editor.list"), [pasteBox(t("editor.list-hint"), takeText).node], {
      draft: "words",
    });
  /** @param {string} name @param {HTMLElement[]} parts @param {HTMLElement} [extra] */
  function step(name, parts, extra) {
    const words = [h("h2", {}, t(`editor.${name}`)), h("p", {}, t(`editor.${name}-hint`))];
    const top = h("div", { class: "editor-step" }, h("div", {}, words), extra);
    const grid = h("div", { class: `editor-grid editor-${name}` }, parts);
    return h("section", { class: "panel stack" }, top, grid);
  }
  const back = button({ label: t("editor.mine"), icon: "back", kind: "round", href: editorPath() });
  const finish = h(
    "div",
    { class: "editor-finish" },
    progress,
    h("div", { class: "row" }, finishButtons(draft, checkComplete)),
  );

  fill(
    root,
    topBar(t("editor.title"), back),
    naming(deck, onChange),
    step("dice", dice),
    step(
      "tiles",
      tiles.map(({ node }) => node),
      button({ label: t("editor.list"), icon: "plus", kind: "small", onPress: askForList }),
    ),
    h("div", { class: "editor-bar panel" }, tray.node, finish),
  );
  show();
  root.addEventListener("keydown", nextBox);
  addEventListener("paste", paste, { signal });
  addEventListener("storage", () => isStale(draft) && refresh(), { signal });
  takeDrops(document.body, openFile, signal);
}
