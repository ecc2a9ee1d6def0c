// Finds what Safari 15.4 lacks in a stylesheet or a script, by MDN's compatibility data.

import data from "@mdn/browser-compat-data" with { type: "json" };
import { parse, walk } from "css-tree";

const OLDEST = 15.4;
const GROUPED_UNITS = [
  [/^[dsl]v/, "viewport_percentage_units_dynamic"],
  [/^cq/, "container_query_length_units"],
];

/** Whether an entry of the data is missing from Safari 15.4 on iOS, or needs a prefix there. */
function lacks(entry) {
  const support = entry?.__compat?.support.safari_ios;
  if (!support) return false;
  return ![support]
    .flat()
    .some(
      ({ version_added, prefix, alternative_name, flags }) =>
        Number.parseFloat(String(version_added).replace("≤", "")) <= OLDEST &&
        !(prefix || alternative_name || flags),
    );
}

const members = (entry) => Object.entries(entry).filter(([name]) => name !== "__compat");

/** Every entry of a tree, by its name. */
function byName(tree, found = new Map()) {
  for (const [name, entry] of members(tree)) {
    found.set(name, [...(found.get(name) ?? []), entry]);
    byName(entry, found);
  }
  return found;
}

const functions = byName(data.css.types);

/**
 * Return the features that a stylesheet needs and Safari 15.4 lacks. A declaration is excused if
 * its block has a fallback before it: the same property, perhaps with the -webkit- prefix.
 */
export function tooNewInCss(text) {
  const found = new Set();
  const check = (entry, name) => lacks(entry) && found.add(name);
  walk(parse(text, { parseCustomProperty: true }), function (node) {
    const { type, name } = node;
    if (this.atrule?.name === "supports") return walk.skip;
    if (type === "Atrule") {
      const known = name.startsWith("-") || data.css["at-rules"][name];
      if (!known || lacks(known)) found.add(`@${name}`);
    }
    if (type === "Feature") check(data.css["at-rules"].media[name], `(${name})`);
    if (type === "FeatureRange") found.add("a range in @media");
    if (type === "NestingSelector" || (type === "Rule" && this.rule)) found.add("nesting");
    if (type === "PseudoClassSelector") check(data.css.selectors[name], `:${name}`);
    if (type === "Nth" && node.selector) found.add(":nth-child( of )");
    if (type === "PseudoElementSelector" && !name.startsWith("-")) {
      check(data.css.selectors[name], `::${name}`);
    }
    if (type === "Function" && functions.get(name)?.every(lacks)) found.add(`${name}()`);
    if (type === "Dimension") {
      const group = GROUPED_UNITS.find(([units]) => units.test(node.unit))?.[1];
      check(data.css.types.length[group ?? node.unit], node.unit);
    }
    if (type === "Identifier" && this.declaration) {
      const { property } = this.declaration;
      check(data.css.properties[property]?.[name], `${property}: ${name}`);
    }
    if (type === "Declaration") {
      const before = this.block?.children.toArray() ?? [];
      const earlier = before.slice(0, before.indexOf(node)).map(({ property }) => property);
      if (earlier.includes(node.property) || earlier.includes(`-webkit-${node.property}`)) {
        return walk.skip;
      }
      check(data.css.properties[node.property], node.property);
    }
  });
  return [...found];
}

const interfaces = [...members(data.api), ...members(data.javascript.builtins)];
const everyMember = interfaces.flatMap(([, entry]) => members(entry));
const plain = (name) => name.replace(/_static$/, "");
const old = new Set(
  [...interfaces, ...everyMember].filter(([, entry]) => !lacks(entry)).map(([name]) => plain(name)),
);
// Without types, `a.name` could be anything's. So a member counts only if its name is of several
// words, and nothing in Safari 15.4 has one of that name.
const newMembers = new Set(
  [...everyMember, ...members(data.api).filter(([name]) => /^[a-z]/.test(name))]
    .map(([name]) => plain(name))
    .filter((name) => /^[a-z]+[A-Z]/.test(name) && !old.has(name)),
);
const newGlobals = new Set(
  [...interfaces, ...members(data.api.Window)]
    .map(([name]) => name)
    .filter((name) => !old.has(name)),
);

/**
 * Return the globals and members that a script uses and Safari 15.4 lacks. One is excused if the
 * script asks for it first, with `"name" in` or `name?.`, or if it is among the client's `own` names.
 */
export function tooNewInJs(text, own = new Set()) {
  const code = text.replace(/\/\*.*?\*\//gs, "").replace(/(^|\s)\/\/ .*/g, "");
  const used = (pattern, names) =>
    [...code.matchAll(pattern)].map(([, name]) => name).filter((name) => names.has(name));
  const found = [
    ...used(/(?<!\.)\.(\w+)/g, newMembers),
    ...used(/(?<![.\w])([A-Za-z][a-z]*[A-Z]\w*)[(.]/g, newGlobals),
  ];
  const asked = (name) => code.includes(`"${name}" in `) || code.includes(`${name}?.`);
  return [...new Set(found)].filter((name) => !own.has(name) && !asked(name));
}

/** The names that a script gives to its own classes, functions, variables and fields. */
export const namesIn = (text) =>
  [...text.matchAll(/\b(?:class|function|const|let|this\.) ?(\w+)|(\w+)\??: /gm)].map(
    ([, declared, field]) => declared ?? field,
  );
