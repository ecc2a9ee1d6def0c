// The page's one audio context, and keeping it alive on iOS.

import { onGesture } from "./events.js";
import { onPrefs, prefs } from "./prefs.js";

const FROZEN_AFTER = 500;

/** @type {AudioContext | undefined} */
let context;
/** What the context's clock last read, and when it first read that. */
let clock = { time: 0, since: 0 };

/** The context, if what is played on it now will be heard now. */
export function liveAudio() {
  return prefs.sound && !isFrozen() && context?.state === "running" ? context : null;
}

/** After a call or an alarm, iOS may say that a context is running though its clock has stopped. */
function isFrozen() {
  const time = context?.currentTime ?? 0;
  if (time !== clock.time) clock = { time, since: performance.now() };
  return performance.now() - clock.since > FROZEN_AFTER;
}

// On every tap, since iOS suspends the context again when the screen locks.
function unlock() {
  if (!prefs.sound || !("AudioContext" in window)) return;
  // Resuming an interrupted context is what freezes it, so that one is replaced too.
  if (!context || isFrozen() || !["running", "suspended"].includes(context.state)) {
    context?.close().catch(() => {});
    context = new AudioContext();
    context.onstatechange = isFrozen; // Note the clock, so that the next tap can tell if it froze.
    clock = { time: context.currentTime, since: performance.now() };
  }
  if (context.state !== "running") context.resume().catch(() => {});
}

/**
 * In silent mode iOS mutes all but "playback". That also stops other apps' music, so a muted page
 * asks for "ambient", which lets it play on.
 */
function chooseSession() {
  const session = "audioSession" in navigator && navigator.audioSession;
  if (session) Object.assign(session, { type: prefs.sound ? "playback" : "ambient" });
}

onGesture(chooseSession);
onGesture(unlock);
onPrefs(chooseSession);
