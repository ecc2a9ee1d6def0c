// The practice page. Its address chooses the game, the deck or way of writing numbers, the person
// and the level; see docs/practice.md. Without a level it shows the menu.

import { fill } from "../core/dom.js";
import { loadPhrases, t } from "../core/i18n.js";
import { failedToLoad } from "../core/router.js";
import { stopSpeaking } from "../core/speech.js";
import { loadStyles } from "../core/styles.js";
import { loadPicks } from "../games/picks.js";
import { keepPerson, nameInAddress, pathFor, whoseTurn } from "../people/switcher.js";
import { button } from "../ui/button.js";
import { goAndFocus, showMenu } from "./menu.js";
import { numberCourse } from "./numbers/course.js";
import { showOutcome } from "./outcome.js";
import { asked } from "./progress/address.js";
import { createRun } from "./run.js";
import { tileCourse } from "./tiles/course.js";

/** @import {Visit} from "../core/router.js" @import {Course, Level} from "./progress/course.js" */

/** @type {Record<string, {open: (visit: Visit) => Promise<Course>, parameters: string[]}>} */
const COURSES = {
  specific: { open: tileCourse, parameters: ["deck", "dice"] },
  eeek: { open: numberCourse, parameters: ["highest", "numbers"] },
};

/** Return the game that the address names or implies, or else the last one chosen. @param {URLSearchParams} query */
function gameOf(query) {
  const games = Object.keys(COURSES);
  return (
    asked(query, "game", games) ??
    games.find((game) => COURSES[game].parameters.some((name) => query.has(name))) ??
    games.find((game) => game === loadPicks().game) ??
    games[0]
  );
}

/**
 * Play runs at one level, until the person leaves.
 * @param {HTMLElement} root @param {import("../people/store.js").Person} person
 * @param {Course} course @param {Level} level @param {AbortSignal} signal
 */
async function play(root, person, course, level, signal) {
  const toMenu = () => goAndFocus(pathFor(person, course.query), `[data-level="${level.value}"]`);
  const back = () =>
    button({ label: t("common.back"), icon: "back", kind: "round", onPress: toMenu });
  const running = new AbortController();
  signal.addEventListener("abort", () => running.abort(), { signal: running.signal });

  const run = createRun(person, course.game, level, back(), running.signal);
  root.classList.add("whole-screen");
  fill(root, run.node);
  const outcome = await run.play();
  running.abort();
  root.classList.remove("whole-screen");
  const again = () => play(root, person, course, level, signal);
  showOutcome(root, outcome, { person, course, level, backButton: back(), again });
}

/** @param {HTMLElement} root @param {Visit} visit */
export async function show(root, visit) {
  const { query, signal } = visit;
  const styles = ["practice/practice.css", "practice/run.css", "games/specific/narrowing.css"].map(
    loadStyles,
  );
  try {
    await Promise.all([loadPhrases("practice"), ...styles]);
  } catch (error) {
    return root.append(failedToLoad(error));
  }
  const course = await COURSES[gameOf(query)].open(visit);
  if (signal.aborted) return;
  signal.addEventListener("abort", stopSpeaking);

  const person = whoseTurn(query);
  const values = course.levels.map(({ value }) => value);
  const value = asked(query, course.parameter, values);
  const level = course.levels.find((one) => one.value === value);
  if (!level) return showMenu(root, person, course);
  document.title = `${t("practice.title")} · Quickpaws`;
  keepPerson(person);
  // A copy of an address with `new` would make up a person on every device that opened it.
  if (query.has("new")) nameInAddress(person);
  play(root, person, course, level, signal);
}
