// The picker for a player's "size", which is their age group: little, big or grown-up.

import { art } from "../core/art.js";
import { t } from "../core/i18n.js";
import { SIZES } from "../generated/table.js";
import { choice } from "../ui/controls.js";

/** @param {import("./store.js").Size} size */
export const sizePicture = (size) => art(`pieces/size-${size}`, "people-size-picture");

/** @param {(size: import("./store.js").Size) => void} onChange */
export function sizeChoice(onChange) {
  const choices = SIZES.map((value) => ({
    value,
    label: t(`size.${value}`),
    picture: sizePicture(value),
  }));
  const sizes = choice({ label: t("size.ask"), choices, onChange });
  sizes.node.classList.add("people-sizes");
  return sizes;
}
