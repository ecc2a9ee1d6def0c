const CODE = /^[BCDFGHJKMNPQRSTVWXZ]{6}(?:[BCDFGHJKMNPQRSTVWXZ]{2})?$/;

/**
 * Read a secret such as `#seat=…` from a link, without what a chat app may have left after it.
 * @param {string} link @param {string} name
 */
export const secretIn = (link, name) => new RegExp(`#${name}=([\\w-]{16,128})`).exec(link)?.[1];

/**
 * Find the code in whatever was typed or pasted, and the seat if it is a personal link.
 * @param {string} pasted
 */
export function readCode(pasted) {
  const text = pasted.normalize("NFKC").replace(/\p{Cf}/gu, "");
  const linked = /\/[tc]\/([a-z]+)\S*/i.exec(text);
  const code = (linked?.[1] ?? text).replace(/[\s\p{P}]/gu, "").toUpperCase();
  const seat = secretIn(linked?.[0] ?? "", "seat");
  return CODE.test(code) ? { code, hash: seat ? `#seat=${seat}` : "" } : null;
}
