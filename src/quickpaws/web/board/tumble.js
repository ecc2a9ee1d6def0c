// The animation of rolling dice.

import { animate, scaled } from "../core/motion.js";
import { sound } from "../core/sound.js";

/**
 * Bounces the dice for `ms`, whatever the game speed. Returns a function that cancels the
 * animation.
 * @param {HTMLElement[]} dice @param {number} ms
 */
export function tumble(dice, ms) {
  if (ms > 0) sound("dice");
  const motions = dice.map((die, index) => {
    const turn = index % 2 ? -1 : 1;
    const transform = [
      [0, 0, 1],
      [-32, 170, 0.8],
      [6, 340, 0.9],
      [-18, 520, 0.85],
      [3, 650, 0.95],
      [0, 720, 1],
    ].map(
      ([rise, angle, size]) => `translateY(${rise}%) rotate(${angle * turn}deg) scale(${size})`,
    );
    return animate(die, { transform }, ms / scaled(1), { easing: "ease-out" });
  });
  return () => {
    for (const motion of motions) motion?.cancel();
  };
}
