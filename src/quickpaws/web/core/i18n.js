// A language is a folder of files with flat keys, which are served joined as lang/CODE.json.
// The files in its folder on-demand/ are left out, and are fetched by `loadPhrases`.
//
//   "cards.one": "{count} card", "cards.other": "{count} cards"    t("cards", {count: 2})
//   "took": "{name} takes {animal.the}."                           t("took", {name, animal})
//
// `{animal.the}` with `word("animal.cow")` looks up "animal.cow.the". A language may use any forms
// that its grammar needs, such as `{animal.accusative}`, by adding those keys to its own files.

import { asset, getJson } from "./dom.js";
import { prefs } from "./prefs.js";

/** @typedef {Record<string, string | number | {word: string}>} Values */

/** @type {Record<string, string>} */
let phrases = {};
let code = "en";
/** @type {string | undefined} */
let loadedFor;
/** @type {Promise<{code: string, name: string}[]> | undefined} */
let listed;
/** @type {Set<string>} */
const demanded = new Set();

export const language = () => code;

/**
 * Returns a function that keeps what `make` returns for each language and key. An `Intl` formatter
 * is slow to create, and a game formats text on every move.
 * @template Key, Made
 * @param {(key?: Key) => Made} make @returns {(key?: Key) => Made}
 */
function perLanguage(make) {
  const made = new Map();
  return (key) => {
    const id = `${code} ${key}`;
    if (!made.has(id)) made.set(id, make(key));
    return made.get(id);
  };
}

const listFormat = perLanguage(() => new Intl.ListFormat(code));
const pluralRules = perLanguage(() => new Intl.PluralRules(code));
const numberFormat = perLanguage(
  (/** @type {number | undefined} */ digits) =>
    new Intl.NumberFormat(code, { minimumFractionDigits: digits, maximumFractionDigits: digits }),
);

export function languages() {
  listed ??= getJson("api/languages").catch(() => [{ code: "en", name: "English" }]);
  return listed;
}

/**
 * Loads the translations for the user's chosen language, or else the browser's, or else English.
 */
export async function loadLanguage() {
  if (loadedFor === prefs.language) return;
  const preferences = [
    prefs.language,
    ...navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]),
  ];
  const choosing = languages().then(async (known) => {
    const found = preferences.find((one) => known.some((other) => other.code === one)) ?? "en";
    return { found, own: found === "en" ? {} : await getJson(asset(`lang/${found}.json`)) };
  });
  const [english, { found, own }] = await Promise.all([getJson(asset("lang/en.json")), choosing]);
  const others = await Promise.all([...demanded].map((name) => fetchOnDemand(name, found)));
  code = found;
  phrases = Object.assign({}, english, own, ...others);
  loadedFor = prefs.language;
  document.documentElement.lang = code;
}

/** @param {string} name @param {string} tag */
const fetchOnDemand = (name, tag) => getJson(asset(`lang/${tag}/on-demand/${name}.json`));

/**
 * Loads phrases that a first visit does not need, such as a deck's. They stay loaded, and follow a
 * change of language.
 * @param {string} name The file's name in on-demand/, without ".json".
 */
export async function loadPhrases(name) {
  while (!demanded.has(name)) {
    const tag = code;
    const more = await fetchOnDemand(name, tag);
    if (tag !== code) continue;
    Object.assign(phrases, more);
    demanded.add(name);
  }
}

/** @param {string} key */
export const has = (key) => key in phrases;

/**
 * Wraps a noun's translation key, so that a phrase can select a grammatical form of the noun, such
 * as `{animal.the}`.
 * @param {string} key
 */
export const word = (key) => ({ word: key });

/**
 * Wraps user text in Unicode bidi isolates, so that a right-to-left name cannot reorder the
 * sentence round it.
 * @param {string} text
 */
export const isolate = (text) => `\u2068${text.replace(/[\u2066-\u2069]/g, "")}\u2069`;

/** @type {Map<string, string>} */
const foreign = new Map();

/**
 * Marks `text` as being in the language `tag`, so that speech uses a voice for that language in any
 * sentence that includes the text.
 * @param {string} text
 * @param {string} tag A language tag, or "" for the device's language.
 */
export function inLanguage(text, tag) {
  if (!text) return "";
  foreign.set(isolate(text), tag);
  return isolate(text);
}

/**
 * Splits a sentence into the parts that `isolate` wrapped and the text between them.
 * @param {string} sentence
 */
export const partsOf = (sentence) =>
  sentence.split(/(\u2068.*?\u2069)/s).map((text, at) => ({
    text,
    isolated: at % 2 === 1,
    /**
     * The language tag from `inLanguage`. A deck's words have one, and a player's name does not.
     */
    tag: foreign.get(text),
  }));

/** @param {string} text */
export const capital = (text) => text.charAt(0).toLocaleUpperCase(code) + text.slice(1);

/**
 * Gives a sentence a capital first letter, also after "¡" or in a word marked by `inLanguage`. A
 * player's name keeps its spelling.
 * @param {string} sentence
 */
export const opening = (sentence) =>
  sentence.replace(/^([¡¿]?)(\u2068.*?\u2069|.)/su, (_, sign, first) => {
    const tag = foreign.get(first);
    return sign + (tag === undefined ? capital(first) : inLanguage(capital(first.slice(1)), tag));
  });

/** @param {string[]} items */
export const list = (items) => listFormat().format(items);

/** Formats milliseconds as localized seconds, such as "1.25 s". @param {number} ms */
export const seconds = (ms, digits = 2) =>
  t("seconds", { seconds: numberFormat(digits).format(ms / 1000) });

let preferred = "";

/** Makes `t` try `prefix + key` before `key` in every later lookup. @param {string} prefix */
export function preferPhrases(prefix) {
  preferred = prefix;
}

/** @param {string} key @returns {string | undefined} */
const phraseFor = (key) => phrases[preferred + key] ?? phrases[key];

/** @param {string} key @param {Values} [values] @returns {string} */
export function t(key, values = {}) {
  const { count } = values;
  const plural = typeof count === "number" && pluralRules().select(count);
  const phrase = phraseFor(`${key}.${plural}`) ?? (plural && phraseFor(`${key}.other`));
  const template = phrase || phraseFor(key);
  if (template === undefined) {
    console.error(`No phrase for "${key}"`);
    return key;
  }
  return template.replace(/\{(\w+)(\.[\w-]+)?\}/g, (_, name, form, at) => {
    const value = values[name];
    if (typeof value === "number") return numberFormat().format(value);
    if (typeof value !== "object") return value ?? "";
    const text = phrases[value.word + (form ?? "")] ?? t(value.word);
    const opensSentence = /(^|[.!?] )[¡¿]?$/.test(template.slice(0, at));
    return opensSentence ? capital(text) : text;
  });
}

/**
 * Returns the message for an error from the server. The server's `reason` is in English, so only an
 * English page shows it, and only for a `cause` that has no phrase.
 * @param {{cause?: string, reason: string}} refusal
 */
export function explain({ cause, reason }) {
  if (has(`error.${cause}`)) return t(`error.${cause}`);
  return code === "en" && reason ? t("error.other", { reason }) : t("error.unexplained");
}
