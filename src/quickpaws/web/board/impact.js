// The thump of a touch on a tile. It is the same for a right and a wrong touch.

import { art } from "../core/art.js";
import { nextPaint } from "../core/frames.js";
import { animateOverlay } from "../core/motion.js";
import { sound } from "../core/sound.js";

const [SIZE, LASTS] = [170, 260];

/**
 * Plays the thump, and shows a burst round the finger. Both start after the tile's pressed look is
 * painted, because either would delay that.
 * @param {Event} event
 */
export async function thump(event, { burst = true } = {}) {
  await nextPaint();
  sound("paw");
  if (!burst || !(event instanceof PointerEvent) || event.type !== "pointerdown") return;
  const box = new DOMRect(event.clientX - SIZE / 2, event.clientY - SIZE / 2, SIZE, SIZE);
  const frames = [
    { transform: "scale(0.5)", opacity: 1, easing: "ease-out" },
    { transform: "scale(0.95)", opacity: 1, offset: 0.6 },
    { transform: "none", opacity: 0 },
  ];
  animateOverlay(art("pieces/impact"), box, frames, LASTS);
}
