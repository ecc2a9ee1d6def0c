// The rivals, who are the four built-in bots: their gestures, and the path on which one is chosen.

import { icon } from "../core/art.js";
import { fill, h, patch } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { animate } from "../core/motion.js";
import { sound } from "../core/sound.js";
import { LEVELS } from "../generated/table.js";
import { avatar, nameOf } from "./badge.js";
import { closeDialog, openDialog } from "./dialog.js";

/** @typedef {(typeof LEVELS)[number]} Level */

/** Returns how a rival looks away from a table. @param {Level} level */
export const rivalLooks = (level) => ({ face: "", colour: "grey", level });

/** @type {Record<Level, string[]>} Each rival's way of celebrating, as a list of transforms. */
const CELEBRATIONS = {
  random: ["rotate(390deg)", "rotate(335deg)", "rotate(372deg)", "rotate(360deg)"],
  easy: [-22, 0, -22, 0, -22, 0].map((y) => `translateY(${y}%) scaleY(${y ? 1.08 : 0.9})`),
  normal: ["rotate(-14deg)", "rotate(-14deg) scale(1.2)", "rotate(-14deg) scale(1.2)", "none"],
  expert: [30, -30, 18, -18, 0].map((x) => `translateX(${x}%) skewX(${-x / 2}deg)`),
};
/** @type {Record<Level, string[]>} And its way of taking a slip. */
const STUMBLES = {
  random: ["rotate(-170deg)", "rotate(-190deg)", "rotate(-180deg)", "none"],
  easy: ["translateY(20%) scale(0.6)", "translateY(20%) scale(0.6)", "none"],
  normal: [16, -16, 16, -16, 0].map((turn) => `rotate(${turn}deg)`),
  expert: ["scale(1.25)", "scale(1.25) rotate(4deg)", "scale(1.25) rotate(-4deg)", "none"],
};

/**
 * Plays the gesture that goes with a rival's expression. A person, whose `level` is null, has none.
 * @param {Element} face @param {Level | null} level
 * @param {import("./expressions.js").Expression} expression
 */
export function gesture(face, level, expression) {
  const gestures = expression === "pleased" ? CELEBRATIONS : expression === "oops" && STUMBLES;
  if (level && gestures) animate(face, { transform: ["none", ...gestures[level]] }, 900);
}

/**
 * Creates the path: the rivals on rising steps, as buttons. `show` gives each a star for every
 * level at which it is beaten, and marks the chosen one.
 * @param {(rival: Level) => void} onPick
 */
export function rivalPath(onPick) {
  const steps = LEVELS.map((level, rank) => {
    const looks = rivalLooks(level);
    const [face, stars] = [avatar(looks), h("span", { class: "rival-stars" })];
    const onclick = () => {
      sound("tap");
      gesture(face, level, "pleased");
      onPick(level);
    };
    const name = h("span", { class: "rival-name" }, nameOf(looks));
    const node = h("button", { type: "button", class: "rival-step", onclick }, face, stars, name);
    node.style.setProperty("--rank", `${rank}`);
    return { node, looks, stars };
  });

  /** @param {{beaten: Record<string, Level[]>, chosen?: Level}} state */
  function show({ beaten, chosen }) {
    for (const { node, looks, stars } of steps) {
      const wins = Object.values(beaten).filter((rivals) => rivals.includes(looks.level));
      const label = t(wins.length ? "rival.beaten" : "rival.label", {
        name: nameOf(looks),
        skill: t(`rival.${looks.level}.skill`),
      });
      patch(node, { "aria-label": label, "aria-current": looks.level === chosen });
      fill(stars, ...wins.map(() => icon("star")));
    }
  }

  show({ beaten: {} });
  const buttons = steps.map(({ node }) => node);
  const group = { class: "rival-path", role: "group", "aria-label": t("bot.which") };
  return { node: h("div", group, buttons), show };
}

/** Opens a dialog for choosing a rival. @param {(level: Level) => void} onPick */
export function pickBot(onPick) {
  const path = rivalPath((level) => {
    closeDialog();
    onPick(level);
  });
  openDialog(t("bot.which"), [path.node, h("small", {}, t("rival.order"))]);
}
