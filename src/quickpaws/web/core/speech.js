// Text to speech. Anything spoken must also be shown on screen, since a device may have no voice.

import { onGesture } from "./events.js";
import { language, partsOf, t } from "./i18n.js";
import { onPrefs, prefs } from "./prefs.js";
import { chooseVoice } from "./voices.js";

/** @type {Record<string, string>} */
const SIGNS = { "+": "plus", "−": "minus", "×": "times", "=": "equals" };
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

/** @param {string} [tag] A language tag. The default is the device's language. */
export const canSpeak = (tag) => voice(tag) !== undefined;

export const isSpeaking = () => Boolean(synth?.speaking);

export function stopSpeaking() {
  waiting = "";
  if (synth?.speaking || synth?.pending) synth.cancel();
}

/**
 * Replaces arithmetic signs and times such as 4:30 with words, because some voices skip a sign or
 * read it as "dash" or "colon".
 * @param {string} text
 */
const withSignsAsWords = (text) =>
  text
    .replace(/(\d)\s([+−×=])\s(?=\d)/g, (_, digit, sign) => {
      return `${digit} ${t(`speech.${SIGNS[sign]}`)} `;
    })
    .replace(/\b([01]?\d|2[0-3]):([0-5]\d)\b/g, (_, hour, minutes) => {
      return t(minutes === "00" ? "speech.hour" : "speech.time", { hour, minutes });
    });

/**
 * Splits a sentence into runs of text, each with the voice for its language.
 * @param {string} sentence
 */
function runsOf(sentence) {
  /** @type {{text: string, voice: SpeechSynthesisVoice | undefined}[]} */
  const runs = [];
  for (const { text, tag } of partsOf(sentence)) {
    const [last, its] = [runs.at(-1), voice(tag)];
    // Never make a run of punctuation alone, because a voice would read out the marks' names.
    const silent = !tag && !/[\p{L}\p{N}]/u.test(text);
    if (last && (silent || last.voice?.voiceURI === its?.voiceURI)) last.text += text;
    else if (!silent) runs.push({ text, voice: its });
  }
  return runs;
}

/**
 * Speaks `text`, interrupting any current speech. With `after`, waits for the current speech to end
 * instead; only the latest waiting text is kept.
 *
 * Speaks nothing if any part of the text has no voice for its language, because the wrong voice
 * would teach the wrong pronunciation of a deck's words.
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
  stopSpeaking();
  for (const run of runs) {
    const plain = run.text.replace(/[\u00ad\u2066-\u2069]/g, "");
    const own = run.voice?.voiceURI === voice()?.voiceURI;
    const utterance = new SpeechSynthesisUtterance(own ? withSignsAsWords(plain) : plain);
    utterance.voice = run.voice ?? null;
    utterance.lang = run.voice?.lang ?? "";
    // Check that this utterance is the current one, since Safari also fires `end` on cancel.
    utterance.onend = () => current === utterance && say(waiting);
    current = utterance;
    synth.speak(utterance);
  }
}

// Speaks an empty utterance, because iOS allows speech only after one call made during a tap.
function unlock() {
  if (!unlocked && voice()) synth?.speak(new SpeechSynthesisUtterance(""));
  unlocked ||= canSpeak();
}

onGesture(unlock);
onPrefs(() => (prefs.sound && prefs.speech) || stopSpeaking());
// Start loading the voices. Chromium lists none until `getVoices` has been called once.
synth?.getVoices();
