// Reading aloud. Whatever is said must also be on the screen, since a device may have no voice.

import { language } from "./i18n.js";
import { onPrefs, prefs } from "./prefs.js";

const synth = "speechSynthesis" in window ? speechSynthesis : null;
let unlocked = false;
let waiting = "";
/** @type {SpeechSynthesisUtterance | undefined} */
let current;

/** Only a voice on the device itself: the others send each sentence to another host. */
function voice() {
  const code = language().toLowerCase();
  const fitting = (synth?.getVoices() ?? []).filter(
    (one) => one.localService && one.lang.toLowerCase().replace("_", "-").startsWith(code),
  );
  return (
    fitting.find((one) => one.default) ??
    fitting.find((one) => one.lang === navigator.language) ??
    fitting[0]
  );
}

export const canSpeak = () => voice() !== undefined;

export const isSpeaking = () => Boolean(synth?.speaking);

export function hush() {
  waiting = "";
  if (synth?.speaking || synth?.pending) synth.cancel();
}

/**
 * Say this now. With `after`, let the present sentence end first; only the latest one waits.
 * @param {string} text
 */
export function say(text, { after = false } = {}) {
  const chosen = voice();
  if (!synth || !chosen || !unlocked || !prefs.sound || !prefs.speech || !text) return;
  if (after && (synth.speaking || synth.pending)) {
    waiting = text;
    return;
  }
  hush();
  const utterance = new SpeechSynthesisUtterance(text.replace(/[\u00ad\u2066-\u2069]/g, ""));
  utterance.voice = chosen;
  utterance.lang = chosen.lang;
  // Safari reports the end of a cancelled sentence too.
  utterance.onend = () => current === utterance && say(waiting);
  current = utterance;
  synth.speak(utterance);
}

// iOS speaks only after it has once been asked to from inside a tap.
function unlock() {
  if (!unlocked && voice()) synth?.speak(new SpeechSynthesisUtterance(""));
  unlocked ||= canSpeak();
}

for (const type of ["click", "touchend", "keydown"]) addEventListener(type, unlock, true);
onPrefs(() => (prefs.sound && prefs.speech) || hush());
synth?.getVoices(); // Chromium lists none until it has been asked once.
