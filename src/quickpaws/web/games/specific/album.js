import { art } from "../../core/art.js";
import { t } from "../../core/i18n.js";

/** Every tile that a person has held, even one that was then stolen. @type {import("../../people/album.js").Collection} */
export const animals = {
  deck: ({ deck }) => deck ?? "animals",
  earned: ({ view }, seat) => view.held[seat],
  picture: (animal) => art(`animals/${animal}`, "stamp"),
  name: (animal) => t(`animal.${animal}`),
};
