// Finding room for a panel that must not cover the right tile, a caught mouse or another panel.
// Whatever has to stay in sight says so with the attribute `data-keep-clear`.

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/**
 * Where a node lies in a positioned ancestor. Offsets, since a board may be turned to face its player.
 * @param {HTMLElement} node @param {Element} within @returns {Box}
 */
export function boxWithin(node, within) {
  const box = { x: 0, y: 0, width: node.offsetWidth, height: node.offsetHeight };
  /** @type {Element | null} */
  let step = node;
  for (; step instanceof HTMLElement && step !== within; step = step.offsetParent) {
    box.x += step.offsetLeft;
    box.y += step.offsetTop;
  }
  return box;
}

/** @param {Element} field @param {Element} [panel] The one that is looking for room. */
export const keptClear = (field, panel) =>
  [.../** @type {NodeListOf<HTMLElement>} */ (field.querySelectorAll("[data-keep-clear]"))]
    .filter((node) => node !== panel && node.offsetWidth)
    .map((node) => boxWithin(node, field));

/** The parts of `room` to each side of `box`. @param {Box} room @param {Box} box @returns {Box[]} */
function around(room, box) {
  const [left, top] = [box.x - room.x, box.y - room.y];
  const [right, bottom] = [room.width - left - box.width, room.height - top - box.height];
  if (Math.max(left, right) >= room.width || Math.max(top, bottom) >= room.height) return [room];
  return [
    { ...room, height: top },
    { ...room, y: box.y + box.height, height: bottom },
    { ...room, width: left },
    { ...room, x: box.x + box.width, width: right },
  ];
}

/**
 * The part of `room` in which a panel can be largest, and the scale at which it fits there. It keeps
 * off the first of `boxes`, and off each of the others unless that would shrink it below `least`.
 * @param {{width: number, height: number}} room @param {Box[]} boxes
 * @param {{width: number, height: number}} panel @param {number} least
 */
export function findRoom(room, boxes, panel, least) {
  const scaleIn = (/** @type {Box} */ part) =>
    Math.min(part.width / panel.width, part.height / panel.height);
  let parts = [{ x: 0, y: 0, width: room.width, height: room.height }];
  let covers = 0;
  boxes.forEach((box, index) => {
    const left = parts
      .flatMap((part) => around(part, box))
      .filter((part) => scaleIn(part) > (index ? least : 0));
    if (left.length) parts = left;
    else covers++;
  });
  const [best] = parts.sort((one, other) => scaleIn(other) - scaleIn(one));
  return { ...best, scale: Math.min(1, scaleIn(best)), covers };
}

/** @param {HTMLElement} node It is absolutely positioned. @param {Box} box */
export function moveTo(node, { x, y, width, height }) {
  const sides = { left: x, top: y, width, height };
  for (const [side, px] of Object.entries(sides)) node.style.setProperty(side, `${px}px`);
}
