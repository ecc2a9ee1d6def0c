// Pages change without a reload, so that sound stays unlocked.

import { h } from "./dom.js";
import { edition } from "./edition.js";
import { has, t } from "./i18n.js";
import { setAddress } from "./storage.js";

/**
 * @typedef {object} Visit
 * @property {Record<string, string>} params The `:names` of the route.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborted when the page is left.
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

/** @param {string} path Relative to the home page, such as "t/BCDFGH". */
export const address = (path) => new URL(edition.link(path), BASE).href;

/** The page that is showing. Read this, and not `location`: editions spell addresses differently. */
export function here() {
  const [path, ...query] = edition.here().split("?");
  return { path: path.replace(/\/$/, ""), query: new URLSearchParams(query.join("?")) };
}

/** The signal of the page that is showing. */
export const pageSignal = () => visit.signal;

/** @param {string} path */
export function go(path, { replace = false } = {}) {
  setAddress(address(path), { replace });
  return refresh();
}

/** Show the present address afresh. */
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

/** A browser never asks again for a module that failed, so only a reload helps. @param {unknown} error */
export function failedToLoad(error) {
  console.error(error);
  const [text, again] = has("error.offline")
    ? [t("error.offline"), t("common.retry")]
    : ["The server cannot be reached.", "Try again"]; // The phrases are what failed to load.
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

/** @param {() => Promise<unknown>} before What every page waits for. @param {Route[]} table */
export function startRouter(before, table) {
  routes = [...edition.routes, ...table];
  prepare = before;
  // A relative base would move with the address.
  document.querySelector("base")?.setAttribute("href", BASE);
  addEventListener("popstate", refresh);
  addEventListener("click", followLink);
  refresh();
}
