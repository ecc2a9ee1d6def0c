// Specific's cover, levels and house rules, for the home page and the lobby.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { animals, loadDeck, loadedDeck } from "../../decks/decks.js";
import { deckPicker } from "../../decks/picker.js";
import { toggle } from "../../ui/controls.js";

const VARIANTS = ["first-steps", "intermediate", "standard"];
// A child's first die is the animal's home, which is the easiest to tell from its picture.
const ANIMAL_DICE = /** @type {const} */ (["environment", "legs", "diet"]);
const HOUSE_RULES = [
  { name: "keep_hunting", icon: "magnifier", usual: false },
  { name: "stealing", icon: "steal", usual: true },
];

/** @type {import("../../board/game.js").Listing} */
export const specific = {
  load: () => import("./game.js"),
  cover: "pieces/cover-specific",
  noise: { picture: "pieces/cow-moo", sound: "moo" },
  levels({ deck: id = animals.id } = {}) {
    const deck = loadedDeck(id) ?? animals;
    const dice = deck === animals ? ANIMAL_DICE : deck.dice;
    return VARIANTS.slice(0, dice.length).map((variant, index) => ({
      value: variant,
      label: t(dice.length === 1 ? "specific.one-die" : `specific.${variant}`),
      picture: h("span", { class: "fan" }, dice.slice(0, index + 1).map(deck.dieArt)),
      arrange: { options: { variant } },
    }));
  },
  loadLevels: ({ deck = animals.id }) => (loadedDeck(deck) ? undefined : loadDeck(deck)),
  picker(arrange) {
    const { node, show } = deckPicker((id) => arrange({ deck: id }));
    return { node, show: (appearance) => show(appearance.deck ?? "animals") };
  },
  isUsual: (appearance) => (appearance.deck ?? "animals") === "animals",
  levelOf: (table) => table.options.variant,
  houseRules: ({ options, usual_target }) => [
    ...((options.target ?? usual_target) === usual_target ? [] : [t("specific.own-target")]),
    ...HOUSE_RULES.filter(({ name, usual }) => options[name] !== usual).map(({ name }) =>
      t(`specific.${name}`),
    ),
  ],
  options: (change) =>
    HOUSE_RULES.map(({ name, icon, usual }) => {
      // A switch is on when its option differs from the default, whether the default is true or
      // false.
      const { node, set } = toggle({
        label: t(`specific.${name}`),
        hint: t(`specific.${name}.hint`),
        tag: t("lobby.house-rule"),
        icon,
        onChange: (on) => change({ [name]: on !== usual }),
      });
      return { node, show: (table) => set(table.options[name] !== usual) };
    }),
};
