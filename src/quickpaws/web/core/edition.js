// Everything that differs between the server edition and the pocket edition, which runs without a
// server. The values here are for the server edition. The pocket edition overwrites them before the
// client starts.

const HOME = new URL(document.baseURI);

export const edition = {
  /** True if players on other devices can join a table. */
  shared: true,
  /**
   * The prefix for browser storage names. It includes the URL path, so that two servers under one
   * host name do not share data.
   */
  storageName: `quickpaws${HOME.pathname}`,
  /**
   * @type {import("./router.js").Route[]} Extra routes, which are matched before the client's
   *   standard ones.
   */
  routes: [],

  /**
   * Creates the panel at the top of the Grown-ups dialog, about this copy of Quickpaws, or null.
   * @type {(signal: AbortSignal) => Node | null} `signal` aborts when the dialog closes.
   */
  statusPanel: () => null,
  /**
   * Returns the icon and the phrase key that stand for that panel on the Grown-ups button, or null.
   * @type {() => [icon: string, key: string] | null}
   */
  statusHint: () => null,

  /**
   * Sends an HTTP request, like `fetch`.
   * @param {string} path An API path, such as "api/tables". @param {RequestInit} [init]
   */
  request: (path, init) => fetch(path, init),

  /**
   * @param {string} path An API path, such as "api/tables/CODE/socket".
   * @returns {Pick<WebSocket, "readyState" | "send" | "close" | "onopen" | "onmessage" | "onclose">}
   */
  connect: (path) => new WebSocket(new URL(path, HOME).href.replace(/^http/, "ws")),

  /**
   * Returns the URL of a file under web/, from the same release as this module.
   * @param {string} path
   */
  asset: (path) => new URL(`../${path}`, import.meta.url).href,

  /**
   * Returns the `href` for a link to a client page.
   * @param {string} path A page path, such as "book", or "" for home.
   */
  link: (path) => path || "./",

  /** Returns the current page's path and query, in the form that `link` accepts. */
  here: () => location.pathname.slice(HOME.pathname.length) + location.search,
};
