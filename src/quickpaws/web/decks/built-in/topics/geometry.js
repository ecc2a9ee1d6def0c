// Draws a sphere, a cube or a cylinder in true projection, with markings on its surface. All three
// are lit from the upper left and cast the same shadow, so that only the shape tells them apart.

import { INK } from "../../parts/figure.js";
import { detail, flat, line, oval } from "./marks.js";

/** The height of a cylinder's end as it is seen, divided by its width. */
const FORESHORTENING = 0.42;
const PITCH = 0.44;

/** @param {number} y @param {number} width */
const shadow = (y, width) => flat(oval(106, y, width, width / 6), `${INK}22`);

/** @param {string} outline @param {string} fill @param {string} surface */
const solid = (outline, fill, surface) =>
  `<clipPath id="s"><path id="outline" d="${outline}"/></clipPath>${flat(outline, fill)}<g clip-path="url(#s)" stroke-width="2.5">${surface}</g><path d="${outline}"/>`;

/**
 * @param {{radius: number, fill: string, turn?: number, surface?: string, over?: string}} design
 *   `surface` is drawn on a sphere of radius 100 about (0, 0), and `over` on the whole picture.
 */
export function sphere({ radius, fill, turn = 0, surface = "", over = "" }) {
  const light = `<radialGradient id="l" cx=".36" cy=".3" r=".75"><stop stop-color="#fff" stop-opacity=".5"/><stop offset=".45" stop-color="#fff" stop-opacity="0"/><stop offset=".5" stop-color="${INK}" stop-opacity="0"/><stop offset="1" stop-color="${INK}" stop-opacity=".3"/></radialGradient>${flat(oval(0, 0, 100), "url(#l)")}${flat("M72-72A102 102 0 1 1-84 58C-10 116 114 40 72-72Z", `${INK}1c`)}${line("M-70-36Q-60-62-36-72", "#fffc", 10)}`;
  const marked = `<g transform="translate(100 96)scale(${radius / 100})" stroke-width="3"><g transform="rotate(${turn})">${surface}</g>${light}</g>`;
  return shadow(95 + radius, radius * 0.72) + solid(oval(100, 96, radius), fill, marked) + over;
}

/**
 * @param {object} design Each face's markings are drawn on a square from (0, 0) to (100, 100).
 * @param {number} design.edge
 * @param {number} design.yaw The turn about the upright axis, in degrees.
 * @param {string} design.fill
 * @param {string} [design.top]
 * @param {string} [design.left]
 * @param {string} [design.right]
 * @param {string} [design.over] Stands on the cube, with (0, 0) in the middle of the top face.
 * @param {string} [design.ground] Replaces the shadow.
 * @param {number} [design.y] The height of the cube's centre in the picture.
 */
export function cube({ edge, yaw, fill, y = 98, ...marks }) {
  const { top = "", left = "", right = "", over = "", ground } = marks;
  const [sin, cos] = [Math.sin, Math.cos].map((of) => edge * of((yaw * Math.PI) / 180));
  const [rightRise, leftRise] = [sin, cos].map((run) => run * Math.sin(PITCH));
  const drop = edge * Math.cos(PITCH);
  // The corner nearest to the viewer, where the three faces meet.
  const [nearX, nearY] = [100 + (sin - cos) / 2, y + (leftRise + rightRise - drop) / 2];
  const [leftX, leftY] = [nearX - sin, nearY - leftRise];
  /** @param {number[]} axes @param {number[]} origin @param {string} marks @param {string} light */
  const face = (axes, origin, marks, light) =>
    `<g transform="matrix(${axes.map((one) => one / 100)},${origin})">${marks}${flat("M0 0H100V100H0Z", light)}</g>`;
  const faces = [
    face([sin, leftRise, -cos, rightRise], [leftX + cos, leftY - rightRise], top, "#fff3"),
    face([sin, leftRise, 0, drop], [leftX, leftY], left, "none"),
    face([cos, -rightRise, 0, drop], [nearX, nearY], right, `${INK}26`),
    line(
      `M${leftX} ${leftY}L${nearX} ${nearY}l${cos} ${-rightRise}M${nearX} ${nearY}v${drop}`,
      INK,
      3,
    ),
  ];
  const outline = `M${leftX} ${leftY}l${cos} ${-rightRise} ${sin} ${leftRise} 0 ${drop} ${-cos} ${rightRise} ${-sin} ${-leftRise}Z`;
  return `${ground ?? shadow(nearY + drop - 12, edge * 0.68)}${solid(outline, fill, faces.join(""))}<g transform="translate(100 ${y - drop / 2})">${over}</g>`;
}

/**
 * Returns the path of the near half of a ring round a cylinder.
 * @param {number} radius @param {number} y The distance from the cylinder's visible end.
 */
export const ring = (radius, y) =>
  `M${-radius} ${y}a${radius} ${radius * FORESHORTENING} 0 0 0 ${2 * radius} 0`;

/**
 * Returns a band round a cylinder, between two distances from its visible end.
 * @param {number} radius @param {number} from @param {number} to @param {string} fill
 */
export const band = (radius, from, to, fill) =>
  detail(
    `${ring(radius, from)}V${to}a${radius} ${radius * FORESHORTENING} 0 0 1 ${-2 * radius} 0Z`,
    fill,
  );

/**
 * @param {object} design `side` and `over` have (0, 0) in the middle of the visible end.
 * @param {number} design.radius
 * @param {number} design.length
 * @param {string} design.fill
 * @param {string} [design.lid] The colour of the visible end.
 * @param {string} [design.end] Markings on the visible end, drawn as if seen straight on.
 * @param {string} [design.side]
 * @param {string} [design.over]
 * @param {number} [design.turn] The tilt from upright, in degrees.
 * @param {number} [design.y] The height of the cylinder's centre in the picture.
 */
export function cylinder({ radius, length, fill, lid = fill, turn = 0, y = 98, ...marks }) {
  const { side = "", end = "", over = "" } = marks;
  const depth = radius * FORESHORTENING;
  const arc = `a${radius} ${depth} 0 0 0`;
  const outline = `M${-radius} 0v${length}${arc} ${2 * radius} 0v${-length}${arc} ${-2 * radius} 0Z`;
  // The lit side is whichever side is on the left, or on top, after the tilt.
  const lit = turn < 0 ? radius : -radius;
  const light = `${flat(`M${-lit} 0v200H${-lit * 0.52}V0Z`, `${INK}26`)}${line(`M${lit * 0.7} ${depth + 6}V${length + depth * 0.7 - 12}`, "#fff7", 7)}`;
  const top = `<path d="${oval(0, 0, radius, depth)}" fill="${lid}" stroke-width="3"/><g transform="scale(1 ${FORESHORTENING})">${end}</g>`;
  const tilt = (turn * Math.PI) / 180;
  const [sin, cos] = [Math.abs(Math.sin(tilt)), Math.abs(Math.cos(tilt))];
  const bottom = y + (cos * length) / 2 + Math.hypot(sin * radius, cos * depth);
  return `${shadow(bottom - 7, radius + 8 + sin * length * 0.25)}<g transform="translate(100 ${y})rotate(${turn})translate(0 ${-length / 2})">${solid(outline, fill, side + light + top)}${over}</g>`;
}
