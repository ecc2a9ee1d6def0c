// The deck editor's entry point. In the URL, `?edit=KEY` selects a draft, and `?for=PATH` is the
// page on which to play the finished deck. Without a draft, the editor shows three empty boxes.

import { language, loadPhrases } from "../core/i18n.js";
import { address, failedToLoad } from "../core/router.js";
import { setAddress } from "../core/storage.js";
import { loadStyles } from "../core/styles.js";
import { deckUpdate } from "../games/picks.js";
import { blankDraft } from "./draft/draft.js";
import { findDraft, withPictures } from "./draft/store.js";
import { showDraftPage } from "./draft-page.js";
import { editorPath } from "./parts.js";

/** @param {HTMLElement} root @param {import("../core/router.js").Visit} visit */
export async function show(root, { query, signal }) {
  try {
    await Promise.all([loadPhrases("editor"), loadStyles("editor/editor.css"), deckUpdate.pending]);
  } catch (error) {
    root.append(failedToLoad(error));
    return;
  }
  const draft = await withPictures(findDraft(query.get("edit")) ?? blankDraft(language()));
  if (signal.aborted) return;
  // A new draft gets its address now. Later, a dialog's history entry could be the current one.
  setAddress(address(editorPath(draft.key)), { replace: true });
  root.className = "page editor";
  showDraftPage(root, draft, signal);
}
