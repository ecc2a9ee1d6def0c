// Repeats the CSS animations that show whose turn it is and what to touch. They rest in between,
// because a browser paints a touch a frame or two later while any animation is running.

const REPEATED = ["beckon", "cheer", "scene-wobble"];
const EVERY = 4000;

/** @param {HTMLElement} scene @param {AbortSignal} signal */
export function repeatReminders(scene, signal) {
  /** @type {Set<Animation>} */
  const reminders = new Set();
  scene.addEventListener("animationstart", ({ animationName, target }) => {
    if (!REPEATED.includes(animationName)) return;
    for (const one of /** @type {Element} */ (target).getAnimations()) {
      if (one instanceof CSSAnimation) reminders.add(one);
    }
  });
  const repeating = setInterval(() => {
    for (const one of reminders) {
      // The browser makes an animation idle when its rule no longer applies.
      if (one.playState === "idle") reminders.delete(one);
      else if (one.playState === "finished") one.play();
    }
  }, EVERY);
  signal.addEventListener("abort", () => clearInterval(repeating));
}
