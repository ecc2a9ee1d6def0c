// The editor's page for one draft deck, which is stored from its first change onwards.

import { fill, h, setText } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { here, refresh } from "../core/router.js";
import { button } from "../ui/button.js";
import { dialogIsOpen } from "../ui/dialog.js";
import { topBar } from "../ui/page.js";
import { toast } from "../ui/toast.js";
import { createBoard } from "./board.js";
import {
  addToList,
  boxesOf,
  entriesOf,
  facesInUse,
  isFilled,
  nextBox,
  waitingIn,
} from "./draft/draft.js";
import { gapsIn } from "./draft/gaps.js";
import { isStale, savePicture, saveWords } from "./draft/store.js";
import { finishButtons, publishEdits } from "./finishing.js";
import { createNaming } from "./naming.js";
import { openAnything } from "./opening.js";
import { origin, showError, takeDrops } from "./parts.js";
import { createToolbar } from "./toolbar.js";
import { createTray } from "./tray.js";

/**
 * @import {Draft, Entry} from "./draft/draft.js"
 * @import {Label} from "../generated/deck-data.js"
 *
 * @typedef {object} Editing What the page offers to its dice and boxes.
 * @property {Draft} draft
 * @property {() => void} save Stores and shows the draft after a change.
 * @property {(entry: Entry, parts: Label, how?: {typing: boolean}) => void} change
 * @property {() => void} rebuild Stores and shows the draft after a change to the number of dice.
 * @property {(box: number) => void} aimAt Makes a box the next one for the list to fill.
 * @property {(box: number) => void} showList
 * @property {(words: string[], box?: number) => void} addWords Adds words to the list.
 * @property {(field: HTMLElement, take: (words: string[]) => unknown) => void} onList Sets what
 *   happens to a list that is pasted into a field.
 */

const SLOW_READING_MS = 1000;

/** @param {HTMLElement} root @param {Draft} draft @param {AbortSignal} signal */
export function showDraftPage(root, draft, signal) {
  const isNew = () => !draft.tiles.length && !draft.changed;
  // True once the teacher has pressed Play or Save. Until then, what is empty shows no fault.
  let triedToFinish = false;
  /** @type {Entry | undefined} A half-typed word often equals another, which is no fault yet. */
  let typing;
  /** @type {boolean | undefined} By default the list opens as soon as its words can be placed. */
  let listIsOpen;
  let aim = 0;
  /** @type {Promise<unknown>} The reading of the latest file or pasted text. */
  let reading = Promise.resolve();
  /** @type {WeakMap<EventTarget, (words: string[]) => unknown>} */
  const listTakers = new WeakMap();

  /** @type {Editing} */
  const editing = {
    draft,
    save: () => save(),
    change(entry, parts, how) {
      Object.assign(entry, parts);
      if ("picture" in parts) savePicture(draft, entry);
      save(how?.typing ? entry : undefined);
    },
    rebuild() {
      [triedToFinish, listIsOpen, aim] = [false, undefined, 0];
      board = createBoard(editing);
      fill(boardNode, board.nodes);
      save();
      reveal(
        [...root.querySelectorAll(".editor-die-top input")].at(-1) ??
          boardNode.querySelector("input"),
      );
    },
    aimAt(box) {
      aim = box;
      show();
    },
    showList(box) {
      [listIsOpen, aim] = [true, box];
      save();
    },
    addWords(words, box = 0) {
      addToList(draft, words);
      editing.showList(box);
    },
    onList: (field, takeWords) => listTakers.set(field, takeWords),
  };

  let board = createBoard(editing);
  const boardNode = h("div", { class: "editor-board" }, board.nodes);
  const naming = createNaming(draft, editing.save);
  const tray = createTray(draft, {
    moveOn(box) {
      aim = box;
      save();
      root.querySelector("[data-next]")?.scrollIntoView({ block: "nearest" });
    },
    putAway: () => openList(false),
  });
  const progress = h("span", { class: "editor-progress" });
  const waiting = button({ label: "", kind: "small sun", onPress: () => openList(true) });
  const buttons = finishButtons(draft, { checkComplete, showList: () => openList(true) });
  const finish = h(
    "div",
    { class: "editor-finish" },
    progress,
    waiting,
    h("div", { class: "editor-ends" }, buttons),
  );

  /** @param {boolean} open */
  function openList(open) {
    listIsOpen = open;
    show();
    (open ? tray.node : waiting).focus();
  }

  function show() {
    const count = waitingIn(draft).length;
    if (!count) listIsOpen = undefined;
    const next = nextBox(draft, aim);
    const hasFaces = facesInUse(draft).every(isFilled);
    const isOpen = listIsOpen ?? (next !== undefined && hasFaces);
    const gaps = gapsIn(draft).filter(({ unfinished, entry, twin }) =>
      unfinished ? triedToFinish : !(typing && twin && [entry, twin].includes(typing)),
    );
    board.show(gaps, isOpen ? next : undefined);
    naming.show();
    tray.show(isOpen, next);
    finish.hidden = isOpen;
    waiting.hidden = !count;
    setText(waiting, t("editor.waiting", { count }));
    const placed = t("editor.word-count", { count: boxesOf(draft).flat().length });
    setText(progress, count && !hasFaces ? t("editor.faces-first") : placed);
  }

  /** @param {Entry} [unfinished] The face or tile whose word is being typed. */
  function save(unfinished) {
    if (signal.aborted) return;
    typing = unfinished;
    draft.changed = true;
    saveWords(draft);
    show();
  }

  /** @param {Element | null | undefined} field */
  function reveal(field) {
    if (!(field instanceof HTMLElement)) return;
    field.focus({ preventScroll: true });
    field.scrollIntoView({ block: "center" });
  }

  async function checkComplete() {
    await reading;
    [triedToFinish, typing] = [true, undefined];
    show();
    reveal(root.querySelector('[aria-invalid="true"]'));
    return !signal.aborted && !gapsIn(draft).length;
  }

  /** @param {Blob} file @param {(words: string[]) => unknown} [takeWords] Set by the field that was pasted into. */
  function take(file, takeWords) {
    const inBox = Boolean(takeWords) && entriesOf(draft).some(isFilled);
    // The pocket edition starts Python first, which takes many seconds on an old tablet.
    const notify = () => signal.aborted || dialogIsOpen() || toast(t("editor.busy"), "book");
    const timer = setTimeout(notify, SLOW_READING_MS);
    reading = openAnything(file, inBox)
      .finally(() => clearTimeout(timer))
      .then((words) => words && (takeWords ?? editing.addWords)(words))
      .catch((error) => signal.aborted || showError(error));
    return reading;
  }

  /** @param {ClipboardEvent} event */
  function paste(event) {
    const { target, clipboardData, defaultPrevented } = event;
    const [text, file] = [clipboardData?.getData("text") ?? "", clipboardData?.files[0]];
    const takeWords = listTakers.get(target ?? root);
    // Text with nothing that could part words is left to the browser to put in its field.
    const isList = (takeWords ? /[\n\t,;，、،]|.{41}/ : /[\n\t]/).test(text.trim());
    if (defaultPrevented || dialogIsOpen() || !(text.trim() || file)) return;
    if (target instanceof HTMLInputElement && !isList) return;
    event.preventDefault();
    take(text || !file ? new Blob([text]) : file, takeWords);
  }

  /** Moves the focus to the next field when Enter is pressed, and then to Play. @param {KeyboardEvent} event */
  function nextField(event) {
    const { key, target, isComposing } = event;
    if (key !== "Enter" || isComposing || !(target instanceof HTMLInputElement)) return;
    event.preventDefault();
    const fields = [...root.querySelectorAll("input")].filter(({ hidden }) => !hidden);
    const next = fields[fields.indexOf(target) + 1];
    reveal(next ?? buttons.at(-1));
    next?.select();
  }

  const back = button({ label: t("common.back"), icon: "back", kind: "round", href: origin() });
  fill(
    root,
    topBar(t("editor.title"), back),
    createToolbar(draft, (file) => take(file)),
    boardNode,
    naming.node,
    h("div", { class: "editor-bar panel" }, tray.node, finish),
  );
  show();
  if (isNew()) boardNode.querySelector("input")?.focus({ preventScroll: true });
  root.addEventListener("keydown", nextField);
  addEventListener("paste", paste, { signal });
  addEventListener("storage", () => !isNew() && isStale(draft) && refresh(), { signal });
  takeDrops(document.body, (file) => take(file), signal);
  signal.addEventListener("abort", () => {
    if (here().query.get("edit") !== draft.key) publishEdits(draft);
  });
}
