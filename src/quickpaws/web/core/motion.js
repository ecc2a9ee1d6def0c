// Animation helpers. Animations are only decoration: the DOM is already in its final state when one
// starts.

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
let speed = 1;

const SPRING = "cubic-bezier(0.3, 1.5, 0.6, 1)";

/** @param {number} times The server's `speed` setting, by which every duration is divided. */
export function setSpeed(times) {
  speed = times;
}

export const motionIsReduced = () => reducedMotion.matches;

/** @param {number} ms */
export const scaled = (ms) => ms / speed;

/**
 * Runs an animation, scaled by the game speed. Returns null without animating if the user prefers
 * reduced motion.
 * @param {Element} node @param {Keyframe[] | PropertyIndexedKeyframes} frames @param {number} ms
 * @param {KeyframeAnimationOptions} [options]
 */
export function animate(node, frames, ms, options = {}) {
  if (reducedMotion.matches) return null;
  const timing = { duration: scaled(ms), delay: scaled(options.delay ?? 0) };
  return node.animate(frames, { easing: "ease-in-out", fill: "backwards", ...options, ...timing });
}

/** @param {Element} node */
export const pop = (node, delay = 0) =>
  animate(node, { transform: ["scale(0.4)", "none"], opacity: [0, 1] }, 320, {
    easing: SPRING,
    delay,
  });

/** @param {Element} node */
export const shake = (node) =>
  animate(node, { transform: [0, -9, 8, -6, 4, 0].map((x) => `translateX(${x}%)`) }, 450);

/** @type {WeakMap<Element, number>} */
const hidingTimers = new WeakMap();

/**
 * Hides `node` until a flying copy of it arrives, in `ms`. This uses a timer, because an animation
 * of `visibility` makes the browser work on every frame.
 * @param {Element | null} node @param {number} ms
 */
export function hideFor(node, ms) {
  if (!(node instanceof HTMLElement) || reducedMotion.matches) return;
  clearTimeout(hidingTimers.get(node));
  node.style.visibility = "hidden";
  const timer = setTimeout(() => node.style.removeProperty("visibility"), scaled(ms));
  hidingTimers.set(node, timer);
}

/**
 * Returns the CSS transform that moves and scales `box` to cover `onto`.
 * @param {DOMRect} box @param {DOMRect} onto
 */
export function transformOnto(box, onto) {
  const x = onto.left + onto.width / 2 - box.left - box.width / 2;
  const y = onto.top + onto.height / 2 - box.top - box.height / 2;
  const size = Math.min(onto.width, onto.height) / (Math.min(box.width, box.height) || 1);
  return `translate(${x}px, ${y}px) scale(${size})`;
}

/**
 * Shows a temporary node at `box`, on top of the page, and removes it when its animation ends.
 * @param {HTMLElement} node @param {DOMRect} box @param {Keyframe[]} frames @param {number} ms
 */
export function animateOverlay(node, box, frames, ms, delay = 0) {
  const motion = animate(node, frames, ms, { delay });
  if (!motion) return;
  node.classList.add("flying");
  node.setAttribute("aria-hidden", "true");
  for (const side of /** @type {const} */ (["left", "top", "width", "height"])) {
    node.style[side] = `${box[side]}px`;
  }
  node.style.fontSize = `${box.width}px`;
  document.body.append(node);
  motion.onfinish = motion.oncancel = () => node.remove();
}

/**
 * Animates a temporary node along an arc between two boxes.
 * @param {HTMLElement} node @param {DOMRect} from @param {DOMRect} to
 */
export function fly(node, from, to, ms = 650, delay = 0) {
  const size = Math.max(from.width, Math.min(to.width, to.height), 56) * 1.25;
  const x = (from.left + from.right + to.left + to.right) / 4 - size / 2;
  const y = (from.top + from.bottom + to.top + to.bottom) / 4 - size * 0.8;
  const middle = new DOMRect(x, y, size, size);
  const frames = [from, middle, to].map((box) => ({ transform: transformOnto(middle, box) }));
  animateOverlay(node, middle, frames, ms, delay);
}

/** Removes all temporary animated nodes, so that none hides the dice or card that starts a race. */
export function land() {
  for (const node of document.querySelectorAll(".flying")) node.remove();
}
