// The controls for this device's preferences: sound, speech and language.

import { artUrl } from "../core/art.js";
import { h, patch } from "../core/dom.js";
import { language, languages, t } from "../core/i18n.js";
import { onPrefs, prefs, setPrefs } from "../core/prefs.js";
import { pageSignal, refresh } from "../core/router.js";
import { canSpeak } from "../core/speech.js";
import { button } from "./button.js";
import { choice, toggle } from "./controls.js";
import { openDialog } from "./dialog.js";

export function muteButton(signal = pageSignal()) {
  const onPress = () => setPrefs({ sound: !prefs.sound });
  const node = button({ label: t("device.sound"), icon: "sound-on", kind: "round", onPress });
  const show = () => {
    patch(node, { "aria-pressed": prefs.sound });
    patch(node.children[0], { src: artUrl(prefs.sound ? "icons/sound-on" : "icons/sound-off") });
  };
  onPrefs(show, signal);
  show();
  return node;
}

/** @param {Exclude<keyof typeof prefs, "language">} name @param {string} icon @param {string} [hint] */
export const prefToggle = (name, icon, hint) =>
  toggle({
    label: t(`device.${name}`),
    icon,
    hint,
    value: prefs[name],
    onChange: (on) => setPrefs({ [name]: on }),
  }).node;

export const speechToggle = () =>
  prefToggle("speech", "speech", canSpeak() ? undefined : t("device.no-voice"));

/** @param {() => unknown} [onRedrawn] Called once the page is shown in a new language. */
export async function languageChoice(onRedrawn) {
  const { node } = choice({
    label: t("device.language"),
    value: language(),
    choices: (await languages()).map(({ code, name }) => ({ value: code, label: name })),
    onChange(code) {
      setPrefs({ language: code });
      refresh().then(onRedrawn);
    },
  });
  return node;
}

export const deviceControls = async () =>
  h(
    "div",
    { class: "stack" },
    prefToggle("sound", "sound-on"),
    speechToggle(),
    await languageChoice(),
  );

export const deviceButton = () =>
  button({
    label: t("device.title"),
    icon: "language",
    kind: "round",
    onPress: async () => openDialog(t("device.title"), [await deviceControls()]),
  });
