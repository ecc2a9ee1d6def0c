// All that differs between a page from a server and the pocket edition, which has none. These are
// a server's values, which the pocket edition replaces before the client starts.

const HOME = new URL(document.baseURI);

export const edition = {
  /** Whether other devices can come to a table. */
  shared: true,
  /** What this device's storage is filed under. Two servers under one host name keep apart. */
  storageName: `quickpaws${HOME.pathname}`,
  /** @type {import("./router.js").Route[]} Pages that go before the usual ones. */
  routes: [],

  /** Call a route. @param {string} path Such as "api/tables". @param {RequestInit} [init] */
  request: (path, init) => fetch(path, init),

  /**
   * @param {string} path Such as "api/tables/CODE/socket".
   * @returns {Pick<WebSocket, "readyState" | "send" | "close" | "onopen" | "onmessage" | "onclose">}
   */
  connect: (path) => new WebSocket(new URL(path, HOME).href.replace(/^http/, "ws")),

  /** The address of a file under web/, of the same release as this one. @param {string} path */
  asset: (path) => new URL(`../${path}`, import.meta.url).href,

  /** The `href` of a link to a page. @param {string} path Such as "book", or "" for home. */
  link: (path) => path || "./",

  /** The path and query of the page that is showing, as `link` would take them. */
  here: () => location.pathname.slice(HOME.pathname.length) + location.search,
};
