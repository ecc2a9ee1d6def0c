// Extracts table codes, class codes and secrets from typed text and pasted links.

const CODE = /^[BCDFGHJKMNPQRSTVWXZ]{6}(?:[BCDFGHJKMNPQRSTVWXZ]{2})?$/;

/**
 * Returns the code of the class that runs a table, or null for a table outside any class. A class
 * adds two letters to its own code for each of its tables.
 * @param {string} table
 */
export const classOf = (table) => (table.length === 8 ? table.slice(0, 6) : null);

/**
 * Returns a secret such as `#seat=…` from a link, ignoring any text that a chat app appended.
 * @param {string} link @param {string} name
 */
export const secretIn = (link, name) => new RegExp(`#${name}=([\\w-]{16,128})`).exec(link)?.[1];

/**
 * Returns the table or class code in typed or pasted text, or null if there is none. `hash` has the
 * seat's secret if the text is a player's personal link.
 * @param {string} pasted
 */
export function readCode(pasted) {
  const text = pasted.normalize("NFKC").replace(/\p{Cf}/gu, "");
  const linked = /\/[tc]\/([a-z]+)\S*/i.exec(text);
  const code = (linked?.[1] ?? text).replace(/[\s\p{P}]/gu, "").toUpperCase();
  const seat = secretIn(linked?.[0] ?? "", "seat");
  return CODE.test(code) ? { code, hash: seat ? `#seat=${seat}` : "" } : null;
}
