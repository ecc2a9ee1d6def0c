// Spells the numbers from 1 to 100. A "~" becomes a soft hyphen, where a long word may break.

/** @param {string} words */
const split = (words) => ["", ...words.split(" ")];

const EN = split(
  "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen",
);
const EN_TENS = split("ten twenty thirty forty fifty sixty seventy eighty ninety");
const DE = split(
  "eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf drei~zehn vier~zehn fünf~zehn sech~zehn sieb~zehn acht~zehn neun~zehn",
);
const DE_TENS = split("zehn zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig");
const ES = split(
  "uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieci~séis dieci~siete dieci~ocho dieci~nueve veinte " +
    "veinti~uno veinti~dós veinti~trés veinti~cuatro veinti~cinco veinti~séis veinti~siete veinti~ocho veinti~nueve",
);
const ES_TENS = split("diez veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa");
const FR = split(
  "un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize dix-sept dix-huit dix-neuf",
);
const FR_TENS = split(
  "dix vingt trente quarante cinquante soixante soixante quatre-vingt quatre-vingt",
);

/** @type {Record<string, (number: number, tens: number, ones: number) => string>} */
const SPELLINGS = {
  en(number, tens, ones) {
    if (number === 100) return "one hundred";
    return EN[number] ?? (ones ? `${EN_TENS[tens]}-${EN[ones]}` : EN_TENS[tens]);
  },
  de(number, tens, ones) {
    if (number === 100) return "ein~hundert";
    const first = ones === 1 ? "ein" : DE[ones];
    return DE[number] ?? (ones ? `${first}~und~${DE_TENS[tens]}` : DE_TENS[tens]);
  },
  es(number, tens, ones) {
    if (number === 100) return "cien";
    return ES[number] ?? (ones ? `${ES_TENS[tens]} y ${ES[ones]}` : ES_TENS[tens]);
  },
  fr(number, tens, ones) {
    if (number === 100) return "cent";
    if (number === 80) return "quatre-vingts";
    // From 60 on, French counts in twenties.
    const rest = number >= 60 ? number % 20 : ones;
    const joint = ones === 1 && number < 80 ? " et " : "-";
    return FR[number] ?? (rest ? FR_TENS[tens] + joint + FR[rest] : FR_TENS[tens]);
  },
};

/** @param {number} number @param {string} language */
export const inWords = (number, language) =>
  SPELLINGS[language](number, Math.floor(number / 10), number % 10).replace(/~/g, "\u00ad");
