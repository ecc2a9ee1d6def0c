// Keeping the screen on.

import { asset, h } from "./dom.js";
import { onGesture } from "./events.js";

const REWIND_AT = 5; // Seconds, half of the video.

/** Keep the screen on until `signal` aborts. @param {AbortSignal} signal */
export function keepAwake(signal) {
  // Browsers offer the lock only on https, and a home plays over plain http.
  const ask = "wakeLock" in navigator ? byLock(signal) : byVideo(signal);
  // A hidden page loses its lock or video, and Safari grants either only inside a tap.
  document.addEventListener("visibilitychange", () => document.hidden || ask(false), { signal });
  onGesture(() => ask(true), signal);
  ask(false);
}

/** @param {AbortSignal} signal @returns {(inGesture: boolean) => unknown} */
function byLock(signal) {
  /** @type {WakeLockSentinel | null} */
  let lock = null;
  let asking = false;
  signal.addEventListener("abort", () => lock?.release());
  return async () => {
    if (asking || (lock && !lock.released)) return;
    asking = true;
    lock = await navigator.wakeLock.request("screen").catch(() => null);
    asking = false;
    if (signal.aborted) lock?.release();
  };
}

/**
 * Play a blank, silent video, unseen. For that to count, Chromium wants it large, Firefox wants a
 * sound track, and Safari wants it neither muted nor set to loop.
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
  video.muted = true; // A muted video may start with no tap, as on a TV.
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
    () => {}, // The game goes on, and the screen sleeps as it usually does.
  );
  document.body.append(video);
  signal.addEventListener("abort", () => video.remove());
  return (inGesture) => {
    // Elsewhere it stays muted, so as not to turn down other apps' music.
    if (inGesture && navigator.vendor.startsWith("Apple")) video.muted = false;
    if (video.src) play();
  };
}

/**
 * Safari plays from an address only if the server sends parts of files, and ours sends them whole.
 * @param {string} url @returns {Promise<string>}
 */
async function dataUrl(url) {
  const file = await (await fetch(url)).blob();
  const bytes = new Uint8Array(await file.arrayBuffer());
  return `data:${file.type};base64,${btoa(String.fromCharCode(...bytes))}`;
}
