// Finds space on the board for a panel, which must not cover the correct tile, a caught mouse or
// another panel. Elements that must stay visible have the attribute `data-keep-clear`.

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/**
 * Returns a node's box relative to the positioned ancestor `within`. Uses layout offsets rather
 * than screen coordinates, because a board may be rotated to face its player.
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

/**
 * @param {Element} field
 * @param {Element} [panel] The panel being placed, which is left out of the returned boxes.
 */
export const keepClearBoxes = (field, panel) =>
  [.../** @type {NodeListOf<HTMLElement>} */ (field.querySelectorAll("[data-keep-clear]"))]
    .filter((node) => node !== panel && node.offsetWidth)
    .map((node) => boxWithin(node, field));

/**
 * Returns the parts of `room` above, below, left and right of `box`, or all of `room` if the two do
 * not overlap.
 * @param {Box} room @param {Box} box @returns {Box[]}
 */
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
 * Returns the free rectangle of `room` in which `panel` can be largest, with the scale at which the
 * panel fits there. The rectangle avoids the first of `boxes` if at all possible. It avoids each
 * other box unless that would shrink the panel's scale below `least`.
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

/** @param {HTMLElement} node An absolutely positioned element. @param {Box} box */
export function moveTo(node, { x, y, width, height }) {
  const sides = { left: x, top: y, width, height };
  for (const [side, px] of Object.entries(sides)) node.style.setProperty(side, `${px}px`);
}
