// Reading aloud. Whatever is said must also be on the screen, since a device may have no voice.

import { onGesture } from "./events.js";
import { language } from "./i18n.js";
import { onPrefs, prefs } from "./prefs.js";
import { chooseVoice } from "./voices.js";

const synth = "speechSynthesis" in window ? speechSynthesis : null;
let unlocked = false;
let waiting = "";
/** @type {SpeechSynthesisUtterance | undefined} */
let current;

const voice = () => chooseVoice(synth?.getVoices() ?? [], language(), navigator.languages);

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

onGesture(unlock);
onPrefs(() => (prefs.sound && prefs.speech) || hush());
synth?.getVoices(); // Chromium lists none until it has been asked once.
