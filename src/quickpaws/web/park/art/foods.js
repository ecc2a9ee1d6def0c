// The foods on each dish. The first is the diet die's own symbol.

import { art } from "../../core/art.js";
import { disc, line, picture, shape } from "./svg.js";

/** @typedef {"plants" | "meat"} Food */

const LEAF = "#5cbf62";
const [MEAT, SHINE, BONE] = ["#cf4f3d", "#f6a08b", "#fff3dc"];

const PLANTS = [
  // A carrot, an apple, broccoli and a slice of melon.
  shape("M64 34C52 6 72 0 74 24C92 4 104 24 78 32C100 40 84 56 66 38Z", LEAF) +
    shape("M8 92Q20 50 48 28C66 20 82 38 72 54Q48 82 8 92Z", "#ff9433") +
    line("M38 46l9 8M26 66l7 6M56 62l-6-6", 3),
  shape("M50 30C14 8 0 56 24 84Q36 97 50 90Q64 97 76 84C100 56 86 8 50 30Z", "#a5dc52") +
    line("M50 32Q50 18 43 9", 4) +
    shape("M53 20Q60 2 80 7Q74 24 53 20Z", LEAF) +
    line("M24 52q1-11 10-13", 5, "#fff"),
  shape("M32 54Q42 74 38 92H62Q58 74 68 54Z", "#b9e68f") +
    shape(
      "M24 60C0 58 2 28 22 28C22 4 50 2 56 16C74 4 90 20 84 32C102 42 92 64 74 60Q50 70 24 60Z",
      "#3fa652",
    ) +
    line("M28 42q5-7 12-2M56 34q7-5 12 2M48 52q5-5 10 0", 3),
  shape("M4 32H96C96 98 4 98 4 32Z", LEAF) +
    shape("M15 32H85C83 82 17 82 15 32Z", "#ff7d86") +
    line("M32 43v4M50 52v4M68 43v4M50 39v2", 4),
];

const MEATS = [
  // A sausage, a steak and a ham.
  shape("M18 22 6 14 22 6ZM78 82 94 78 86 94Z", MEAT) +
    shape("M10 34C8 16 36 14 38 32Q42 58 68 62C86 64 84 92 66 90Q14 86 10 34Z", MEAT) +
    line("M22 38Q25 60 42 70", 5, SHINE),
  shape("M8 46C8 12 62 8 84 28C106 52 84 90 58 84C44 80 44 72 28 72Q8 70 8 46Z", BONE) +
    shape("M17 46C18 21 60 18 77 35C94 53 78 80 60 75C48 71 46 63 30 63Q17 62 17 46Z", MEAT) +
    disc(62, 50, 8, BONE) +
    line("M28 44q8-10 20-10", 4, SHINE),
  shape("M14 44C0 28-4 50 5 50C-4 52 2 72 14 56H86C98 72 104 52 95 50C104 48 98 28 86 44Z", BONE) +
    shape("M22 32Q50 12 78 32Q84 50 78 68Q50 88 22 68Q16 50 22 32Z", MEAT) +
    line("M33 38Q48 29 62 34", 5, SHINE) +
    line("M46 54v9M58 52v9", 3.5),
];

/** @satisfies {Record<Food, unknown>} */
export const FOODS = {
  plants: { symbol: "symbols/herbivore", crumb: LEAF, others: PLANTS },
  meat: { symbol: "symbols/carnivore", crumb: MEAT, others: MEATS },
};

/** @param {Food} food @param {number} helping How many were served before this one. */
export function foodPicture(food, helping) {
  const { symbol, others } = FOODS[food];
  const index = helping % (others.length + 1);
  return index ? picture(others[index - 1]) : art(symbol);
}
