// The editor's fields for a deck's title and for the language in which its words are spoken.

import { h, patch } from "../core/dom.js";
import { capital, language, t } from "../core/i18n.js";
import { canSpeak } from "../core/speech.js";
import { DECK_LIMITS } from "../generated/decks.js";
import { titleOf } from "./draft/formats.js";
import { field, textBox } from "./parts.js";

// Languages that many schools teach or speak. The menu also offers every language for which this
// device has a voice.
const COMMON_LANGUAGES =
  "ar ca cs cy da de el en es fi fr ga he hi it ja ko la nb nl pl pt ro ru sv tr uk zh";

/** @param {string} chosen */
function languageOptions(chosen) {
  const voices = "speechSynthesis" in window ? speechSynthesis.getVoices() : [];
  const spoken = voices.flatMap(({ lang }) => lang.match(/^[a-z]{2,3}\b/) ?? []);
  const names = new Intl.DisplayNames([language()], { type: "language" });
  /** @param {string} tag */
  function nameOf(tag) {
    try {
      return capital(names.of(tag) ?? tag);
    } catch {
      return tag; // A deck file may contain a language tag that the browser rejects.
    }
  }
  const known = [...new Set([...COMMON_LANGUAGES.split(" "), ...spoken, chosen || "en"])]
    .map((tag) => [tag, nameOf(tag)])
    .sort((a, b) => a[1].localeCompare(b[1], language()));
  return [["", t("editor.any-language")], ...known].map(([value, name]) =>
    h("option", { value, selected: value === chosen }, name),
  );
}

/** @param {import("./draft/draft.js").Draft} draft @param {() => void} onChange */
export function createNaming(draft, onChange) {
  const silent = h("small", {}, t("deck.no-voice"));
  const onchange = () => {
    draft.language = spoken.value;
    onChange();
  };
  const spoken = h("select", { onchange }, languageOptions(draft.language));
  const title = textBox(draft.title, DECK_LIMITS.title, (text) => {
    draft.title = text;
    onChange();
  });
  const fields = [field(t("editor.name"), title), field(t("editor.language"), spoken)];

  function show() {
    patch(title, { placeholder: titleOf(draft) || t("deck.untitled") });
    silent.hidden = !draft.language || !canSpeak() || canSpeak(draft.language);
  }

  const pair = h("div", { class: "editor-pair" }, fields);
  return { node: h("section", { class: "panel stack" }, pair, silent), show };
}
