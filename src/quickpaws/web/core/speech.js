// Reading aloud. Whatever is said must also be on the screen, since a device may have no voice.

import { onGesture } from "./events.js";
import { language, partsOf, t } from "./i18n.js";
import { onPrefs, prefs } from "./prefs.js";
import { chooseVoice } from "./voices.js";

/** @type {Record<string, string>} */
const SIGNS = { "+": "plus", "−": "minus", "×": "times" };
const synth = "speechSynthesis" in window ? speechSynthesis : null;
let unlocked = false;
let waiting = "";
/** @type {SpeechSynthesisUtterance | undefined} */
let current;

const voice = (tag = "") =>
  chooseVoice(synth?.getVoices() ?? [], tag.split("-")[0] || language(), [
    tag,
    ...navigator.languages,
  ]);

/** @param {string} [tag] A language other than the device's. */
export const canSpeak = (tag) => voice(tag) !== undefined;

export const isSpeaking = () => Boolean(synth?.speaking);

export function hush() {
  waiting = "";
  if (synth?.speaking || synth?.pending) synth.cancel();
}

/** Some voices skip a sign, or call it a dash. @param {string} text */
const withSignsAsWords = (text) =>
  text.replace(/(\d)\s([+−×])\s(?=\d)/g, (_, digit, sign) => {
    return `${digit} ${t(`speech.${SIGNS[sign]}`)} `;
  });

/** Cut a sentence where its language changes. @param {string} sentence */
function runsOf(sentence) {
  /** @type {{text: string, voice: SpeechSynthesisVoice | undefined}[]} */
  const runs = [];
  for (const { text, tag } of partsOf(sentence)) {
    const [last, its] = [runs.at(-1), voice(tag)];
    // A voice that is given punctuation alone reads it out.
    const silent = !tag && !/[\p{L}\p{N}]/u.test(text);
    if (last && (silent || last.voice?.voiceURI === its?.voiceURI)) last.text += text;
    else if (!silent) runs.push({ text, voice: its });
  }
  return runs;
}

/**
 * Say this now. With `after`, let the present sentence end first; only the latest one waits.
 * A deck's words are said in its language or not at all, since a wrong voice would teach wrong sounds.
 * @param {string} text
 */
export function say(text, { after = false } = {}) {
  if (!synth || !unlocked || !prefs.sound || !prefs.speech || !text) return;
  const runs = runsOf(text);
  if (!runs.length || runs.some((run) => !run.voice)) return;
  if (after && (synth.speaking || synth.pending)) {
    waiting = text;
    return;
  }
  hush();
  for (const run of runs) {
    const plain = run.text.replace(/[\u00ad\u2066-\u2069]/g, "");
    const own = run.voice?.voiceURI === voice()?.voiceURI;
    const utterance = new SpeechSynthesisUtterance(own ? withSignsAsWords(plain) : plain);
    utterance.voice = run.voice ?? null;
    utterance.lang = run.voice?.lang ?? "";
    // Safari reports the end of a cancelled sentence too.
    utterance.onend = () => current === utterance && say(waiting);
    current = utterance;
    synth.speak(utterance);
  }
}

// iOS speaks only after it has once been asked to from inside a tap.
function unlock() {
  if (!unlocked && voice()) synth?.speak(new SpeechSynthesisUtterance(""));
  unlocked ||= canSpeak();
}

onGesture(unlock);
onPrefs(() => (prefs.sound && prefs.speech) || hush());
synth?.getVoices(); // Chromium lists no voices until it has been asked once.
