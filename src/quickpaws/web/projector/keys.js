// The keys of a keyboard or a presenter's clicker.

import { dialogIsOpen } from "../ui/dialog.js";

/** @typedef {"next" | "back" | "undo" | "all" | "none" | "blank" | "full-screen" | number} Command */

/** @type {Record<string, Command>} A clicker's third and fourth buttons send the last three. */
const COMMANDS = {
  pagedown: "next",
  arrowright: "next",
  arrowdown: "next",
  enter: "next",
  " ": "next",
  pageup: "back",
  arrowleft: "back",
  arrowup: "back",
  backspace: "undo",
  a: "all",
  0: "none",
  b: "blank",
  ".": "blank",
  f5: "full-screen",
};

// The same key again within this time is a slip of the thumb, or a worn button that bounces.
const DOUBLE_PRESS_MS = 250;

/** The last press that counted. It outlasts a page, because a press may open the next one. */
let previous = { key: "", timeStamp: 0 };

/**
 * Notes a key's event, and returns whether it comes from a held key or a double press.
 * @param {Pick<KeyboardEvent, "key" | "repeat" | "timeStamp">} event
 */
export function isRepeated({ key, repeat, timeStamp }) {
  const doubled = key === previous.key && timeStamp - previous.timeStamp < DOUBLE_PRESS_MS;
  if (!doubled) previous = { key, timeStamp };
  return repeat || doubled;
}

/**
 * Returns a key's command. A number is a team, counted from 0.
 * @param {Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "altKey">} event
 * @returns {Command | undefined}
 */
export function commandOf({ key, code, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey) return undefined;
  // A French keyboard's number keys type other characters unless Shift is held.
  const name = /^Digit(\d)$/.exec(code)?.[1] ?? key.toLowerCase();
  return /^[1-9]$/.test(name) ? Number(name) - 1 : COMMANDS[name];
}

/**
 * Calls `obey` once for each press of a key that has a command, unless a dialog is open.
 * @param {(command: Command) => void} obey @param {AbortSignal} signal
 * @param {(key: string) => boolean} [wanted] Returns false for the keys to leave to the browser.
 */
export function onCommand(obey, signal, wanted = () => true) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const [command, repeated] = [commandOf(event), isRepeated(event)];
    if (command === undefined || !wanted(event.key)) return;
    // F5 would reload the page, even under a dialog.
    if (dialogIsOpen() && command !== "full-screen") return;
    const onControl = event.target instanceof Element && event.target.closest("button, a");
    if (onControl && !repeated && ["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    if (!repeated) obey(command);
  }
  addEventListener("keydown", onKey, { signal });
}

export function toggleFullScreen() {
  const { fullscreenElement, fullscreenEnabled, documentElement } = document;
  if (!fullscreenEnabled) return;
  const changing = fullscreenElement
    ? document.exitFullscreen()
    : documentElement.requestFullscreen();
  changing.catch(() => {}); // The browser may refuse, and the game works in a window too.
}
