const CODE = /^[BCDFGHJKMNPQRSTVWXZ]{6}(?:[BCDFGHJKMNPQRSTVWXZ]{2})?$/;

/**
 * Find the code in whatever was typed or pasted, and the seat if it is a personal link.
 * @param {string} text
 */
export function readCode(text) {
  const linked = /\/[tc]\/([a-z]+)[^\s#]*(#seat=[\w-]+)?/i.exec(text);
  const code = (linked?.[1] ?? text).replace(/[\s\p{Pd}]/gu, "").toUpperCase();
  return CODE.test(code) ? { code, hash: linked?.[2] ?? "" } : null;
}
