// The page of Find the mouse. `?person=ID` says who is playing; without it the page asks.

import { art } from "../core/art.js";
import { fill, h } from "../core/dom.js";
import { loadPhrases, t } from "../core/i18n.js";
import { land } from "../core/motion.js";
import { failedToLoad } from "../core/router.js";
import { sound } from "../core/sound.js";
import { say, stopSpeaking } from "../core/speech.js";
import { loadStyles } from "../core/styles.js";
import { miceOf, partyBalloonsFor } from "../people/album.js";
import { findPerson } from "../people/store.js";
import { createSwitcher, nameInAddress, whoseTurn } from "../people/switcher.js";
import { throwConfetti } from "../table/results/confetti.js";
import { button } from "../ui/button.js";
import { holdBack } from "../ui/hold-back.js";
import { topBar } from "../ui/page.js";
import { createEnding } from "./ending.js";
import { prepareRun } from "./run.js";

/** @param {HTMLElement} root @param {import("../core/router.js").Visit} visit */
export async function show(root, { query, signal }) {
  try {
    await Promise.all([loadStyles("hunt/hunt.css"), loadPhrases("hunt")]);
  } catch (error) {
    return root.append(failedToLoad(error));
  }
  if (signal.aborted) return;
  signal.addEventListener("abort", stopSpeaking);
  signal.addEventListener("abort", land);
  const person = whoseTurn(query);
  const switcher = createSwitcher(person, query);
  const top = topBar(t("hunt.title"));
  top.querySelector("h1")?.after(switcher.node);
  const stage = h("div", { class: "hunt-stage" }, art("pieces/card-back"));
  const side = h("div", { class: "hunt-side" });
  root.append(h("div", { class: "hunt meadow whole-screen" }, top, stage, side));

  /** @param {import("./ending.js").Find[]} finds */
  function end(finds) {
    const count = miceOf(findPerson(person.id) ?? person);
    const grew = partyBalloonsFor(count) > partyBalloonsFor(count - finds.length);
    const words = `${t("hunt.end")} ${t(grew ? "hunt.balloon" : "hunt.to-park")}`;
    const play = prepareRun(person, { stage, side }, signal);
    const href = `park?${new URLSearchParams({ person: person.id })}`;
    const ways = [
      button({ label: t("hunt.again"), icon: "pieces/find-mouse", onPress: () => play(end) }),
      button({ label: t("park.title"), icon: "pieces/park", kind: "go", href }),
    ];
    const heading = h("h2", { tabindex: -1 }, words);
    const ending = createEnding(finds, count);
    land();
    fill(stage, ending);
    fill(side, heading, h("div", { class: "hunt-ways" }, ways));
    // The buttons take the place of Next, which a child may still be tapping.
    holdBack(side);
    // Focus the heading and not a button, so that a repeated key press does not skip the ending.
    heading.focus({ preventScroll: true });
    throwConfetti(ending);
    sound("win");
    say(words);
  }

  const play = prepareRun(person, { stage, side }, signal);
  const asking = switcher.askOnArrival();
  if (asking) return asking.addEventListener("abort", () => play(end), { signal });
  nameInAddress(person);
  play(end);
}
