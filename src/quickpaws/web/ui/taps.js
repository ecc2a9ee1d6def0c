// Turns pointer events into taps, on every page. Browsers send no `click` when two fingers overlap,
// or for a long or unsteady press. So this module sends the `click` for each tap, and cancels the
// browser's own. Controls listen for `click` as usual, which also serves keys and screen readers.

import { timeOf } from "../core/events.js";
import { LONGEST_PRESS, TapRecogniser } from "./tap-recogniser.js";

/**
 * @typedef {object} Control A control as it was when a pointer reached it.
 * @property {HTMLElement} node
 * @property {Element} target The part of `node` under the pointer.
 * @property {Element | null} scope The dialog or page that contains `node`.
 * @property {string} name
 *
 * @typedef {object} Pointer A pointer that went down on a control.
 * @property {PointerEvent} down
 * @property {Control} control
 * @property {Control | null} over The control on which the pointer came up.
 * @property {number} timer Ends the pressed look when a finger turns out to be resting.
 * @property {number} [touch] The identifier of the same finger in touch events.
 * @property {boolean} [panning] The browser has taken the finger for a scroll or a pinch.
 * @property {unknown} [onLift] What the handler of a timed press returned.
 *
 * @typedef {(at: number, event: Event) => unknown} TimedHandler
 */

// Add `data-tappable` to any other element that listens for `click`.
const CONTROLS =
  "button, a[href], summary, label, input, select, textarea, [data-tappable], [data-timed]";
const FIELDS = "input:not([type=checkbox], [type=radio]), select, textarea";
// The browser's own `click` arrives within this many ms of the end of a tap.
const ECHO = 1000;
// The longest timed press, in ms, whose lift counts. A false claim costs a card, so this is strict.
const LONGEST_TIMED_TAP = 450;

/** @type {TapRecogniser<Control>} */
const recogniser = new TapRecogniser(isSame);
/** @type {Map<number, Pointer>} */
const pointers = new Map();
/** @type {WeakMap<Element, TimedHandler>} */
const timedHandlers = new WeakMap();
/** @type {WeakMap<Element, [left: number, top: number]>} */
const scrollPositions = new WeakMap();
/** @type {HTMLCollectionOf<HTMLDialogElement>} */
let dialogs;
let echoUntil = -Infinity;

/**
 * Makes `node` act when a pointer goes down on it, instead of sending it a `click`. If `press`
 * returns a function, that is called with the time of the lift, provided that the press was short.
 * @param {HTMLElement} node @param {TimedHandler} press
 */
export function actAtDown(node, press) {
  node.toggleAttribute("data-timed", true);
  timedHandlers.set(node, press);
}

/**
 * Returns the control at an event's target. Text fields, selects, sliders, file pickers and their
 * labels are left to the browser, and so is the text in a dialog.
 * @param {EventTarget | null} target @returns {Control | null}
 */
function controlAt(target) {
  if (!(target instanceof Element)) return null;
  const backdrop = target instanceof HTMLDialogElement;
  const node = backdrop ? target : target.closest(CONTROLS);
  if (!(node instanceof HTMLElement)) return null;
  if ((node instanceof HTMLLabelElement ? node.control : node)?.matches(FIELDS)) return null;
  const name = backdrop
    ? ""
    : `${node.tagName} ${node.getAttribute("aria-label")} ${node.textContent}`;
  return { node, target, scope: node.closest("dialog, main"), name };
}

/** @param {Control} before @param {Control} now */
function isSame(before, now) {
  if (before.node === now.node) return true;
  return !before.node.isConnected && before.scope === now.scope && before.name === now.name;
}

/** @param {{clientX: number, clientY: number}} place @param {Event} event */
const pointOf = ({ clientX, clientY }, event) => ({ x: clientX, y: clientY, at: timeOf(event) });

/** @param {PointerEvent} down */
function onPointerDown(down) {
  const { pointerId: id, pointerType } = down;
  const control = down.button === 0 ? controlAt(down.target) : null;
  const timed = control && timedHandlers.get(control.node);
  const start = pointOf(down, down);
  const onLift = timed?.(start.at, down);
  const mouse = pointerType === "mouse";
  document.documentElement.toggleAttribute("data-touched", !mouse);
  forget(id);
  // The browser handles a click with a modifier key, which may open a link in a new tab.
  if (!control || (!timed && (down.ctrlKey || down.metaKey || down.shiftKey || down.altKey)))
    return;
  const { node, target } = control;
  const counts = recogniser.down(id, control, start, { timed: Boolean(timed), mouse });
  const timer = mouse ? 0 : setTimeout(() => node.removeAttribute("data-pressed"), LONGEST_PRESS);
  pointers.set(id, { down, control, over: null, timer, onLift });
  if (counts || mouse) node.toggleAttribute("data-pressed", !node.matches(":disabled"));
  // Without capture, `pointerup` names the element that is under the finger by then.
  if (target.hasPointerCapture(id)) target.releasePointerCapture(id);
  // Touch events stay with their first target, and miss the document once a redraw removes it.
  if (!mouse) followTouches(target);
}

/** @param {MouseEvent} event */
function onMouseDown({ detail }) {
  for (const [id, { down }] of pointers) {
    if (down.pointerType === "mouse") recogniser.countClicks(id, detail);
  }
}

/** @param {PointerEvent} event */
function onPointerUp(event) {
  const pointer = pointers.get(event.pointerId);
  echoUntil = -Infinity;
  if (!pointer) return;
  pointer.over = controlAt(event.target);
  if (pointer.touch === undefined) lift(pointer, event, event);
}

/** @param {PointerEvent} event */
function onPointerCancel({ pointerId }) {
  const pointer = pointers.get(pointerId);
  if (pointer?.touch === undefined) forget(pointerId);
  else pointer.panning = true;
}

// A finger is also followed through touch events, for three reasons. They continue after a wobble
// makes the browser cancel the pointer. Cancelling `touchend` keeps the browser's mouse events from
// whatever the tap uncovers. And Safari allows sound, copying and file dialogs during `touchend`.

/** @param {TouchEvent} event */
function onTouchStart({ changedTouches }) {
  for (const { identifier, clientX, clientY } of changedTouches) {
    const pointer = [...pointers.values()].find(
      ({ down, touch }) =>
        touch === undefined && Math.hypot(down.clientX - clientX, down.clientY - clientY) < 2,
    );
    if (pointer) pointer.touch = identifier;
  }
}

/** @param {Event} event */
function onTouchChange(event) {
  for (const touch of /** @type {TouchEvent} */ (event).changedTouches) {
    const pointer = [...pointers.values()].find((one) => one.touch === touch.identifier);
    if (!pointer) continue;
    const id = pointer.down.pointerId;
    if (event.type === "touchcancel") forget(id);
    else if (event.type === "touchend") {
      if (event.cancelable) event.preventDefault();
      lift(pointer, touch, event);
    } else if (!recogniser.move(id, pointOf(touch, event)) && pointer.panning) forget(id);
  }
}

/** @param {EventTarget} target */
function followTouches(target) {
  for (const type of ["touchmove", "touchend", "touchcancel"]) {
    target.addEventListener(type, onTouchChange, { capture: true, passive: type !== "touchend" });
  }
}

/** @param {Pointer} pointer @param {MouseEvent | Touch} place @param {Event} event */
function lift({ down, control, over, onLift }, place, event) {
  const end = pointOf(place, event);
  const tap = recogniser.up(down.pointerId, end, over);
  forget(down.pointerId);
  echoUntil = -Infinity;
  if (tap && !timedHandlers.has(control.node)) {
    click(
      over && !control.node.isConnected && isSame(control, over) ? over : control,
      down,
      tap.count,
    );
  } else if (tap && tap.held < LONGEST_TIMED_TAP && typeof onLift === "function") onLift(end.at);
  echoUntil = performance.now() + ECHO;
}

/**
 * Clicks a control, unless it was removed, hidden, disabled or covered while the pointer was down.
 * @param {Control} control @param {PointerEvent} down @param {number} detail
 */
function click({ node, target }, { clientX, clientY, pointerType }, detail) {
  const reachable = (dialogs[0] ?? document).contains(node) && !node.closest("[hidden], [inert]");
  if (!reachable || node.matches(":disabled")) return;
  // A mouse has moved the focus already.
  if (pointerType !== "mouse") node.focus({ preventScroll: true });
  const init = { bubbles: true, cancelable: true, view: window, clientX, clientY, detail };
  (node.contains(target) ? target : node).dispatchEvent(new MouseEvent("click", init));
}

/** @param {number} id */
function forget(id) {
  const pointer = pointers.get(id);
  if (!pointer) return;
  const { node } = pointer.control;
  pointers.delete(id);
  recogniser.cancel(id);
  clearTimeout(pointer.timer);
  if (![...pointers.values()].some(({ control }) => control.node === node)) {
    node.removeAttribute("data-pressed");
  }
}

/**
 * Cancels the browser's own click for a pointer that was followed. Also cancels the click that a
 * dialog's backdrop gets when a drag, such as a text selection, starts in the panel and ends outside.
 * @param {MouseEvent} event
 */
function onClick(event) {
  if (!event.isTrusted) return;
  if (timeOf(event) > echoUntil && !(event.target instanceof HTMLDialogElement)) return;
  echoUntil = -Infinity;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Keeps a finger's long press on a control from opening a menu. @param {Event} event */
function onContextMenu(event) {
  if ([...pointers.values()].some(({ touch }) => touch !== undefined)) event.preventDefault();
}

/** @param {Event} event */
function onScroll(event) {
  const scroller = event.target instanceof Element ? event.target : document.documentElement;
  const [left, top] = scrollPositions.get(scroller) ?? [0, 0];
  const { scrollLeft, scrollTop } = scroller;
  scrollPositions.set(scroller, [scrollLeft, scrollTop]);
  const px = Math.hypot(scrollLeft - left, scrollTop - top);
  recogniser.scroll(timeOf(event), px, ({ node }) => scroller.contains(node));
}

function onKeyDown() {
  echoUntil = -Infinity;
  document.documentElement.removeAttribute("data-touched");
}

export function recogniseTaps() {
  const [capture, passive] = [{ capture: true }, { capture: true, passive: true }];
  dialogs = document.getElementsByTagName("dialog");
  // After a reload or a link, a page may move the focus before the first touch.
  document.documentElement.toggleAttribute("data-touched", matchMedia("(pointer: coarse)").matches);
  document.addEventListener("pointerdown", onPointerDown, capture);
  document.addEventListener("mousedown", onMouseDown, capture);
  document.addEventListener("pointerup", onPointerUp, capture);
  document.addEventListener("pointercancel", onPointerCancel, capture);
  document.addEventListener("touchstart", onTouchStart, passive);
  followTouches(document);
  document.addEventListener("click", onClick, capture);
  document.addEventListener("contextmenu", onContextMenu, capture);
  document.addEventListener("scroll", onScroll, passive);
  document.addEventListener("keydown", onKeyDown, capture);
}
