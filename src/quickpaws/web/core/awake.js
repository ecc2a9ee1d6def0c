// Stops the screen from sleeping, with the Wake Lock API or else a hidden video.

import { asset, h } from "./dom.js";
import { onGesture } from "./events.js";
import { wakeLockIsBroken } from "./platform.js";

// The playback position, in seconds, at which to rewind. This is half of the video's length.
const REWIND_AT = 5;

/** Keeps the screen on until `signal` aborts. @param {AbortSignal} signal */
export function keepAwake(signal) {
  // The Wake Lock API needs https, but a server on a home network uses plain http.
  const acquire = "wakeLock" in navigator && !wakeLockIsBroken() ? byLock(signal) : byVideo(signal);
  // Try again when the page becomes visible, because hiding it releases the lock or pauses the
  // video. Also try on every tap, because Safari allows either only during a user gesture.
  document.addEventListener("visibilitychange", () => document.hidden || acquire(false), {
    signal,
  });
  onGesture(() => acquire(true), signal);
  acquire(false);
}

/** @param {AbortSignal} signal @returns {(inGesture: boolean) => unknown} */
function byLock(signal) {
  /** @type {WakeLockSentinel | null} */
  let lock = null;
  let requesting = false;
  signal.addEventListener("abort", () => lock?.release());
  return async () => {
    if (requesting || (lock && !lock.released)) return;
    requesting = true;
    lock = await navigator.wakeLock.request("screen").catch(() => null);
    requesting = false;
    if (signal.aborted) lock?.release();
  };
}

/**
 * Keeps the screen on by playing an invisible, silent video. For this to work, the video must be
 * large in Chromium, have an audio track in Firefox, and be neither muted nor looping in Safari.
 * @param {AbortSignal} signal @returns {(inGesture: boolean) => unknown}
 */
function byVideo(signal) {
  const video = h("video", {
    playsinline: true,
    disablepictureinpicture: true,
    disableremoteplayback: true,
    "aria-hidden": true,
    tabindex: -1,
  });
  video.style.cssText = `position: fixed; top: 0; left: 0; width: 100%; height: 100%;
    z-index: -1; opacity: 0; pointer-events: none`;
  video.muted = true; // A muted video may autoplay without a tap, which matters on a TV.
  const play = () => signal.aborted || !video.paused || video.play().catch(() => {});
  video.onended = play;
  video.ontimeupdate = () => {
    if (video.currentTime > REWIND_AT) video.currentTime = 0;
  };
  const format = video.canPlayType('video/mp4; codecs="avc1.42E00A, mp4a.40.2"') ? "mp4" : "webm";
  dataUrl(asset(`core/blank.${format}`)).then(
    (url) => {
      video.src = url;
      play();
    },
    () => {}, // If the video cannot be fetched, the game still works but the screen may sleep.
  );
  document.body.append(video);
  signal.addEventListener("abort", () => video.remove());
  return (inGesture) => {
    // Unmute only in Safari. In other browsers, unmuting would turn down other apps' music.
    if (inGesture && navigator.vendor.startsWith("Apple")) video.muted = false;
    if (video.src) play();
  };
}

/**
 * Fetches a file and returns it as a data: URL. Safari plays video from an http URL only if the
 * server supports Range requests, and the Quickpaws server does not.
 * @param {string} url @returns {Promise<string>}
 */
async function dataUrl(url) {
  const file = await (await fetch(url)).blob();
  const bytes = new Uint8Array(await file.arrayBuffer());
  return `data:${file.type};base64,${btoa(String.fromCharCode(...bytes))}`;
}
