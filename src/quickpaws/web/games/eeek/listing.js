// Hide and Eeek!'s cover, levels and options, for the home page and the lobby.

import { art } from "../../core/art.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { CAMOUFLAGES } from "../../generated/table.js";
import { stepper } from "../../ui/controls.js";
import { numbersPicker } from "./numbers/picker.js";

const MOST_MICE = 40;

/** @type {import("../../board/game.js").Listing} */
export const eeek = {
  load: () => import("./game.js"),
  cover: "pieces/cover-eeek",
  noise: { picture: "pieces/elephant-trumpet", sound: "trumpet" },
  // With the API's default of 12 mice, a whole game may reveal only one or two of them.
  startingOptions: { mice: 36 },
  levels: () =>
    CAMOUFLAGES.map((camouflage) => ({
      value: camouflage,
      label: t(`eeek.${camouflage}`),
      picture: h("span", { class: "fan" }, art(`pieces/hiding-${camouflage}`)),
      arrange: { camouflage },
    })),
  picker: numbersPicker,
  isUsual: ({ numbers = "numerals" }) => numbers === "numerals",
  levelOf: (table) => table.settings.camouflage,
  houseRules: () => [],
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
