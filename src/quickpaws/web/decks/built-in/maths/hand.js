// Draws a hand that holds up some fingers, with its palm to the viewer and its thumb on the left.

/** A skin colour, and the darker shade of its folded fingers. */
export const SKINS = [
  ["#ffcfa3", "#f0ae7e"],
  ["#b97a4e", "#9a5f39"],
  ["#e5a66f", "#cb8751"],
];
// From the index finger to the little finger.
const LENGTHS = [84, 92, 86, 72];
const WIDTH = 17;

/**
 * Returns SVG that is about 90 units wide, and reaches from y = -84 to y = 84.
 * @param {number} count From 0 to 5. The thumb is the fifth finger to be raised.
 */
export function hand(count, [skin, shade] = SKINS[0], sleeve = "#a274e8") {
  const up = Math.min(count, 4);
  const left = (/** @type {number} */ finger) => (finger - 2) * WIDTH;
  const raised = LENGTHS.slice(0, up).map((length, at) => {
    const turn = (at - (up - 1) / 2) * (up === 4 ? 7.5 : 10);
    return `<rect x="${left(at)}" y="${12 - length}" width="${WIDTH}" height="${length}" rx="8.5" transform="rotate(${turn} ${left(at) + 8.5} 8)"/>`;
  });
  const folded = [0, 1, 2, 3].slice(up).map((at) => {
    return `<rect x="${left(at)}" y="${at === 3 ? -7 : -11}" width="${WIDTH}" height="32" rx="8.5" fill="${shade}" stroke-width="3"/>`;
  });
  const thumbUp = `<rect x="-30" y="-16" width="19" height="68" rx="9.5" transform="rotate(-42 -20 46)"/>`;
  const thumbIn = `<path d="M-34 22Q-33 14-24 16L2 22Q10 27 5 34Q2 37-4 36L-15 35Q-13 46-21 53" fill="${shade}" stroke-width="3"/>`;
  const outline =
    count === 5 ? "M-34 0V12Q-34 18-37 14M-28 52-20 60V70" : "M-34 0V30Q-34 52-20 60V70";
  const palm = `<path d="M-33 0H33V30Q33 52 20 60V70H-20V60Q-33 52-33 30Z" stroke="none"/><path d="${outline}M34 0V30Q34 52 20 60V70" fill="none"/>`;
  const crease = `<path d="M-18 24Q-3 32-6 48M2 18Q14 22 23 17" stroke="${shade}" stroke-width="3" fill="none"/>`;
  const parts =
    count === 5 ? [...raised, thumbUp, palm, crease] : [...raised, palm, ...folded, thumbIn];
  return `<g fill="${skin}">${parts.join("")}</g><rect x="-26" y="66" width="52" height="18" rx="6" fill="${sleeve}"/>`;
}
