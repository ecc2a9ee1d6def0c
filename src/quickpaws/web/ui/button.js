// The standard button.

import { icon } from "../core/art.js";
import { h } from "../core/dom.js";
import { edition } from "../core/edition.js";
import { sound } from "../core/sound.js";

/**
 * Creates a button or, if `href` is given, a link styled as a button.
 * @param {object} options
 * @param {string} options.label
 * @param {string} [options.icon]
 * @param {string} [options.kind] Space-separated CSS classes: go, sun, danger, big, small, tall or
 *   round. A round button shows only its icon.
 * @param {() => unknown} [options.onPress]
 * @param {string} [options.href]
 * @returns {HTMLElement}
 */
export function button({ label, icon: picture, kind = "", onPress, href }) {
  const wordless = kind.includes("round");
  const onclick = () => {
    sound("tap");
    onPress?.();
  };
  return h(
    href === undefined ? "button" : "a",
    {
      class: `button ${kind}`,
      ...(href === undefined
        ? { type: "button" }
        : { href: edition.link(href), draggable: "false" }),
      ...(wordless && { "aria-label": label, title: label }),
      onclick,
    },
    picture && icon(picture),
    !wordless && h("span", {}, label),
  );
}
