// Cuts a drawing into a stack of layers, so that its parts can move. Each layer is an HTML element
// with a still SVG in it, which the browser moves without painting again.
//
// In a drawing, an element's class names the part that it belongs to. Parts may be nested, and one
// part may have several elements. The whole drawing is the part "all", inside the part
// "outer", which can squash or spin it along the picture's axes after "all" has turned it.

import { h, patch } from "../core/dom.js";
import { keyframes, readTrack } from "./track.js";

/**
 * @import {Action} from "./repertoire/props.js"
 * @typedef {{parts: string[], shapes: Element[]}} Layer `parts` lists the outermost first.
 * @typedef {{parts: string[], axes: DOMMatrix}} Part
 */

const SVG = "http://www.w3.org/2000/svg";
const PEN = `fill="none" stroke="#3b2b2b" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round"`;
const WHOLE = ["outer", "all"];
let drawingsCut = 0;

/** @param {string} markup */
const parse = (markup) => new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;

/** @param {string} drawing */
function cut(drawing) {
  /** @type {Layer[]} */
  const layers = [];
  /** @type {Map<string, Part>} */
  const known = new Map(
    WHOLE.map((name, i) => [name, { parts: WHOLE.slice(0, i + 1), axes: new DOMMatrix() }]),
  );

  /** @param {Element} group @param {Element[]} groups `group` and its ancestors. @param {Part} outer */
  function visit(group, groups, outer) {
    /** @type {Element | undefined} */
    let copy;
    for (const shape of [...group.children]) {
      const name = shape.getAttribute("class");
      const parts = name ? [...outer.parts, name] : outer.parts;
      const own = shape instanceof SVGGElement && shape.transform.baseVal.consolidate()?.matrix;
      const axes = own ? outer.axes.multiply(DOMMatrix.fromMatrix(own)) : outer.axes;
      if (name && !known.has(name)) known.set(name, { parts, axes });
      if (shape.querySelector("[class]")) {
        visit(shape, [shape, ...groups], { parts, axes });
        copy = undefined;
        continue;
      }
      if (`${layers.at(-1)?.parts}` !== `${parts}`) {
        layers.push({ parts, shapes: [] });
        copy = undefined;
      }
      shape.removeAttribute("class");
      if (!copy) {
        const copies = groups.map((one) => /** @type {Element} */ (one.cloneNode()));
        copies.forEach((one, index) => {
          one.removeAttribute("class");
          copies[index + 1]?.append(one);
        });
        copy = copies[0];
        layers[layers.length - 1].shapes.push(copies[copies.length - 1]);
      }
      copy.append(shape);
    }
  }

  // Every drawing's clip paths have the same ids, which must differ within a page.
  const root = parse(drawing.replace(/id="|url\(#/g, `$&actor${++drawingsCut}`));
  const whole = document.createElementNS(SVG, "g");
  whole.append(...root.children);
  visit(whole, [whole], { parts: WHOLE, axes: new DOMMatrix() });
  return { layers, known };
}

/**
 * Build the layers for an action.
 * @param {string | HTMLElement} picture A drawing's markup, or a picture that moves as one part.
 * @param {Action} action
 * @returns {{stack: HTMLElement, motions: [HTMLElement, Keyframe[]][]}}
 */
export function buildLayers(picture, action) {
  const { layers, known } = cut(typeof picture === "string" ? picture : `<svg xmlns="${SVG}"/>`);
  if (typeof picture !== "string") layers.push({ parts: WHOLE, shapes: [picture] });
  const tracks = new Map(
    Object.entries(action.parts).map(([n, text]) => [n, readTrack(text, false)]),
  );

  /** @param {string} name */
  function find(name) {
    const part = known.get(name);
    if (!part) throw new Error(`The drawing has no part "${name}"`);
    return part;
  }

  const props = Object.entries(action.props);
  const markup = props.map(([, [shapes]]) => `<g ${PEN}>${shapes}</g>`).join("");
  const drawn = [...parse(`<svg xmlns="${SVG}">${markup}</svg>`).children];
  props.forEach(([name, [, text]], index) => {
    if (known.has(name)) throw new Error(`The prop "${name}" has the name of a part`);
    const track = readTrack(text, true);
    const [relation, other] = track.place;
    const host = other ? find(other) : { parts: [], axes: new DOMMatrix() };
    const carried = relation === "in" || relation === "under";
    const parts = [...(carried ? host.parts : host.parts.slice(0, -1)), name];
    const axes = host.axes.translate(...track.at);
    const hosts = layers.map((layer) => !other || layer.parts.includes(other));
    const below = relation === "under" || relation === "before";
    patch(drawn[index], { transform: axes });
    const layer = { parts, shapes: [drawn[index]] };
    layers.splice(below ? hosts.indexOf(true) : hosts.lastIndexOf(true) + 1, 0, layer);
    known.set(name, { parts, axes });
    tracks.set(name, { ...track, at: [0, 0] });
  });
  for (const name of tracks.keys()) find(name);

  const stack = h("span", { class: "actor-layer" });
  /** @type {[HTMLElement, Keyframe[]][]} */
  const motions = [];

  /** Return the element that moves a part, reusing the last one if it is on top of `parent`. */
  function mover(/** @type {HTMLElement} */ parent, /** @type {string} */ name) {
    const [track, last] = [tracks.get(name), parent.lastElementChild];
    if (!track) return parent;
    if (last instanceof HTMLElement && last.dataset.part === name) return last;
    const { axes } = find(name);
    const { x, y } = axes.transformPoint({ x: track.at[0], y: track.at[1] });
    const node = parent.appendChild(h("span", { class: "actor-layer", "data-part": name }));
    node.style.transformOrigin = `${x / 2}% ${y / 2}%`;
    motions.push([node, keyframes(track, axes)]);
    return node;
  }

  for (const { parts, shapes } of layers) {
    const parent = parts.reduce(mover, stack);
    if (shapes[0] === picture) parent.append(picture);
    else canvasIn(parent).append(...shapes);
  }
  stack.toggleAttribute("data-burrows", action.burrows ?? false);
  return { stack, motions };
}

/** Return the <svg> on top of `parent`, adding one if need be. @param {HTMLElement} parent */
function canvasIn(parent) {
  if (parent.lastElementChild instanceof SVGElement) return parent.lastElementChild;
  const svg = parent.appendChild(document.createElementNS(SVG, "svg"));
  patch(svg, { class: "actor-layer", viewBox: "0 0 200 200" });
  return svg;
}
