// The editor's first page, which lists this device's drafts and the ways to start a new deck.

import { asset, fill, h, patch } from "../core/dom.js";
import { edition } from "../core/edition.js";
import { isolate, language, t } from "../core/i18n.js";
import { refresh } from "../core/router.js";
import { button } from "../ui/button.js";
import { confirmDialog } from "../ui/dialog.js";
import { topBar } from "../ui/page.js";
import { blankDeck, isFilled } from "./draft.js";
import { deleteDraft, listDrafts } from "./drafts.js";
import { openFile, showError, startDraft } from "./opening.js";
import { editorPath, fileButton, origin, pasteBox, takeDrops } from "./parts.js";

/** The language of each sample deck, by its file name in editor/samples/. */
const SAMPLES = { words: "en", verbs: "fr" };

/** @param {string} name @param {string} spoken */
function sampleButton(name, spoken) {
  const title = t(`editor.sample.${name}`);
  async function onPress() {
    const response = await edition.request(asset(`editor/samples/${name}.csv`)).catch(() => null);
    if (response?.ok) openFile(await response.blob(), { title, spoken });
    else showError(new Error(t("error.offline")));
  }
  return button({ label: title, icon: "book", kind: "small", onPress });
}

/** @param {import("./drafts.js").Draft} draft */
function draftRow(draft) {
  const title = draft.deck.title.trim() || t("deck.untitled");
  const filled = t("editor.filled", { filled: draft.deck.tiles.filter(isFilled).length });
  const label = t("editor.delete-deck", { title: isolate(title) });
  async function onPress() {
    if (!(await confirmDialog(label, t("editor.delete"), h("p", {}, t("editor.for-good"))))) return;
    await deleteDraft(draft);
    refresh();
  }
  const href = edition.link(editorPath(draft.key));
  return h(
    "li",
    {},
    h(
      "a",
      { class: "button small", href },
      h("span", { dir: "auto" }, title),
      h("small", {}, filled),
    ),
    button({ label, icon: "bin", kind: "round small", onPress }),
  );
}

/** @param {string} heading @param {import("../core/dom.js").Child[]} content */
const panel = (heading, ...content) =>
  h("section", { class: "panel stack" }, h("h2", {}, heading), content);

/** @param {HTMLElement} root @param {AbortSignal} signal */
export function showDraftList(root, signal) {
  const drafts = listDrafts();
  const pasted = pasteBox(t("editor.paste"), (text) => openFile(new Blob([text])));
  const blank = () => startDraft(blankDeck(language()));
  const example = button({
    label: t("editor.example"),
    icon: "download",
    kind: "small",
    href: "",
  });
  // words.csv begins with a byte order mark, because Excel garbles the emoji without one.
  patch(example, { href: asset("editor/samples/words.csv"), download: "quickpaws-deck.csv" });
  const back = button({ label: t("common.back"), icon: "back", kind: "round", href: origin() });

  /**
   * Opens spreadsheet cells or a file pasted anywhere on the page outside the paste box.
   * @param {ClipboardEvent} event
   */
  function paste(event) {
    const [text, file] = [event.clipboardData?.getData("text"), event.clipboardData?.files[0]];
    if (event.target === pasted.box || !(text || file)) return;
    if (text) pasted.box.value = text;
    openFile(text || !file ? new Blob([text ?? ""]) : file);
  }
  addEventListener("paste", paste, { signal });
  takeDrops(document.body, openFile, signal);

  fill(
    root,
    topBar(t("editor.title"), back),
    drafts.length > 0 &&
      panel(t("editor.mine"), h("ul", { class: "editor-drafts" }, drafts.map(draftRow))),
    h(
      "div",
      { class: "editor-starts" },
      panel(
        t("editor.new"),
        h("p", {}, t("editor.idea")),
        button({ label: t("editor.blank"), icon: "plus", kind: "go", onPress: blank }),
        h("b", {}, t("editor.samples")),
        ...Object.entries(SAMPLES).map(([name, spoken]) => sampleButton(name, spoken)),
      ),
      panel(
        t("editor.bring"),
        h("p", {}, t("editor.columns")),
        ...fileButton({ label: t("editor.open"), icon: "upload", kind: "sun" }, openFile),
        pasted.node,
        example,
      ),
    ),
  );
}
