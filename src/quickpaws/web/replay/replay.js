// Opens a finished game, from a table (`?table=CODE`) or from a file.

import { art, icon } from "../core/art.js";
import { fill, h, loadStyles, patch } from "../core/dom.js";
import { isolate, t } from "../core/i18n.js";
import { address } from "../core/router.js";
import { sound } from "../core/sound.js";
import { setAddress } from "../core/storage.js";
import { GAMES } from "../games/index.js";
import { DECK_LIMITS } from "../generated/decks.js";
import { sceneReady } from "../table/scene/scene.js";
import { button } from "../ui/button.js";
import { topBar } from "../ui/page.js";
import { readCode } from "../ui/pasted.js";
import { BadRecord, readRecord, readTable } from "./frames.js";
import { createPlayer } from "./player.js";

const LARGEST = 2 ** 20 + DECK_LIMITS.deck; // The server's limit, so that a film dropped by mistake is not sent.

/**
 * @typedef {object} Opened
 * @property {import("./frames.js").Replay} replay
 * @property {File} record To download.
 * @property {string} [table] The code of the table where it was played.
 */

/** @param {BlobPart} contents @param {string} name */
const recordFile = (contents, name) => new File([contents], name, { type: "application/x-ndjson" });

/** @param {string} code @returns {Promise<Opened>} */
async function fromTable(code) {
  const replay = await readTable(code);
  return { replay, record: recordFile(replay.record, `quickpaws-${code}.jsonl`), table: code };
}

/** @param {File} file @returns {Promise<Opened>} */
async function fromFile(file) {
  if (file.size > LARGEST) throw new BadRecord("foreign", t("replay.too-large"));
  // A copy, since a folder or a file that has since been moved fails only when it is read.
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) throw new BadRecord("foreign", t("replay.unreadable"));
  const record = recordFile(bytes, file.name);
  const replay = await readRecord(record);
  if (!replay.frames.length) throw new BadRecord("cut", t("replay.no-moves"));
  return { replay, record };
}

/** @param {HTMLElement} root @param {import("../core/router.js").Visit} visit */
export async function show(root, { query, signal }) {
  await loadStyles("table/table.css", "replay/replay.css");
  let showing = new AbortController();
  signal.addEventListener("abort", () => showing.abort());

  // No `accept`: iOS greys out a file whose ending it does not know.
  const picker = h("input", { type: "file", hidden: true, onchange: () => take(picker.files) });
  /** @param {string} kind */
  const chooser = (kind) =>
    button({ label: t("replay.choose"), icon: "upload", kind, onPress: () => picker.click() });
  const choose = chooser("go big");
  const waiting = h("p", { role: "status" });
  const trouble = h("div", { class: "replay-trouble", role: "alert" });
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

  /** @param {() => Promise<Opened>} read @param {string} source What to call it if it fails. */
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
      await Promise.all([game.ready, game.dress(replay.header, signal), sceneReady]);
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
      const { message } = /** @type {Error} */ (error);
      const what = t("replay.failed", { name: isolate(source) });
      const detail = error instanceof BadRecord && h("small", {}, error.detail);
      fill(waiting);
      fill(trouble, icon("warning"), h("p", {}, h("b", {}, message), " ", what, " ", detail));
      sound("wrong");
      choose.focus();
    }
  }

  /** @param {FileList | null | undefined} files */
  function take(files) {
    const file = files?.[0];
    picker.value = ""; // So that the same file, once mended, can be chosen again.
    if (!file) return;
    setAddress(address("replay"), { replace: true });
    open(() => fromFile(file), file.name);
  }

  /** @param {DragEvent} event */
  function onDrag(event) {
    event.preventDefault();
    root.classList.toggle("replay-dropping", event.type === "dragover");
    if (event.type === "drop") take(event.dataTransfer?.files);
  }
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, onDrag, { signal });
  }

  if (signal.aborted) return;
  const asked = query.get("table");
  if (asked) await open(() => fromTable(readCode(asked)?.code ?? asked), asked);
  else fill(root, opener, picker);
}
