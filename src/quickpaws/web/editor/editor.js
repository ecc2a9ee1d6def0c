// Making a deck of one's own. `?edit=KEY` names a draft, and `?for=PATH` the page to play it on.

import { loadStyles } from "../core/dom.js";
import { ownStyles } from "../decks/own.js";
import { listDrafts, withPictures } from "./drafts.js";
import { showShelf } from "./shelf.js";
import { showWorkshop } from "./workshop.js";

/** @param {HTMLElement} root @param {import("../core/router.js").Visit} visit */
export async function show(root, { query, signal }) {
  const draft = listDrafts().find(({ key }) => key === query.get("edit"));
  await Promise.all([loadStyles("editor/editor.css"), ownStyles(), draft && withPictures(draft)]);
  if (signal.aborted) return;
  root.className = "page editor";
  if (draft) showWorkshop(root, draft, signal);
  else showShelf(root, signal);
}
