// The deck editor's entry point. In the URL, `?edit=KEY` selects a draft, and `?for=PATH` is the
// page on which to play the finished deck.

import { showDraftList } from "./draft-list.js";
import { showDraftPage } from "./draft-page.js";
import { listDrafts, withPictures } from "./drafts.js";

/** @param {HTMLElement} root @param {import("../core/router.js").Visit} visit */
export async function show(root, { query, signal }) {
  const draft = listDrafts().find(({ key }) => key === query.get("edit"));
  if (draft) await withPictures(draft);
  if (signal.aborted) return;
  root.className = "page editor";
  if (draft) showDraftPage(root, draft, signal);
  else showDraftList(root, signal);
}
