// What the teacher's page and a pupil's page share when a few tablets are handed from group to group.

import { h } from "../core/dom.js";
import { loadPhrases, t } from "../core/i18n.js";
import { loadStyles } from "../core/styles.js";

const COLOURS = ["blue", "yellow", "green", "pink", "purple", "orange", "teal", "red"];

export const loadTurns = () =>
  Promise.all([loadStyles("classroom/turns.css"), loadPhrases("turns")]);

/** @param {number} number */
export const tabletColour = (number) => COLOURS[(number - 1) % COLOURS.length];

/**
 * Build a picture of a tablet with its number. The projector and the tablet show the same picture,
 * so that a child who cannot read can match them.
 * @param {number} number
 */
export const tabletSign = (number) =>
  h(
    "span",
    { class: "turns-sign", role: "img", "aria-label": t("turns.tablet", { number }) },
    `${number}`,
  );
