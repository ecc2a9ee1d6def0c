// Finds whatever could make a page's looks depend on which other stylesheets have been loaded.

import { findAll, generate, parse, walk } from "css-tree";

const BASE = "styles/base.css";
const SHARED = "styles/";

const all = (tree, type) => findAll(tree, (node) => node.type === type);
const atRules = (tree, name) => all(tree, "Atrule").filter((rule) => rule.name === name);
const hasPrefix = (name, prefix) => name === prefix || name.startsWith(`${prefix}-`);
const prefixOf = (layer) => layer.split(".")[0];

/** Whether a selector can match only where there is an element of the feature with this prefix. */
function isAnchored(selector, prefix) {
  return selector.children.some((part) => {
    if (part.type === "ClassSelector") return hasPrefix(part.name, prefix);
    if (part.type === "AttributeSelector") return generate(part) === `[data-game="${prefix}"]`;
    if (part.type !== "PseudoClassSelector" || !["is", "where", "has"].includes(part.name)) {
      return false;
    }
    return !part.children.first.children.some((choice) => !isAnchored(choice, prefix));
  });
}

/** Whether a media query's size is listed in base.css, or is the other side of one that is. */
function isBreakpoint({ name, value }, base) {
  return [...base.matchAll(/^ +(width|height): ([\d.]+)(em|px) {2}/gm)].some(
    ([, side, size, unit]) =>
      name.endsWith(side) &&
      value.unit === unit &&
      Math.abs(value.value - size) <= (unit === "px" ? 1 : 0.0101),
  );
}

/**
 * List the faults of a set of stylesheets, given as `[path, text]`, among which is styles/base.css.
 * The classes under styles/ are shared. Any other belongs to the feature whose prefix it has.
 */
export function styleFaults(files) {
  const stylesheets = files.map(([path, text]) => ({ path, tree: parse(text) }));
  const base = new Map(files).get(BASE);
  const declaration = parse(base).children.first;
  const order = all(declaration.prelude, "Layer").map(({ name }) => name);
  const shared = (find) =>
    stylesheets.filter(({ path }) => path.startsWith(SHARED)).flatMap(({ tree }) => find(tree));
  const sharedClasses = shared((tree) => all(tree, "ClassSelector").map(({ name }) => name));
  const keyframesIn = (tree) => atRules(tree, "keyframes").map(({ prelude }) => generate(prelude));
  const everyKeyframes = stylesheets.flatMap(({ tree }) => keyframesIn(tree));
  const usedLayers = new Set();
  const faults = [];

  for (const { path, tree } of stylesheets) {
    const fault = (text) => faults.push(`${path}: ${text}`);
    const [block, ...others] = tree.children
      .toArray()
      .slice(path === BASE ? 1 : 0)
      .filter(({ name }) => name !== "font-face");
    if (!block) continue;
    if (block.name !== "layer" || !block.prelude || !block.block || others.length) {
      fault("its rules are not all in one named @layer block");
      continue;
    }
    const layer = generate(block.prelude);
    if (!order.includes(layer)) fault(`layer ${layer} is not declared in ${BASE}`);
    if (usedLayers.has(layer)) fault(`layer ${layer} is also another stylesheet's`);
    usedLayers.add(layer);

    for (const feature of all(block, "Feature").filter(({ value }) => value?.unit)) {
      if (!isBreakpoint(feature, base)) fault(`${generate(feature)} is not a shared breakpoint`);
    }
    // With such a rule, removing any element restyles everything in its parent.
    if (
      /\*[+~]/.test(
        all(block, "Selector")
          .map((one) => generate(one))
          .join(),
      )
    )
      fault("* + is slow");
    const prefix = prefixOf(layer);
    const isShared = path.startsWith(SHARED);
    for (const name of keyframesIn(block)) {
      if (everyKeyframes.indexOf(name) !== everyKeyframes.lastIndexOf(name)) {
        fault(`@keyframes ${name} is defined twice`);
      } else if (!isShared && !hasPrefix(name, prefix)) {
        fault(`@keyframes ${name} lacks the prefix ${prefix}`);
      }
    }
    if (isShared) {
      for (const { name } of all(block, "ClassSelector")) {
        const owner = order.map(prefixOf).find((one) => hasPrefix(name, one));
        if (owner) fault(`.${name} belongs to ${owner}`);
      }
      continue;
    }

    const playable = [...shared(keyframesIn), ...keyframesIn(block), "none"];
    for (const { property, value } of all(block, "Declaration")) {
      if (!/^animation(-name)?$/.test(property)) continue;
      if (!all(value, "Identifier").some(({ name }) => playable.includes(name))) {
        fault(`the keyframes of "${generate(value)}" are neither here nor under ${SHARED}`);
      }
    }
    // A feature may restyle an earlier feature's class, within its own elements.
    const prefixes = [prefix, ...order.slice(0, order.indexOf(layer)).map(prefixOf)];
    walk(block, (node) => {
      if (node.type === "Atrule" && node.name === "keyframes") return walk.skip;
      if (node.type !== "Rule") return undefined;
      for (const selector of node.prelude.children) {
        const foreign = all(selector, "ClassSelector").find(
          ({ name }) =>
            !sharedClasses.includes(name) && !prefixes.some((one) => hasPrefix(name, one)),
        );
        if (foreign) fault(`.${foreign.name} lacks the prefix ${prefix}`);
        else if (!isAnchored(selector, prefix)) {
          fault(`${generate(selector)} needs a class with the prefix ${prefix}`);
        }
      }
      return undefined;
    });
  }
  const unused = order.filter((layer) => !usedLayers.has(layer));
  return [...faults, ...unused.map((layer) => `${BASE}: no stylesheet has layer ${layer}`)];
}
