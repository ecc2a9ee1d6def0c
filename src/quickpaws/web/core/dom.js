// Helpers to create and update DOM nodes. Strings are always inserted as text, never as HTML.

import { edition } from "./edition.js";

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Creates an element. A function attribute such as `onclick` adds an event listener. An attribute
 * whose value is null is omitted, and so is a false one unless it is `aria-*`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [attributes]
 * @param {(Child | Child[])[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), (event) => value(event));
    else setAttribute(node, name, value);
  }
  fill(node, ...children);
  return node;
}

/**
 * Replaces a node's children, skipping falsy ones.
 * @param {Element} node @param {(Child | Child[])[]} children
 */
export function fill(node, ...children) {
  node.replaceChildren(...children.flat().flatMap((child) => (child ? [child] : [])));
}

/** @param {Element} node @param {string} name @param {unknown} value */
export function setAttribute(node, name, value) {
  const absent = value == null || (value === false && !name.startsWith("aria-"));
  const text = value === true && !name.startsWith("aria-") ? "" : String(value);
  if (absent) node.removeAttribute(name);
  else if (node.getAttribute(name) !== text) node.setAttribute(name, text);
}

/** @param {Element} node @param {Record<string, unknown>} attributes */
export function patch(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) setAttribute(node, name, value);
}

/** @param {Node} node @param {string | number} text */
export function setText(node, text) {
  if (node.textContent !== String(text)) node.textContent = String(text);
}

/**
 * Wraps `draw` so that it runs only when its arguments differ from the last call's. They are
 * compared as JSON, so pass only the plain data that `draw` needs.
 * @template {unknown[]} Args
 * @param {(...args: Args) => void} draw @returns {(...args: Args) => void}
 */
export function whenChanged(draw) {
  let drawn = "";
  return (...args) => {
    const wanted = JSON.stringify(args);
    if (wanted !== drawn) draw(...args);
    drawn = wanted;
  };
}

/**
 * Returns a function that updates `parent` to have one child for each item, in order. A child is
 * reused for as long as its item's key stays in the list.
 * @template Item
 * @param {Element} parent
 * @param {(item: Item) => unknown} keyOf
 * @param {(item: Item) => {node: Element, update?: (item: Item) => void}} make
 */
export function keyedList(parent, keyOf, make) {
  /** @type {Map<unknown, ReturnType<typeof make>>} */
  const rows = new Map();
  return (/** @type {readonly Item[]} */ items) => {
    const keys = items.map(keyOf);
    for (const [key, row] of rows) {
      if (keys.includes(key)) continue;
      row.node.remove();
      rows.delete(key);
    }
    items.forEach((item, index) => {
      const row = rows.get(keys[index]) ?? make(item);
      rows.set(keys[index], row);
      row.update?.(item);
      const there = parent.children[index] ?? null;
      if (there !== row.node) parent.insertBefore(row.node, there);
    });
  };
}

/** Returns the URL of a file under web/. @param {string} path */
export const asset = (path) => edition.asset(path);

/** @param {string} url An asset's URL, or an API path. */
export async function getJson(url) {
  // With these options, every browser uses the response that index.html has preloaded.
  const response = await edition.request(url, { mode: "no-cors", credentials: "include" });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.json();
}
