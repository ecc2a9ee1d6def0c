// Chooses which of the device's text-to-speech voices to use.

// Apple's novelty voices, which sing, bleat or whisper. The pattern is matched against `voiceURI`,
// because the voices' names are translated.
const NOVELTY_VOICES =
  /\b(Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good ?News|Hysterical|Jester|Organ|Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
// Voices that are intelligible but sound robotic. They are used only as a last resort.
const ROBOTIC_VOICES =
  /eloquence|\b(Eddy|Flo|Fred|Grandma|Grandpa|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b/;

/** @type {Map<string, string>} */
const plainTags = new Map();

/**
 * Returns a language tag in lower case, with its language in the shortest form and a final hyphen:
 * "en-gb-" for "en_GB", and "en-us-f000-" for "eng-US-f000", as Firefox on Android writes it.
 * @param {string} tag
 */
function plain(tag) {
  if (!plainTags.has(tag)) {
    // Only the language is canonicalized, because `Intl` rejects a whole tag for one odd part.
    const [language, ...rest] = tag.toLowerCase().split(/[-_]/);
    const short = /^[a-z]{2,3}$/.test(language) ? new Intl.Locale(language).language : language;
    plainTags.set(tag, `${[short, ...rest].join("-")}-`);
  }
  return String(plainTags.get(tag));
}

/** Returns whether `tag` names the voice's language or accent. @param {string} tag */
const speaks = (tag) => (/** @type {SpeechSynthesisVoice} */ voice) =>
  plain(voice.lang).startsWith(plain(tag));

/**
 * Returns the best voice for a language. Only local voices are considered, because remote voices
 * send each sentence to a third-party server.
 * @param {SpeechSynthesisVoice[]} voices @param {string} language
 * @param {readonly string[]} accents The browser's languages, such as "en-GB".
 * @returns {SpeechSynthesisVoice | undefined}
 */
export function chooseVoice(voices, language, accents) {
  let left = voices
    .filter(speaks(language))
    .filter(({ localService, voiceURI }) => localService && !NOVELTY_VOICES.test(voiceURI));
  // Each preference narrows the list of voices, unless no voice satisfies it. Safari marks every
  // voice as the default, so in Safari the later preferences decide.
  /** @type {((voice: SpeechSynthesisVoice) => boolean)[]} */
  const preferences = [
    (voice) => !ROBOTIC_VOICES.test(voice.voiceURI),
    (voice) => voice.default,
    ...accents.map(speaks),
    (voice) => /premium|enhanced/i.test(voice.voiceURI),
  ];
  for (const preference of preferences) if (left.some(preference)) left = left.filter(preference);
  return left[0];
}
