import assert from "node:assert/strict";
import { test } from "node:test";
import { client } from "./page.js";

const { chooseVoice } = await client("core/voices.js");

const voice = (voiceURI, lang, more) => ({ voiceURI, lang, localService: true, ...more });
const SAFARI = [
  ["speech.synthesis.voice.Albert", "en-US"],
  ["speech.synthesis.voice.BadNews", "en-US"],
  ["eloquence.en-GB.Eddy", "en-GB"],
  ["eloquence.fr-FR.Jacques", "fr-FR"],
  ["eloquence.de-DE.Grandma", "de-DE"],
  ["speech.synthesis.voice.Fred", "en-US"],
  ["voice.compact.en-GB.Daniel", "en-GB"],
  ["voice.compact.en-US.Samantha", "en-US"],
  ["voice.compact.fr-CA.Amelie", "fr-CA"],
  ["voice.enhanced.fr-FR.Thomas", "fr-FR"],
].map(([name, lang]) => voice(`com.apple.${name}`, lang, { default: true }));

for (const [language, accents, name] of [
  ["en", ["en-US"], "Samantha"],
  ["en", ["en-us"], "Samantha"],
  ["en", ["de-DE", "en-GB", "en-US"], "Daniel"],
  ["en", ["en-NZ"], "Daniel"],
  ["fr", ["fr-CA"], "Amelie"],
  ["fr", ["en-GB"], "Thomas"],
  ["de", ["de-DE"], "Grandma"], // Better a robot than no voice.
]) {
  test(`Safari set to ${accents} reads ${language} as ${name}`, () => {
    assert.equal(chooseVoice(SAFARI, language, accents).voiceURI.split(".").pop(), name);
  });
}

test("a default that someone chose comes before the browser's accent", () => {
  const voices = [voice("Ann", "en_GB"), voice("Bob", "en_US", { default: true })];
  assert.equal(chooseVoice(voices, "en", ["en-GB"]), voices[1]);
});

test("no joke, no cloud and no other language is ever chosen", () => {
  const cloud = voice("Cloud", "en-GB", { localService: false, default: true });
  const voices = [...SAFARI.slice(0, 2), cloud, voice("Old", "enm")];
  assert.equal(chooseVoice(voices, "en", ["en-GB"]), undefined);
});

const ANDROID = [
  ...["eng-GB-f000", "eng-US-f000", "deu-DEU-f00", "fra-FR-default", "spa-ES-f000", "spa-US-f000"],
  ...["ita-IT-f000", "heb-IL", "fil-PH", "ja_JP_#Jpan", "", "C"],
].map((lang) => voice(`moz-tts:android:${lang}`, lang));

for (const [language, accents, lang] of [
  ["en", ["", "en-US"], "eng-US-f000"],
  ["de", ["de-DE"], "deu-DEU-f00"],
  ["fr", ["en-US"], "fra-FR-default"],
  ["es", ["es", "es-US"], "spa-US-f000"],
  ["it", ["it"], "ita-IT-f000"],
  ["ita", [], "ita-IT-f000"],
  ["iw", [], "heb-IL"],
  ["ja", [], "ja_JP_#Jpan"],
  ["fi", [], undefined],
]) {
  test(`Android reads ${language} with ${lang ?? "no voice"}`, () => {
    assert.equal(chooseVoice(ANDROID, language, accents)?.lang, lang);
  });
}
