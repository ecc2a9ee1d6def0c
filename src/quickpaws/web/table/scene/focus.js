// Keeps the keyboard focus on the control that a game is waiting for.

import { dialogIsOpen } from "../../ui/dialog.js";

/**
 * @param {HTMLElement} scene The focus is never taken from an element outside this one.
 * @param {HTMLElement} room Gets the focus when the button that had it is hidden or removed.
 */
export function createFocus(scene, room) {
  /** @type {HTMLElement | null} */
  let wanted = null;
  let drawing = false;

  /** @param {Element | null | undefined} target */
  function focus(target) {
    if (!(target instanceof HTMLElement)) return;
    wanted = drawing ? target : null;
    const now = document.activeElement;
    const free = now === document.body || scene.contains(now);
    if (!drawing && free && !dialogIsOpen()) target.focus({ preventScroll: true });
  }

  /**
   * Run `draw`, and then move the focus once, because each move makes the browser lay out the page.
   * @param {() => void} draw
   */
  function afterDrawing(draw) {
    if (drawing) return draw();
    const hadFocus = room.contains(document.activeElement);
    drawing = true;
    try {
      draw();
    } finally {
      drawing = false;
    }
    focus(wanted);
    const { activeElement, body } = document;
    if (hadFocus && (activeElement === body || activeElement?.closest("[hidden]"))) focus(room);
  }

  return { focus, afterDrawing };
}
