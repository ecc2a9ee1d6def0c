// The editor's row of other ways to begin: this device's drafts, a file, pasted text and samples.

import { asset, h, patch } from "../core/dom.js";
import { edition } from "../core/edition.js";
import { isolate, t } from "../core/i18n.js";
import { go } from "../core/router.js";
import { button } from "../ui/button.js";
import { confirmDialog, openDialog } from "../ui/dialog.js";
import { isFilled } from "./draft/draft.js";
import { titleOf } from "./draft/formats.js";
import { deleteDraft } from "./draft/publishing.js";
import { listDrafts } from "./draft/store.js";
import { openDeck } from "./opening.js";
import { AS_TYPED, editorPath, field, fileButton, showError } from "./parts.js";

/** @import {Draft} from "./draft/draft.js" */

/** Each sample's language and number of dice, by its file name in editor/samples/. */
const SAMPLES = {
  materials: { spoken: "en", dice: 1 },
  plurals: { spoken: "en", dice: 2 },
  words: { spoken: "en", dice: 3 },
  verbs: { spoken: "fr", dice: 3 },
};

/** @param {HTMLElement} main @param {string} title @param {string} about @param {HTMLElement} side */
function listRow(main, title, about, side) {
  main.replaceChildren(h("span", { dir: "auto" }, title), h("small", {}, about));
  return h("li", {}, main, side);
}

function openSamples() {
  const rows = Object.entries(SAMPLES).map(([name, { spoken, dice }]) => {
    const [title, href] = [t(`editor.sample.${name}`), asset(`editor/samples/${name}.csv`)];
    async function onPress() {
      const response = await edition.request(href).catch(() => null);
      if (response?.ok) await openDeck(await response.blob(), { title, spoken }).catch(showError);
      else showError(new Error(t("error.offline")));
    }
    const label = t("editor.example", { title });
    const download = button({ label, icon: "download", kind: "round small", href: "" });
    // words.csv begins with a byte order mark, because Excel garbles the emoji without one.
    patch(download, { href, download: `quickpaws-${name}.csv` });
    const open = button({ label: title, kind: "small", onPress });
    return listRow(open, title, t("editor.dice-count", { count: dice }), download);
  });
  const hint = h("p", {}, t("editor.samples-hint"));
  openDialog(t("editor.samples"), [hint, h("ul", { class: "editor-drafts" }, rows)]);
}

/** @param {Draft} draft @param {Draft} current The draft that is on the page. */
function draftRow(draft, current) {
  const title = titleOf(draft) || t("deck.untitled");
  const about = [
    t("editor.dice-count", { count: draft.count }),
    t("editor.word-count", { count: draft.tiles.filter(isFilled).length }),
    (draft.changed || !draft.id) && t(draft.id ? "editor.changed" : "editor.unplayed"),
  ];
  const label = t("editor.delete-deck", { title: isolate(title) });
  async function onPress() {
    if (await confirmDialog(label, t("editor.delete"), h("p", {}, t("editor.for-good")))) {
      await deleteDraft(draft);
      if (draft.key === current.key) return go(editorPath(), { replace: true });
    }
    return openDrafts(current);
  }
  const open = button({ label: title, kind: "small", href: editorPath(draft.key) });
  const bin = button({ label, icon: "bin", kind: "round small", onPress });
  return listRow(open, title, about.filter(Boolean).join(" · "), bin);
}

/** @param {Draft} current */
function openDrafts(current) {
  const rows = listDrafts().map((draft) => draftRow(draft, current));
  openDialog(t("editor.mine"), [
    rows.length ? h("ul", { class: "editor-drafts" }, rows) : h("p", {}, t("editor.none")),
    button({ label: t("editor.new"), icon: "plus", kind: "go", href: editorPath() }),
  ]);
}

/** @param {(file: Blob) => Promise<unknown>} take */
function askForText(take) {
  const box = h("textarea", { rows: 6, wrap: "off", spellcheck: "false", ...AS_TYPED });
  function onPress() {
    if (!box.value.trim()) return box.focus();
    // Dismissing the dialog keeps its text, which may turn out to need mending.
    node.closest("dialog")?.click();
    return take(new Blob([box.value]));
  }
  const use = button({ label: t("editor.use"), icon: "check", kind: "go", onPress });
  const content = [field(t("editor.paste-label"), box, t("editor.paste-hint")), use];
  const { node } = openDialog(t("editor.paste"), content, { draft: "words" });
  box.focus();
}

/** @param {Draft} draft @param {(file: Blob) => Promise<unknown>} take */
export function createToolbar(draft, take) {
  const mine = button({
    label: t("editor.mine"),
    icon: "dice",
    kind: listDrafts().length ? "small sun" : "small",
    onPress: () => openDrafts(draft),
  });
  const paste = () => askForText(take);
  return h(
    "div",
    { class: "editor-starts" },
    mine,
    fileButton({ label: t("editor.open"), icon: "upload", kind: "small" }, take),
    button({ label: t("editor.paste"), icon: "keyboard", kind: "small", onPress: paste }),
    button({ label: t("editor.samples"), icon: "book", kind: "small", onPress: openSamples }),
  );
}
