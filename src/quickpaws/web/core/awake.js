/**
 * Keep the screen on until `signal` aborts, where the browser allows it, which is only on https.
 * @param {AbortSignal} signal
 */
export function keepAwake(signal) {
  const ask = async () => {
    const lock = await navigator.wakeLock?.request("screen").catch(() => null);
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  };
  document.addEventListener("visibilitychange", () => document.hidden || ask(), { signal });
  ask();
}
