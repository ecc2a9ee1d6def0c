// Random choices that keep no secret.

/** @template Item @param {readonly Item[]} items */
export const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

/** @template Item @param {readonly Item[]} items */
export function shuffled(items, random = Math.random) {
  const rest = [...items];
  return items.flatMap(() => rest.splice(Math.floor(random() * rest.length), 1));
}
