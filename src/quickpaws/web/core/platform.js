// Recognises Apple's browser engine and devices, whose faults no feature test can reveal.

/** True in Safari, and in every browser on an iPhone or iPad. Chromium also names AppleWebKit. */
export const isWebKit = () =>
  /AppleWebKit/.test(navigator.userAgent) && !/Chrom(e|ium)\//.test(navigator.userAgent);

/** An iPad usually calls itself a Mac, but no Mac has a touch screen. This fails in a worker. */
export const isIPad = () =>
  /iPad/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

export const isIOS = () => isIPad() || /iPhone|iPod/.test(navigator.userAgent);

/** True if the page was opened from the Home Screen of an iPhone or iPad. */
export const isHomeScreenApp = () =>
  isIOS() && "standalone" in navigator && navigator.standalone === true;

/**
 * Before iOS 18.4, the Wake Lock API exists in a Home Screen app but does nothing. An app that does
 * not tell its version counts as an old one.
 */
export function wakeLockIsBroken() {
  const [, major = 0, minor = 0] = /Version\/(\d+)\.(\d+)/.exec(navigator.userAgent) ?? [];
  return isHomeScreenApp() && Number(major) * 100 + Number(minor) < 1804;
}
