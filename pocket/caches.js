/**
 * Returns the name of a release's offline cache. The name includes the site's path, so that two
 * copies of the site on one host do not share a cache.
 * @param {string} home The site's base URL.
 * @param {string} release
 */
export const cacheName = (home, release) => `quickpaws ${new URL(home).pathname} ${release}`;
