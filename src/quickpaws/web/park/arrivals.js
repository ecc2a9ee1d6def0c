// Whatever is new since a person's last visit waits in a present. The presents open by themselves,
// one after another, and at once when touched.

import { icon } from "../core/art.js";
import { t } from "../core/i18n.js";
import { pop } from "../core/motion.js";
import { wait } from "../core/pace.js";
import { markSeen } from "../people/album.js";
import { dialogIsOpen } from "../ui/dialog.js";
import { PRESENT } from "./art/props.js";
import { picture } from "./art/svg.js";
import { hop } from "./effects.js";
import { cue } from "./sounds.js";

/** @import {Spot, Stage} from "./scene.js" */

// More presents than this open in a quick run, with one announcement for all of them.
const MOST_ANNOUNCED = 6;
const [SUSPENSE, QUICK_GAP] = [600, 240];

/**
 * Draw each spot as its owner last saw it, and wrap those that have grown since.
 * @param {import("../people/store.js").Person | undefined} person
 * @param {Map<Spot, HTMLElement>} buttons @param {Stage} scene
 */
export function wrapArrivals(person, buttons, scene) {
  /** @type {Map<Spot, HTMLElement>} */
  const presents = new Map();
  for (const [spot, button] of buttons) {
    const seen = Math.min(spot.stage, person?.park.seen[spot.name] ?? 0);
    spot.show(seen);
    if (seen === spot.stage) continue;
    const present = picture(PRESENT, "park-present", 2.4);
    presents.set(spot, present);
    button.append(present);
  }

  /** Open a spot's present, and return whether it had one. @param {Spot} spot */
  function open(spot, { quiet = false } = {}) {
    const present = presents.get(spot);
    if (!present || !person) return false;
    presents.delete(spot);
    markSeen(person.id, spot.name, spot.stage);
    const star = icon("star");
    star.classList.add("park-new");
    present.replaceWith(star);
    spot.show(spot.stage);
    pop(spot.figure);
    cue("unwrap");
    const { spots, size } = scene.layout();
    const stars = { count: quiet ? 4 : 9, px: size * 0.24, reach: size * 0.8 };
    scene.effects.burst(() => icon("star"), spots[spot.name], stars);
    if (quiet) return true;
    scene.speak(spot.name, spot.news);
    scene.later(350, () => spot.celebrate({ quiet: false }));
    return true;
  }

  /** @param {AbortSignal} signal */
  async function openAll(signal) {
    const quiet = presents.size > MOST_ANNOUNCED;
    await wait(SUSPENSE, signal);
    for (const [spot, present] of presents) {
      while (quiet ? document.hidden || dialogIsOpen() : scene.isBusy())
        await wait(QUICK_GAP, signal);
      hop(present);
      await wait(quiet ? QUICK_GAP : SUSPENSE, signal);
      open(spot, { quiet });
      if (quiet && !presents.size && !scene.isBusy()) scene.speak(spot.name, t("park.many"));
    }
  }

  return { open, openAll };
}
