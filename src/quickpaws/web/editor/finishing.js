// The ways to finish with a draft: printing it, saving it as a file, playing it, and leaving its page.

import { messageOf } from "../core/api.js";
import { h } from "../core/dom.js";
import { isolate, t } from "../core/i18n.js";
import { go, pageSignal } from "../core/router.js";
import { SheetError } from "../decks/faults.js";
import { chooseDeck, deckUpdate } from "../games/picks.js";
import { DECK_LIMITS } from "../generated/decks.js";
import { button } from "../ui/button.js";
import { toast } from "../ui/toast.js";
import { boxOf, waitingIn } from "./draft/draft.js";
import { deckFile, titleOf } from "./draft/formats.js";
import { boxName, capitalTwins, entryName, gapsIn } from "./draft/gaps.js";
import { publish } from "./draft/publishing.js";
import { findDraft } from "./draft/store.js";
import { preview } from "./opening.js";
import { ask, origin, showError } from "./parts.js";

/** @import {Draft, Tile} from "./draft/draft.js" */

/** @param {Draft} draft */
async function play(draft) {
  const [signal, path] = [pageSignal(), origin()];
  const id = await publish(draft);
  chooseDeck(id);
  if (!signal.aborted) await go(`${path}?deck=${id}`);
}

/** @param {Draft} draft */
async function toPaper(draft) {
  const signal = pageSignal();
  const id = await publish(draft);
  if (!signal.aborted) await go(`print?deck=${id}`);
}

/** Saves without the API, which cannot store a deck if site data is blocked. @param {Draft} draft */
async function download(draft) {
  const file = new Blob([deckFile(draft)], { type: "application/json" });
  if (file.size > DECK_LIMITS.deck) {
    const values = { limit: DECK_LIMITS.deck / 2 ** 20 };
    throw await SheetError.of({ cause: "deck-too-large", values });
  }
  const name = `${titleOf(draft) || t("deck.untitled")}.deck.json`;
  const link = h("a", { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Returns whether no two words differ only in capitals, or the teacher means them to. @param {Draft} draft */
async function checkCapitals(draft) {
  const pairs = capitalTwins(draft);
  if (!pairs.length) return true;
  const placed = (/** @type {Tile} */ tile) =>
    `${isolate(entryName(tile))} (${boxName(draft, boxOf(draft, tile) ?? 0)})`;
  const lines = pairs.map((pair) => h("p", {}, pair.map(placed).join(" – ")));
  const choices = [
    { value: false, label: t("editor.capitals.mend") },
    { value: true, label: t("editor.capitals.meant") },
  ];
  return ask(t("editor.capitals"), choices, h("div", {}, lines));
}

/**
 * @param {Draft} draft
 * @param {{checkComplete: () => Promise<boolean>, showList: () => void}} page `checkComplete` points
 *   out what is missing, if anything is.
 */
export function finishButtons(draft, { checkComplete, showList }) {
  let busy = false;

  /** Returns whether no word is waiting, or the teacher agrees to leave those words out. */
  async function checkList() {
    const words = waitingIn(draft).map(entryName);
    if (!words.length) return true;
    const leaveOut = await ask(t("editor.waiting", { count: words.length }), [
      { value: false, label: t("editor.show-list"), about: preview(words) },
      { value: true, label: t("editor.leave-out") },
    ]);
    if (leaveOut === false) showList();
    return leaveOut;
  }

  const once = (/** @type {typeof play} */ finish) => async () => {
    if (busy) return;
    busy = true;
    const isReady = (await checkComplete()) && (await checkList()) && (await checkCapitals(draft));
    const signal = pageSignal();
    if (isReady) await finish(draft).catch((error) => signal.aborted || showError(error));
    busy = false;
  };
  return [
    button({ label: t("home.print"), icon: "printer", kind: "round", onPress: once(toPaper) }),
    button({ label: t("editor.save"), icon: "download", kind: "small", onPress: once(download) }),
    button({ label: t("editor.play"), icon: "play", kind: "go", onPress: once(play) }),
  ];
}

/**
 * Publishes the edits to a deck that has been played, because the teacher is leaving without
 * pressing Play, and expects the mended deck from now on.
 * @param {Draft} draft
 */
export function publishEdits(draft) {
  if (!draft.id || !draft.changed || !findDraft(draft.key)) return;
  const title = isolate(titleOf(draft) || t("deck.untitled"));
  if (gapsIn(draft).length || waitingIn(draft).length) toast(t("editor.unfinished", { title }));
  else deckUpdate.pending = publish(draft).catch((error) => toast(messageOf(error)));
}
