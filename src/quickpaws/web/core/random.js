// Random choices that need no seed and keep no secret.

/** @template Item @param {readonly Item[]} items */
export const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

/** @template Item @param {readonly Item[]} items */
export function shuffled(items) {
  const rest = [...items];
  return items.flatMap(() => rest.splice(Math.floor(Math.random() * rest.length), 1));
}
