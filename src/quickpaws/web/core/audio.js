// Manages the page's single AudioContext, and replaces it when iOS interrupts or freezes it.

import { onGesture } from "./events.js";
import { onPrefs, prefs } from "./prefs.js";

const FROZEN_AFTER = 500;

/** @type {AudioContext | undefined} */
let context;
/** The last value read from `context.currentTime`, and when that value was first seen. */
let clock = { time: 0, since: 0 };

/** Returns the AudioContext if sound is on and would play immediately, and otherwise null. */
export function liveAudio() {
  return prefs.sound && !isFrozen() && context?.state === "running" ? context : null;
}

/**
 * Returns whether the AudioContext's clock has stopped. After a phone call or an alarm, iOS may
 * report the state "running" even though the clock has stopped.
 */
function isFrozen() {
  const time = context?.currentTime ?? 0;
  if (time !== clock.time) clock = { time, since: performance.now() };
  return performance.now() - clock.since > FROZEN_AFTER;
}

// Creates or resumes the AudioContext. Runs on every tap, because iOS suspends the context whenever
// the screen locks.
function unlock() {
  if (!prefs.sound || !("AudioContext" in window)) return;
  // Replace an interrupted AudioContext too, because resuming one makes it freeze on iOS.
  if (!context || isFrozen() || !["running", "suspended"].includes(context.state)) {
    context?.close().catch(() => {});
    context = new AudioContext();
    // Record the clock at each state change, so that the next tap can detect a frozen context.
    context.onstatechange = isFrozen;
    clock = { time: context.currentTime, since: performance.now() };
  }
  if (context.state !== "running") context.resume().catch(() => {});
}

/**
 * Sets the iOS audio session type. Only "playback" is audible in silent mode, but it stops other
 * apps' music. So when the game's sound is off, use "ambient", which leaves that music playing.
 */
function chooseSession() {
  const session = "audioSession" in navigator && navigator.audioSession;
  if (session) Object.assign(session, { type: prefs.sound ? "playback" : "ambient" });
}

onGesture(chooseSession);
onGesture(unlock);
onPrefs(chooseSession);
