// Repeats the CSS animations that show whose turn it is and what to touch. They rest in between,
// because a browser paints a touch a frame or two later while any animation is running.

const REPEATED = ["beckon", "cheer", "scene-wobble"];
const EVERY = 4000;

/** @param {HTMLElement} scene @param {AbortSignal} signal */
export function repeatReminders(scene, signal) {
  /** @type {Set<HTMLElement>} The elements whose reminder has ended. */
  const resting = new Set();
  for (const type of /** @type {const} */ (["animationstart", "animationend"])) {
    scene.addEventListener(type, ({ animationName, target, pseudoElement }) => {
      if (!REPEATED.includes(animationName) || pseudoElement) return;
      resting[type === "animationend" ? "add" : "delete"](/** @type {HTMLElement} */ (target));
    });
  }
  const repeating = setInterval(() => {
    restart([...resting].filter((node) => REPEATED.includes(animationOf(node))));
    resting.clear();
  }, EVERY);
  signal.addEventListener("abort", () => clearInterval(repeating));
}

/** Reading this also makes the browser apply pending style changes. @param {Element} node */
const animationOf = (node) => getComputedStyle(node).animationName;

/**
 * Restarts CSS animations through their style. Replaying a finished `CSSAnimation` object is unsafe:
 * WebKit can crash in `getAnimations` if that animation's rule no longer applies.
 * @param {HTMLElement[]} nodes
 */
function restart(nodes) {
  for (const node of nodes) node.style.animationName = "none";
  for (const node of nodes) animationOf(node);
  for (const node of nodes) node.style.removeProperty("animation-name");
}
