// The editor's Save and Play buttons, which download or publish a finished deck.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { go, pageSignal } from "../core/router.js";
import { readFile } from "../decks/sending.js";
import { button } from "../ui/button.js";
import { deckFile, tidy } from "./draft.js";
import { publish } from "./drafts.js";
import { showError } from "./opening.js";
import { origin } from "./parts.js";

/** @import {Draft} from "./drafts.js" */

/** @param {Draft} draft */
async function play(draft) {
  const [signal, path] = [pageSignal(), origin()];
  const id = await publish(draft);
  if (!signal.aborted) await go(`${path}?deck=${id}`);
}

/** @param {Draft} draft */
async function download({ deck }) {
  const file = new Blob([deckFile(deck)], { type: "application/json" });
  // Check that the API can parse the file, so that the user never saves a file that will not open.
  await readFile(file);
  const name = `${tidy(deck.title) || t("deck.untitled")}.deck.json`;
  const link = h("a", { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * @param {Draft} draft
 * @param {() => boolean} checkComplete Returns whether the deck is complete, and highlights what is
 *   missing if it is not.
 */
export function finishButtons(draft, checkComplete) {
  let busy = false;
  const once = (/** @type {typeof play} */ finish) => async () => {
    if (busy || !checkComplete()) return;
    busy = true;
    await finish(draft).catch(showError);
    busy = false;
  };
  return [
    button({ label: t("editor.save"), icon: "download", kind: "small", onPress: once(download) }),
    button({ label: t("editor.play"), icon: "play", kind: "go", onPress: once(play) }),
  ];
}
