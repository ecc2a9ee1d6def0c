// Draws the park's sky, land and water to fit a screen, as one picture that never moves. A spot is
// 100 units wide, so the scenery keeps the animals' scale. Far things have pale outlines, so that
// the animals stand out.

import { BANDS } from "./layout.js";
import { disc, drawingUrl, line, shape, tint } from "./svg.js";

/**
 * @typedef {object} Plan The scene's measurements, in units.
 * @property {number} width
 * @property {number} height
 * @property {number} top The top of the sky's band.
 * @property {number} horizon
 * @property {number} shore
 * @property {number} bed
 * @property {(name: string) => [number, number]} at A spot's middle.
 */

const PERCHED = ["eagle", "seagull", "parrot"];
const RAINBOW = ["#ff9d9d", "#ffd08a", "#fff3a0", "#b6f0a8", "#c5bcff"];
const PETALS = ["#fff", "#ff9ccb", "#ffe066", "#c9b2ff"];
const [GREEN_LINE, SAND, SAND_LINE] = ["#3f8f4c", "#ffe6a8", "#c99a55"];

/** A number from 0 to 1. Consecutive indexes are spread evenly. @param {number} index */
const spread = (index) => (index * 0.618034 + 0.3) % 1;

/** @param {number} count @param {(index: number) => string} draw */
const times = (count, draw) => Array.from({ length: Math.ceil(count) }, (_, n) => draw(n)).join("");

/** @param {number} x @param {number} y @param {number} scale @param {string} shapes */
const put = (x, y, scale, shapes) =>
  `<g transform="translate(${x} ${y}) scale(${scale})">${shapes}</g>`;

/** @param {string} colour */
const edge = (colour) => `stroke="${colour}"`;

/** @param {string} id @param {string} from @param {string} to */
const gradient = (id, from, to) =>
  `<linearGradient id="${id}" x2="0" y2="1"><stop stop-color="${from}"/>` +
  `<stop offset="1" stop-color="${to}"/></linearGradient>`;

/**
 * Return the path of everything below a wavy line.
 * @param {Plan} plan @param {number} y @param {number} length @param {number} rise
 */
const below = ({ width, height }, y, length, rise, shift = 0) =>
  `M${-10 - shift} ${y}q${length / 2} ${-rise} ${length} 0` +
  `${times((width + shift) / length + 1, () => `t${length} 0`)}V${height + 9}H-10Z`;

const CLOUD = "M-34 12C-56 12-54-12-35-10C-34-28-8-30-2-17C8-30 32-24 31-9C54-14 56 12 34 12Z";
const SUN =
  times(12, (n) => `<path transform="rotate(${n * 30})" d="M-5-29 0-40 5-29Z" fill="#ffe066"/>`) +
  disc(0, 0, 25, "#ffd34e") +
  line("M-12-3q3-5 6 0M6-3q3-5 6 0M-7 7q7 8 14 0", 2, "#a8701c") +
  line("M-15 6h.1M15 6h.1", 6, "#ffa477");
const CROWN = "M-16-20C-36-20-36-46-20-47C-20-70 18-72 20-48C38-46 36-20 16-20Z";
const TREE =
  shape("M-5 2-3-24H3L5 2Z", "#b5825a", edge("#7d5636")) +
  shape(CROWN, "#6fcb6c", edge(GREEN_LINE)) +
  line("M-14-34h.1M3-52h.1M15-32h.1", 6, "#ff7d6e");
const FIR =
  shape("M-3 2V-12H3V2Z", "#b5825a", edge("#7d5636")) +
  shape("M-22-9-10-28H-16L-6-44H-11L0-64 11-44H6L16-28H10L22-9Z", "#55b87a", edge(GREEN_LINE));
const TUFT = line("M-5 0-7-6M0 0V-9M5 0 7-6", 1.8, "#58b356");
const TOADSTOOL =
  shape("M-3 0-2-8H2L3 0Z", "#fff8ea", 'stroke-width="1.2"') +
  shape("M-9-7C-8-19 8-19 9-7Z", "#f2564d", 'stroke-width="1.2"') +
  line("M-3-11h.1M3-12h.1", 2.6, "#fff");
const WEED = shape(
  "M-4 4C-16-14 4-24-6-42Q-10-56 0-68C0-52 14-46 7-28C2-16 12-8 5 4Z",
  "#43bd95",
  edge("#1f8578"),
);
const BRANCHES = "M0 2V-34M0-10Q-16-12-15-28M0-16Q14-18 14-36M14-24l9-4";
const CORAL = line(BRANCHES, 10, "#c95f86") + line(BRANCHES, 6.5, "#ffa3b8");
const SHELL =
  shape("M-4 4-15-8C-14-24 14-24 15-8L4 4Z", "#fff1e6", edge("#d49a86")) +
  line("M0 1V-16M-2 1-8-13M2 1 8-13", 1.4, "#d49a86");
const ROCKS =
  shape("M-22 4C-22-20 8-22 10 4Z", "#9db4cc", edge("#5f7c9c")) +
  shape("M2 5C4-10 24-10 25 5Z", "#b9cadb", edge("#5f7c9c"));

/** @param {string} colour */
const flower = (colour) =>
  line("M0 0V-9", 1.6, GREEN_LINE) +
  line("M0-15h.1M3.8-12h.1M2.4-8h.1M-2.4-8h.1M-3.8-12h.1", 4.6, colour) +
  line("M0-11h.1", 3.6, "#ff9433");

/** @param {Plan} plan */
function sky({ width, top, horizon, at }) {
  const radius = Math.min(width * 0.36, (horizon - top) * 0.8);
  const bow = RAINBOW.map((colour, n) =>
    disc(width * 0.3, horizon, radius - n * 9, "none", `stroke="${colour}" stroke-width="9.3"`),
  );
  const far = times(width / 130, (n) =>
    put(
      n * 130 + 40,
      20 + spread(n) * (horizon - 90),
      0.5 + spread(n * 3) * 0.5,
      tint(CLOUD, "#ffffff90"),
    ),
  );
  const perches = PERCHED.map(at).map(([x, y]) =>
    put(x, y + 52, 0.85, shape(CLOUD, "#fff", edge("#8fc3e6"))),
  );
  return [
    tint(`M0 0H${width}V${horizon + 40}H0Z`, "url(#sky)"),
    `<g opacity=".55">${bow.join("")}</g>`,
    far,
    put(width * 0.56, Math.max(38, top * 0.7), 0.85, `<g stroke="#e8a92e">${SUN}</g>`),
    ...perches,
  ].join("");
}

/** @param {Plan} plan */
function land(plan) {
  const { width, horizon, shore, at } = plan;
  const [[firstX, upper], [secondX, lower]] = BANDS.land.map(at);
  // Trees stand above the lower row, or between the spots if the rows are nearly level.
  const aside = lower - upper < 40 ? (secondX - firstX) / 2 : 0;
  const trees = BANDS.land
    .filter((_, index) => index % 2)
    .map((name, n) =>
      put(at(name)[0] + aside, horizon + 4, 0.66 + spread(n) * 0.2, n % 2 ? FIR : TREE),
    );
  const plants = times((width * (shore - horizon)) / 900, (n) => {
    const [x, y] = [spread(n) * width, horizon + 20 + ((n * 0.7549) % 1) * (shore - horizon - 30)];
    if (BANDS.land.map(at).some(([a, b]) => Math.hypot(x - a, y - 12 - b) < 52)) return "";
    const plant = n % 11 === 5 ? TOADSTOOL : n % 3 ? TUFT : flower(PETALS[n % PETALS.length]);
    return put(x, y, 1, plant);
  });
  const ground = BANDS.land.map((name) => {
    const [x, y] = at(name);
    const fill = ["earthworm", "ant"].includes(name) ? "#d9b078" : "#7fcf6c";
    return `<ellipse cx="${x}" cy="${y + 37}" rx="44" ry="11" fill="${fill}" stroke="none"/>`;
  });
  return [
    tint(below(plan, horizon - 24, 170, 44, 60), "#b4e0d2"),
    shape(below(plan, horizon - 10, 230, -30, 150), "#c0eba4", edge("#8ccb84")),
    shape(below(plan, horizon, 300, 9), "url(#land)", edge(GREEN_LINE)),
    ...trees,
    plants,
    ...ground,
    shape(below(plan, shore - 6, 90, 6, 30), SAND, edge(SAND_LINE)),
  ].join("");
}

/** @param {Plan} plan */
function water(plan) {
  const { width, height, shore, bed, at } = plan;
  const surface = `M-10 ${shore + 5}${times(width / 30 + 1, () => "q15 10 30 0")}`;
  const rays = times(width / 150, (n) =>
    tint(
      `M${n * 150 + 70} ${shore + 14}h${18 + spread(n) * 20}L${n * 150 + 60} ${bed}h-64Z`,
      "#ffffff17",
    ),
  );
  const bubbles = times(width / 45, (n) =>
    disc(
      n * 45 + 12,
      shore + 28 + spread(n) * (bed - shore - 50),
      2 + (n % 3),
      "none",
      edge("#ffffff90"),
    ),
  );
  const growth = BANDS.water
    .filter((_, index) => index % 2 === 0)
    .map(at)
    .map(([x, y], n) => {
      const scale = Math.min(1, Math.max(0.45, (bed - y - 20) / 68));
      const weeds = put(-13, 0, 0.7, WEED) + put(0, 2, 1, WEED);
      return put(
        x,
        bed + 12,
        scale,
        n % 2 ? put(0, 0, 1.2, CORAL) : weeds + put(15, 3, 0.7, ROCKS),
      );
    });
  const shells = times(width / 85, (n) =>
    put(n * 85 + 30, bed + 34 + spread(n) * (height - bed - 40), 0.8, [SHELL, ROCKS, CORAL][n % 3]),
  );
  const grains = times(width / 14, (n) =>
    line(`M${n * 14} ${bed + 16 + spread(n) * (height - bed - 16)}h${n % 3}`, 2.4, "#e0bb78"),
  );
  return [
    shape(`${surface}V${height + 9}H-10Z`, "url(#water)", edge("#2a7fc0")),
    put(0, 4, 1, line(surface, 3.5, "#ffffffb0")),
    rays,
    bubbles,
    tint(below(plan, bed - 16, 140, 22, 50), "#3f9fd6"),
    shape(below(plan, bed, 120, 10), "#f5d99a", edge(SAND_LINE)),
    grains,
    ...growth,
    height - bed > 45 ? shells : "",
  ].join("");
}

/**
 * Return the URL of the scenery for a screen.
 * @param {import("./layout.js").Layout} layout @param {number} width @param {number} height In px.
 */
export function sceneryUrl({ field, size, spots }, width, height) {
  const unit = size / 100;
  /** @type {Plan["at"]} */
  const at = (name) => [spots[name].x / unit, spots[name].y / unit];
  const [top, band] = [field.top / unit, field.height / unit / 3];
  const plan = {
    width: width / unit,
    height: height / unit,
    top,
    horizon: at(BANDS.land[0])[1] - 4,
    shore: top + 2 * band,
    bed: top + 3 * band - 16,
    at,
  };
  const paints =
    gradient("sky", "#8fd3ff", "#e6f7ff") +
    gradient("land", "#a3e688", "#6cc760") +
    gradient("water", "#8adcf7", "#3a9be0");
  return drawingUrl(paints + sky(plan) + land(plan) + water(plan), 1.8, plan.width, plan.height);
}
