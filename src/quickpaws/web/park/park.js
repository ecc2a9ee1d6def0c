// The page of a child's park, which for now opens her album in the Animal book.

import { go } from "../core/router.js";

/** @param {HTMLElement} _root @param {import("../core/router.js").Visit} visit */
export const show = (_root, { query }) => go(`book?${query}`, { replace: true });
