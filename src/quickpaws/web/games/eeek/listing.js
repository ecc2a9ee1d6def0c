// Hide and Eeek!'s cover, levels and options, for the home page and the lobby.

import { art } from "../../core/art.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { CAMOUFLAGES } from "../../generated/table.js";
import { choice, stepper } from "../../ui/controls.js";
import { numbersPicker } from "./numbers/picker.js";

const MOST_MICE = 40;
// With the API's default of 12 mice, a whole game may reveal only one or two of them.
const USUAL_MICE = 36;

// The first level has the most mice, because a game to five cards turns over so few.
const LEVELS = /** @type {const} */ ([
  { value: "to-10", highest: 10, target: 5, camouflage: "easy", mice: MOST_MICE, size: 0.6 },
  { value: "to-20", highest: 20, target: 10, camouflage: "medium", mice: USUAL_MICE, size: 0.8 },
  { value: "full", highest: 100, target: 10, camouflage: "medium", mice: USUAL_MICE, size: 1 },
]);
const PRINTED = LEVELS[2];

/** @param {Record<string, any>} options */
const levelWith = (options) => LEVELS.find(({ highest }) => highest === options.highest) ?? PRINTED;

/** Draw an elephant that grows with the level, beside that many dots. @param {(typeof LEVELS)[number]} level */
function levelPicture({ highest, size }) {
  const elephant = art("pieces/elephant-trumpet");
  Object.assign(elephant.style, { transform: `scale(${size})`, transformOrigin: "80% 90%" });
  return h("span", { class: "fan" }, elephant, art(`pieces/up-to-${highest}`));
}

/** @type {import("../../board/game.js").Listing} */
export const eeek = {
  load: () => import("./game.js"),
  cover: "pieces/cover-eeek",
  noise: { picture: "pieces/elephant-trumpet", sound: "trumpet" },
  startingOptions: { mice: USUAL_MICE },
  levels: () =>
    LEVELS.map((level) => ({
      value: level.value,
      label: t(`eeek.level.${level.value}`),
      note: t(level === PRINTED ? "eeek.level.printed" : "lobby.house-rule"),
      picture: levelPicture(level),
      arrange: { options: { highest: level.highest } },
      suggests: { target: level.target, camouflage: level.camouflage },
      suggestsAtHome: { mice: level.mice },
    })),
  picker: numbersPicker,
  isUsual: ({ numbers = "numerals" }) => numbers === "numerals",
  levelOf: ({ options }) => levelWith(options).value,
  houseRules({ options }) {
    const level = levelWith(options);
    const ownTarget = options.target !== level.target && options.target !== PRINTED.target;
    return [
      ...(level === PRINTED ? [] : [t(`eeek.level.${level.value}`)]),
      ...(ownTarget ? [t("specific.own-target")] : []),
    ];
  },
  difficulty(arrange, hint) {
    const { node, set } = choice({
      label: t("eeek.camouflage"),
      hint,
      choices: CAMOUFLAGES.map((value) => ({
        value,
        label: t(`eeek.${value}`),
        picture: `pieces/hiding-${value}`,
      })),
      onChange: (camouflage) => arrange({ camouflage }),
    });
    return { node, show: ({ camouflage }) => set(camouflage) };
  },
  options(change) {
    const { node, set } = stepper({
      label: t("eeek.mice"),
      icon: "pieces/mouse",
      step: 2,
      onChange: (mice) => change({ mice }),
    });
    return [{ node, show: (table) => set(table.options.mice, 0, MOST_MICE) }];
  },
};
