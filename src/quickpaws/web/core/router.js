// The client-side router. Pages change without a reload, because after a reload the browser would
// block sound until the next tap.

import { h } from "./dom.js";
import { edition } from "./edition.js";
import { enter, onTravel } from "./history.js";
import { has, t } from "./i18n.js";

/**
 * @typedef {object} Visit
 * @property {Record<string, string>} params The values of the `:name` parts of the route's pattern.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborted when the user leaves the page.
 *
 * @typedef {{show: (root: HTMLElement, visit: Visit) => unknown}} Page
 * @typedef {[pattern: string, load: () => Promise<Page>]} Route
 */

const BASE = document.baseURI;
const FOLDER = new URL(".", BASE).href;
/** @type {Route[]} */
let routes = [];
/** @type {() => Promise<unknown>} */
let prepare;
let visit = new AbortController();

/** @param {string} path A path relative to the home page, such as "t/BCDFGH". */
export const address = (path) => new URL(edition.link(path), BASE).href;

/**
 * Returns the current page's path and query. Use this instead of `location`, because the pocket
 * edition keeps the path in the URL's hash.
 */
export function here() {
  const [path, ...query] = edition.here().split("?");
  return { path: path.replace(/\/$/, ""), query: new URLSearchParams(query.join("?")) };
}

/** Returns the AbortSignal that aborts when the user leaves the current page. */
export const pageSignal = () => visit.signal;

/** @param {string} path */
export const go = (path, { replace = false } = {}) => enter(address(path), replace, refresh);

/** Renders the page for the current URL from scratch. */
export async function refresh() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const { path, query } = here();
  for (const [pattern, load] of routes) {
    const params = match(pattern, path);
    if (!params) continue;
    const page = await Promise.all([load(), prepare()]).then(
      ([page]) => page,
      (error) => ({ show: (/** @type {HTMLElement} */ root) => root.append(failedToLoad(error)) }),
    );
    if (signal.aborted) return;
    const root = document.createElement("main");
    root.id = "page";
    document.getElementById("page")?.replaceWith(root);
    document.title = "Quickpaws";
    scrollTo(0, 0);
    await page.show(root, { params, query, signal });
    return;
  }
}

/**
 * Logs a load error and returns a notice with a Reload button. Only a reload helps, because
 * browsers never retry a failed module import.
 * @param {unknown} error
 */
export function failedToLoad(error) {
  console.error(error);
  // Fall back to English if the translations themselves failed to load.
  const [text, again] = has("error.offline")
    ? [t("error.offline"), t("common.retry")]
    : ["The server cannot be reached.", "Try again"];
  const retry = h("button", { class: "button go big", onclick: () => location.reload() }, again);
  return h("div", { class: "notice panel" }, h("h1", { role: "alert" }, text), retry);
}

/** @param {string} pattern @param {string} path */
function match(pattern, path) {
  if (pattern === "*") return {};
  const found = new RegExp(`^${pattern.replace(/:(\w+)/g, "(?<$1>[^/]+)")}$`).exec(path);
  return found && { ...found.groups };
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (link.target || link.hasAttribute("download") || !link.href.startsWith(FOLDER)) return;
  event.preventDefault();
  go(link.getAttribute("href") ?? "");
}

/**
 * @param {() => Promise<unknown>} before Loads the resources that every page needs. Awaited before
 *   each page is shown.
 * @param {Route[]} table
 */
export function startRouter(before, table) {
  routes = [...edition.routes, ...table];
  prepare = before;
  // Make <base> absolute, because a relative one would resolve differently after navigation.
  document.querySelector("base")?.setAttribute("href", BASE);
  onTravel(refresh);
  addEventListener("click", followLink);
  refresh();
}
