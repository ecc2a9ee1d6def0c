// Decides which pointer movements are taps. Each pointer is followed by its id, so fingers that
// overlap do not affect one another. This module has no DOM; ui/taps.js feeds it the page's events.

/** @typedef {{x: number, y: number, at: number}} Point A place in pixels, and a time in ms. */

// A pointer that lands on a different control within this time and distance of a tap is the second
// half of a double tap. It was meant for the control that the first half replaced.
export const DOUBLE_TAP = { ms: 280, px: 24 };
// A finger that stays down for longer than this many ms is resting on the screen.
export const LONGEST_PRESS = 2500;
// How many pixels a finger may stray, and how many it or the page may move if the page scrolls.
export const WOBBLE = { still: 36, scrolled: 24 };
// A page is gliding after this many scroll events, each within `ms` of the one before.
const GLIDE = { events: 3, ms: 80 };

/** @param {Point} one @param {Point} other */
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/**
 * @template Control
 * @typedef {object} Press A pointer that is down on a control.
 * @property {Control} control
 * @property {Point} start
 * @property {boolean} mouse
 * @property {boolean} ignored
 * @property {number} count 1 for a single tap, 2 for the second half of a double tap, and so on.
 * @property {number} strayed The pointer's greatest distance from `start`.
 * @property {number | null} scrolled How many pixels the control has scrolled, if it has.
 */

/** @template Control */
export class TapRecogniser {
  /** @type {Map<number, Press<Control>>} */
  #presses = new Map();
  /** @type {(Point & {control: Control, count: number})[]} Where and when recent taps ended. */
  #recent = [];
  #glide = { at: -Infinity, events: 0, carries: (/** @type {Control} */ _) => false };
  #isSame;

  /**
   * @param {(before: Control, now: Control) => boolean} isSame Whether `now` is the control
   *   `before`, or has been drawn to replace it.
   */
  constructor(isSame) {
    this.#isSame = isSame;
  }

  /**
   * Starts to follow a pointer, and returns whether it can become a tap.
   * @param {number} id @param {Control} control @param {Point} start
   * @param {{timed?: boolean, mouse?: boolean}} [kind] A `timed` press enters a race, so it is never
   *   ignored.
   */
  down(id, control, start, { timed = false, mouse = false } = {}) {
    this.#recent = this.#recent.filter(({ at }) => start.at - at < DOUBLE_TAP.ms);
    const last = this.#recent.find((tap) => distance(tap, start) <= DOUBLE_TAP.px);
    const misplaced = last !== undefined && !this.#isSame(last.control, control);
    const ignored = !timed && (misplaced || (!mouse && this.#stopsGlide(control, start.at)));
    const count = (last?.count ?? 0) + 1;
    this.#presses.set(id, { control, start, mouse, ignored, count, strayed: 0, scrolled: null });
    return !ignored;
  }

  /**
   * Records the system's click count for a mouse that is down. The system knows the user's
   * double-click setting, so what it calls a single click is never ignored.
   * @param {number} id @param {number} count
   */
  countClicks(id, count) {
    const press = this.#presses.get(id);
    if (!press) return;
    press.count = count;
    press.ignored &&= count > 1;
  }

  /**
   * Returns whether the pointer is still near enough to its start to count as a wobble.
   * @param {number} id @param {Point} point
   */
  move(id, point) {
    const press = this.#presses.get(id);
    if (!press) return false;
    press.strayed = Math.max(press.strayed, distance(press.start, point));
    if (press.scrolled === null) return press.strayed <= WOBBLE.still;
    return Math.max(press.strayed, press.scrolled) <= WOBBLE.scrolled;
  }

  /**
   * @param {number} at @param {number} px The length of the scroll.
   * @param {(control: Control) => boolean} carries Whether a control scrolled.
   */
  scroll(at, px, carries) {
    const events = at - this.#glide.at < GLIDE.ms ? this.#glide.events + 1 : 1;
    this.#glide = { at, events, carries };
    for (const press of this.#presses.values()) {
      if (!carries(press.control)) continue;
      // A scroll is reported a frame late, so the first may have ended before the pointer landed.
      press.scrolled = press.scrolled === null ? 0 : press.scrolled + px;
    }
  }

  /**
   * Stops following a pointer, and returns its tap, or null if it made none.
   * @param {number} id @param {Point} end
   * @param {Control | null} over The control under the pointer, if that is known.
   */
  up(id, end, over) {
    const press = this.#presses.get(id);
    const near = this.move(id, end);
    this.cancel(id);
    if (!press || press.ignored) return null;
    const { control, start, count, scrolled, mouse } = press;
    const held = end.at - start.at;
    const stayed = near || (scrolled === null && over !== null && this.#isSame(control, over));
    if (!stayed || (held > LONGEST_PRESS && !mouse)) return null;
    this.#recent.unshift({ ...end, control, count });
    return { control, count, held };
  }

  /** @param {number} id */
  cancel(id) {
    this.#presses.delete(id);
  }

  /**
   * Returns whether a finger that lands now only stops the page from gliding after a swipe.
   * @param {Control} control @param {number} at
   */
  #stopsGlide(control, at) {
    const glide = this.#glide;
    return glide.events >= GLIDE.events && at - glide.at < GLIDE.ms && glide.carries(control);
  }
}
