// Everyday things in the shape of a sphere.

import { INK } from "../../parts/figure.js";
import { sphere } from "./geometry.js";
import { detail, flat, line, oval } from "./marks.js";

const PANELS = [0, 72, 144, 216, 288].map(
  (turn) =>
    `<g transform="rotate(${turn})"><path d="M0-34V-62M31-79 56-78 65-54"/>${flat("M0-62 31-79 21-102H-21L-31-79Z", "#44393f")}</g>`,
);

/** Returns the curve of a meridian from pole to pole. @param {number} x Where it bulges to. */
const meridian = (x) => `M0-100A${Math.abs(x)} 100 0 0 ${x > 0 ? 1 : 0} 0 100`;

export const SPHERES = {
  football: sphere({
    radius: 84,
    fill: "#fff",
    turn: 14,
    surface: `${PANELS.join("")}${flat("M0-35 33-11 21 28H-21L-33-11Z", "#44393f")}`,
  }),
  "beach-ball": sphere({
    radius: 88,
    fill: "#fff",
    turn: 24,
    surface: [
      detail("M0-56Q-64-50-104 10L-70 84Q-62-10 0-56Z", "#ee4b43"),
      detail("M0-56Q-30 20-14 104L54 92Q56 0 0-56Z", "#2f8fe0"),
      detail("M0-56Q76-36 98 36L110-50Q50-80 0-56Z", "#ffd83d"),
      detail("M0-56Q14-84 42-96L-10-110Q-12-80 0-56Z", "#58c15a"),
      detail("M0-56Q-24-84-50-90L-90-56Q-44-76 0-56Z", "#ffd83d"),
      detail(oval(0, -56, 15, 11), "#fff"),
    ].join(""),
  }),
  orange: sphere({
    radius: 74,
    fill: "#ff9626",
    surface: line(
      "M30 20h.1m22-14h.1m-4 34h.1m22-16h.1M20 52h.1m18 14h.1M-6 70h.1M-50 30h.1m14 18h.1m-30-36h.1M62-26h.1M-8 34h.1",
      "#d96a0b",
      6,
    ),
    over: `${line("M94 42l8-3 9 4m-9-4v8", "#c9600a")}${detail("M103 38Q112 8 148 16Q138 46 103 38Z", "#58b647")}${line("M105 37 132 24", "#2f7d32")}${line("M102 39 99 27", INK, 6)}`,
  }),
  watermelon: sphere({
    radius: 86,
    fill: "#8fd460",
    turn: 28,
    surface: [-92, -60, -20, 24, 64, 94]
      .map((x) => {
        const stripe = `M0-78C${x * 1.2}-84 ${x * 1.45} 60 ${x * 0.2} 106`;
        return `${line(stripe, "#237a3b", 11)}<path d="${stripe}" stroke="#237a3b" stroke-width="19" stroke-dasharray="0 24 3 0"/>`;
      })
      .join(""),
    over: `${line("M131 37q2-16 14-16t8-10", INK, 9)}${line("M131 37q2-16 14-16t8-10", "#9b7a3c", 4)}`,
  }),
  wool: sphere({
    radius: 76,
    fill: "#f2709c",
    turn: -24,
    surface: [
      line([-86, -66, -42, -16, 16, 42, 66, 86].map(meridian).join(""), "#a82f5e", 4),
      detail("M-110-34Q0 0 110-50V16Q0 72-110 34Z", "#f78db1"),
      line("M-110-17Q0 18 110-34M-110 0Q0 36 110-17M-110 17Q0 54 110 0", "#a82f5e", 4),
      detail("M4 42Q50 36 100 20L80 80 20 110Q24 70 4 42Z", "#f2709c"),
      line("M24 41Q44 70 40 100M45 36Q64 60 60 90M66 31Q80 48 78 70", "#a82f5e", 4),
    ].join(""),
    over: [INK, "#f78db1"]
      .map((colour, at) => line("M62 158Q26 156 22 174T60 188T110 188", colour, 10 - at * 5))
      .join(""),
  }),
  earth: sphere({
    radius: 85,
    fill: "#46a6ee",
    surface: [
      "M-88-52Q-62-88-34-86Q-24-70-38-60Q-36-46-54-38Q-62-26-70-30Q-72-16-58-8Q-40-10-30 6Q-12 12-20 28Q-24 46-38 56Q-40 76-48 80Q-60 56-58 36Q-74 22-68 2Q-92-14-88-52Z",
      "M22-30Q40-40 56-30Q72-32 78-12L90-10Q88 8 78 18Q78 48 56 66Q44 60 46 36Q46 20 38 12Q14 16 8-4Q8-22 22-30Z",
      "M18-44Q14-56 28-60Q24-76 44-90L104-60V-20Q84-24 78-40Q62-40 54-50Q36-52 18-44Z",
    ]
      .map((land) => detail(land, "#7fd05c"))
      .join("")
      .concat(detail("M-30-102Q-22-86-8-88Q4-80 14-88Q26-88 30-102Z", "#fff")),
  }),
  "tennis-ball": sphere({
    radius: 70,
    fill: "#d9ec3c",
    turn: 30,
    surface: ["#7f9420", "#fff"]
      .map((colour, at) =>
        line("M-66-80C-8-44-8 44-66 80M72-74C26-40 26 40 72 74", colour, 16 - at * 6),
      )
      .join(""),
  }),
  basketball: sphere({
    radius: 86,
    fill: "#e2672e",
    turn: -18,
    surface: line(
      "M0-100Q24 0 0 100M-100 0Q0 26 100 0M-74-68C-26-36-26 50-70 72M68-74C42-34 46 44 74 68",
      INK,
      6,
    ),
  }),
  bauble: sphere({
    radius: 76,
    fill: "#9a62e0",
    surface: [
      detail("M-104-22Q0 30 104-22V20Q0 76-104 20Z", "#ffd83d"),
      line("M-98 0-82 24-66 10-46 38-24 20 0 44 24 20 46 38 66 10 82 24 98 0", "#ee4b43", 5),
      line("M-44-34h.1M0-24h.1M44-34h.1M-44 66h.1M0 76h.1M44 66h.1", "#fff", 13),
    ].join(""),
    over: `<circle cx="100" cy="11" r="7" stroke-width="3"/>${detail("M88 17H112V30Q100 36 88 30Z", "#ffd83d")}`,
  }),
};
