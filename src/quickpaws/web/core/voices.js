// Which of a device's voices reads aloud.

// Apple's voices that sing, bleat or whisper. Match by `voiceURI`, since their names are translated.
const JOKES =
  /\b(Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good ?News|Hysterical|Jester|Organ|Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
// Those that can be understood, but sound like a machine.
const ROBOTS =
  /eloquence|\b(Eddy|Flo|Fred|Grandma|Grandpa|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b/;

/** @param {string} tag Such as "en_GB". */
const plain = (tag) => tag.toLowerCase().replace("_", "-");

/**
 * The best voice for a language. Only one on the device itself will do: the others send each
 * sentence to another host.
 * @param {SpeechSynthesisVoice[]} voices @param {string} language
 * @param {readonly string[]} accents The browser's languages, such as "en-GB".
 * @returns {SpeechSynthesisVoice | undefined}
 */
export function chooseVoice(voices, language, accents) {
  let left = voices.filter(
    ({ localService, lang, voiceURI }) =>
      localService && `${plain(lang)}-`.startsWith(`${plain(language)}-`) && !JOKES.test(voiceURI),
  );
  // Each wish narrows the choice, unless no voice meets it. Safari marks every voice as the
  // default, so there the later wishes decide.
  /** @type {((voice: SpeechSynthesisVoice) => boolean)[]} */
  const wishes = [
    (voice) => !ROBOTS.test(voice.voiceURI),
    (voice) => voice.default,
    ...accents.map(
      (accent) => (/** @type {SpeechSynthesisVoice} */ voice) =>
        plain(voice.lang) === plain(accent),
    ),
    (voice) => /premium|enhanced/i.test(voice.voiceURI),
  ];
  for (const wish of wishes) if (left.some(wish)) left = left.filter(wish);
  return left[0];
}
