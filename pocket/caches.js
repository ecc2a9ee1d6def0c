/**
 * Each release has a cache of its own, and two copies under one host name keep apart.
 * @param {string} home The site's address. @param {string} release
 */
export const cacheName = (home, release) => `quickpaws ${new URL(home).pathname} ${release}`;
