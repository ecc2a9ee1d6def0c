// Making nodes and patching them. Text is only ever set as text.

import { edition } from "./edition.js";

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Make an element. `onclick` and the like add listeners; false and null leave an attribute out.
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

/** Replace a node's children. @param {Element} node @param {(Child | Child[])[]} children */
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
 * Return a function that keeps one child of `parent` for each item, in order.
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

/** The address of a file under web/. @param {string} path */
export const asset = (path) => edition.asset(path);

/** @param {string} url An asset's address, or a route. */
export async function getJson(url) {
  const response = await edition.request(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.json();
}

/** @type {Map<string, Promise<unknown>>} */
const stylesheets = new Map();

/** Load stylesheets, each once. @param {string[]} paths Under web/, such as "pages/home.css". */
export function loadStyles(...paths) {
  for (const path of paths.filter((path) => !stylesheets.has(path))) {
    const link = h("link", { rel: "stylesheet", href: asset(path) });
    stylesheets.set(
      path,
      new Promise((done) => {
        link.onload = link.onerror = done;
      }),
    );
    document.head.append(link);
  }
  return Promise.all(paths.map((path) => stylesheets.get(path)));
}
