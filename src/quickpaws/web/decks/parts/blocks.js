// Draws base-ten blocks, in units of one cube's width. The caller scales them.

/** The columns and rows of cubes in each block, and the colours of its front, top and side. */
export const BLOCKS = {
  hundred: { across: 10, down: 10, colours: ["#8fd873", "#c4efb0", "#5cae4c"] },
  ten: { across: 1, down: 10, colours: ["#58aef2", "#aed9fb", "#3384cc"] },
  one: { across: 1, down: 1, colours: ["#ffb338", "#ffdc94", "#d98a12"] },
};

/**
 * Returns SVG for a block whose front has its top left corner at (x, y).
 * @param {keyof typeof BLOCKS} name @param {number} x @param {number} y
 * @param {number} [depth] How far the top and the side reach up and to the right. 0 omits them.
 */
export function block(name, x, y, depth = 0) {
  const { across, down, colours } = BLOCKS[name];
  const [front, top, side] = colours;
  const grooves = [
    ...Array.from({ length: down - 1 }, (_, at) => `M${x} ${y + at + 1}h${across}`),
    ...Array.from({ length: across - 1 }, (_, at) => `M${x + at + 1} ${y}v${down}`),
  ].join("");
  return [
    depth &&
      `<path d="M${x} ${y}l${depth} ${-depth}h${across}l${-depth} ${depth}Z" fill="${top}"/>`,
    depth &&
      `<path d="M${x + across} ${y}l${depth} ${-depth}v${down}l${-depth} ${depth}Z" fill="${side}"/>`,
    `<path d="M${x} ${y}h${across}v${down}h${-across}Z" fill="${front}"/>`,
    grooves &&
      `<path d="${grooves}" stroke-width=".07" stroke-opacity="${across > 1 ? 0.45 : 1}"/>`,
  ]
    .filter(Boolean)
    .join("");
}
