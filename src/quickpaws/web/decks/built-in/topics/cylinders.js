// Everyday things in the shape of a cylinder.

import { INK } from "../../parts/figure.js";
import { band, cylinder, ring } from "./geometry.js";
import { detail, flat, line, oval } from "./marks.js";

const STEEL = "#d5dce2";

/** @param {number} x @param {number} y The flame's base. @param {number} size */
const flame = (x, y, size) =>
  `<g transform="translate(${x} ${y})scale(${size})"><path d="M0 0C-20-2-14-22 1-38C12-22 20-2 0 0Z" fill="#ffb020" stroke-width="${2.5 / size}"/>${flat("M0-3C-9-4-6-13 0-20C6-13 9-4 0-3Z", "#fff3a8")}</g>`;

/** @param {number} x @param {number} y */
const cakeCandle = (x, y) =>
  `${detail(`M${x - 4} ${y}v-28h8v28Z`, "#5db4ee")}${flame(x, y - 30, 0.55)}`;

/** @param {number} side 1 for the right drumstick, and -1 for the left. */
const drumstick = (side) =>
  `${line(`M${side * 16}-8 ${side * 68}-52`, INK, 10)}${line(`M${side * 16}-8 ${side * 68}-52`, "#e9b872", 5)}${detail(oval(side * 16, -8, 7, 5.5), "#e9b872")}`;

export const CYLINDERS = {
  tin: cylinder({
    radius: 56,
    length: 116,
    fill: STEEL,
    end: line(oval(0, 0, 45) + oval(0, 0, 28), "#8794a0", 4),
    side: `${band(56, 12, 104, "#58b647")}${detail("M-38 80Q-10 48 20 76L38 62Q33 80 38 98L20 86Q-10 114-38 80Z", "#fff6df")}${line("M-14 69Q-7 81-14 93M2 74q4 7 0 14", "#8794a0")}${line("M-24 78h.1", INK, 6)}`,
  }),
  drum: cylinder({
    radius: 76,
    length: 72,
    y: 116,
    fill: "#ee4b43",
    lid: "#fff6df",
    side: `${line("M-76 20-62 76-42 40-20 90 0 44 20 90 42 40 62 76 76 20", "#fff", 4.5)}${band(76, 0, 13, "#2f8fe0")}${band(76, 59, 72, "#2f8fe0")}`,
    over: drumstick(1) + drumstick(-1),
  }),
  candle: cylinder({
    radius: 40,
    length: 104,
    y: 118,
    fill: "#9a62e0",
    lid: "#d4b8f7",
    side: detail(
      "M-40 0V24Q-34 36-28 26Q-22 18-20 42Q-12 56-6 42Q-4 24 6 28Q14 42 22 28Q30 16 40 22V0Z",
      "#c3a0f2",
    ),
    over: `${flame(0, -12, 1.2)}${line("M0 0V-17", INK, 3.5)}`,
  }),
  log: cylinder({
    radius: 46,
    length: 128,
    turn: -100,
    fill: "#9a6238",
    lid: "#f3cf94",
    end: line(oval(0, 0, 34) + oval(0, 0, 21) + oval(0, 0, 7), "#b57b3f", 4),
    side: `${line("M-30 26q4 20 0 44m2 16v40M-10 30v28m2 46q-4 16 0 32M14 28q4 14 0 26m2 52v26M33 26q-3 30 1 56m-1 14v28", "#5f391d", 3)}${detail(oval(2, 80, 10, 14), "#c68e55")}${line("M2 76v8", "#5f391d", 3)}`,
  }),
  "toilet-roll": cylinder({
    radius: 60,
    length: 96,
    fill: "#fff",
    end: `${line(oval(0, 0, 47) + oval(0, 0, 36), "#cfd4db", 3)}<path d="${oval(0, 0, 23)}" fill="#b98a55" stroke-width="4.5"/>${flat(oval(0, 6, 17, 14), "#6b4526")}`,
    side: `<path d="M-26 30V116M18 30V118" stroke="#9aa5b1" stroke-dasharray="3 7"/>`,
    over: `${detail("M60 0Q68-14 88-14V82Q68 82 60 96Z", "#eef1f5")}<path d="M60 0V96"/>`,
  }),
  battery: cylinder({
    radius: 35,
    length: 126,
    turn: 36,
    fill: "#4b4a58",
    lid: STEEL,
    side: `${band(35, 0, 42, "#ff9626")}${line("M-9 35H9M0 26V44", INK, 5)}${line("M-8 127H8", "#fff", 5)}${flat("M7 66-14 96H-2L-7 118 15 86H3Z", "#ffd83d")}`,
    over: `${detail("M-12-9V0a12 5 0 0 0 24 0V-9Z", "#aab4be")}${detail(oval(0, -9, 12, 5), "#f2f5f7")}`,
  }),
  "drink-can": cylinder({
    radius: 43,
    length: 128,
    turn: 8,
    fill: "#2f8fe0",
    lid: STEEL,
    end: `${line(oval(0, 0, 35), "#8794a0", 4)}${flat(oval(0, 17, 14, 12), INK)}<rect x="-9" y="-26" width="18" height="30" rx="9" fill="#fff" stroke-width="4"/>`,
    side: `${band(43, 0, 7, STEEL)}${band(43, 121, 128, STEEL)}${detail("M-43 84Q-20 66 0 86T43 78V104Q20 126 0 110T-43 108Z", "#ffd83d")}${line("M-14 44h.1M10 40h.1M22 52h.1M-4 60h.1M-24 58h.1", "#fff", 7)}`,
    over: `${line("M0 6-4-20-28-26", INK, 11)}${line("M0 6-4-20-28-26", "#ff7d8e", 6)}`,
    y: 106,
  }),
  "birthday-cake": cylinder({
    radius: 76,
    length: 66,
    y: 120,
    fill: "#ffdf94",
    lid: "#ffb9ce",
    side: `${line(ring(76, 44), "#e04a5f", 8)}${detail("M-76 0V24Q-68 42-58 34Q-48 54-34 43Q-18 62-4 47Q12 62 28 45Q44 54 54 36Q68 42 76 22V0Z", "#ff9dbb")}`,
    end: line("M-56 10h.1M-26 52h.1M22 54h.1M58 12h.1M-20-48h.1M22-48h.1", "#fff", 14),
    over: cakeCandle(-34, -2) + cakeCandle(0, 8) + cakeCandle(34, -2),
  }),
  coins: cylinder({
    radius: 52,
    length: 98,
    fill: "#f2b829",
    lid: "#ffdf5e",
    end: `${line(oval(0, 0, 42), "#b87a00", 4)}${flat("M0-32 9-11 31-10 14 5 20 27 0 15-20 27-14 5-31-10-9-11Z", "#c98a10")}`,
    side: [0, 14, 28, 42, 56, 70, 84]
      .map(
        (y) =>
          `${band(52, y, y + 14, y % 28 ? "#f2b829" : "#ffd24a")}<path d="${ring(52, y + 7)}" stroke="#b87a00" stroke-width="7" stroke-dasharray="1.5 6" stroke-linecap="butt"/>`,
      )
      .join(""),
  }),
};
