// The replay page, which opens a finished game from a table (`?table=CODE`) or from a file.

import { tableKeys } from "../classroom/saved-classes.js";
import { messageOf } from "../core/api.js";
import { art, icon } from "../core/art.js";
import { fill, h, patch } from "../core/dom.js";
import { isolate, t } from "../core/i18n.js";
import { address } from "../core/router.js";
import { sound } from "../core/sound.js";
import { setAddress } from "../core/storage.js";
import { GAMES } from "../games/index.js";
import { DECK_LIMITS } from "../generated/decks.js";
import { button } from "../ui/button.js";
import { topBar } from "../ui/page.js";
import { classOf, readCode } from "../ui/pasted.js";
import { BadRecord, readRecord, readTable } from "./frames.js";
import { createPlayer } from "./player.js";

// The server's upload limit. Checking it here avoids uploading a huge file dropped by mistake.
const MAX_FILE_BYTES = 2 ** 20 + DECK_LIMITS.deck;

/**
 * @typedef {object} Opened
 * @property {import("./frames.js").Replay} replay
 * @property {File} record The game record, which the download button saves.
 * @property {string} [table] The code of the table at which the game was played.
 */

/** @param {BlobPart} contents @param {string} name */
const recordFile = (contents, name) => new File([contents], name, { type: "application/x-ndjson" });

/** @param {string} code @returns {Promise<Opened>} */
async function fromTable(code) {
  const { host, tokens } = tableKeys(classOf(code) ?? "");
  const replay = await readTable(code, host ? [host, ...tokens] : tokens);
  return { replay, record: recordFile(replay.record, `quickpaws-${code}.jsonl`), table: code };
}

/** @param {File} file @returns {Promise<Opened>} */
async function fromFile(file) {
  if (file.size > MAX_FILE_BYTES) throw new BadRecord("foreign", t("replay.too-large"));
  // Read the bytes before uploading. A dropped folder, or a file that has been moved, fails only
  // when read, and would otherwise look like a network error.
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) throw new BadRecord("foreign", t("replay.unreadable"));
  const record = recordFile(bytes, file.name);
  const replay = await readRecord(record);
  if (!replay.frames.length) throw new BadRecord("cut", t("replay.no-moves"));
  return { replay, record };
}

/** @param {HTMLElement} root @param {import("../core/router.js").Visit} visit */
export async function show(root, { query, signal }) {
  let showing = new AbortController();
  signal.addEventListener("abort", () => showing.abort());

  // The input has no `accept` attribute, because iOS would grey out files with an extension that it
  // does not recognize.
  const picker = h("input", { type: "file", hidden: true, onchange: () => openFile(picker.files) });
  /** @param {string} kind */
  const chooser = (kind) =>
    button({ label: t("replay.choose"), icon: "upload", kind, onPress: () => picker.click() });
  const choose = chooser("go big");
  const waiting = h("p", { role: "status" });
  const trouble = h("div", { class: "row replay-trouble", role: "alert" });
  const words = [h("h2", {}, t("replay.invite")), h("p", {}, t("replay.how"))];
  const opener = h(
    "div",
    { class: "page" },
    topBar(t("replay.title")),
    h(
      "div",
      { class: "replay-opener panel" },
      art("icons/replay"),
      words,
      trouble,
      choose,
      waiting,
    ),
  );

  /**
   * @param {() => Promise<Opened>} read
   * @param {string} source The file name or table code to show in an error message.
   */
  async function open(read, source) {
    showing.abort();
    showing = new AbortController();
    const { signal } = showing;
    root.classList.remove("whole-screen");
    fill(trouble);
    fill(waiting, t("replay.opening"));
    fill(root, opener, picker);
    try {
      const { replay, record, table } = await read();
      const game = await GAMES[replay.header.game].load();
      await game.loadAppearance(replay.header, signal);
      if (signal.aborted) return;
      const href = URL.createObjectURL(record);
      signal.addEventListener("abort", () => URL.revokeObjectURL(href));
      const save = button({ label: t("results.record"), icon: "download", kind: "round", href });
      patch(save, { download: record.name });
      const onward = table
        ? button({ label: t("replay.to-table"), icon: "family", kind: "round", href: `t/${table}` })
        : chooser("round");
      const player = createPlayer(game, replay, [save, onward], signal);
      root.classList.add("whole-screen");
      fill(root, player.node, picker);
      player.begin();
    } catch (error) {
      if (signal.aborted) return;
      const message = messageOf(error);
      const what = t("replay.failed", { name: isolate(source) });
      const detail = error instanceof BadRecord && h("small", {}, error.detail);
      fill(waiting);
      fill(trouble, icon("warning"), h("p", {}, h("b", {}, message), " ", what, " ", detail));
      sound("wrong");
      choose.focus();
    }
  }

  /** @param {FileList | null | undefined} files */
  function openFile(files) {
    const file = files?.[0];
    picker.value = ""; // Reset, so that choosing the same file again fires `change`.
    if (!file) return;
    setAddress(address("replay"), { replace: true });
    open(() => fromFile(file), file.name);
  }

  /** @param {DragEvent} event */
  function onDrag(event) {
    event.preventDefault();
    root.classList.toggle("replay-dropping", event.type === "dragover");
    if (event.type === "drop") openFile(event.dataTransfer?.files);
  }
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, onDrag, { signal });
  }

  if (signal.aborted) return;
  const asked = query.get("table");
  if (asked) await open(() => fromTable(readCode(asked)?.code ?? asked), asked);
  else fill(root, opener, picker);
}
