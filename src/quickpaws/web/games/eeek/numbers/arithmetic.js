// A number as something to work out. It follows from the number alone, so every screen agrees.

const LARGEST_TABLE = 10;

/** Such as "39 + 8" or "52 − 5". No term is below 1 or above 100. @param {number} number */
export function asSum(number) {
  // An arbitrary hash, so that neighbours get different steps and the sign does not show parity.
  const mixed = Math.imul(number, 0x9e3779b1) >>> 20;
  const step = 2 + (mixed % 8);
  const adds = number + step > 100 || (number > step && (mixed >> 3) % 2 === 0);
  return adds ? `${number - step} + ${step}` : `${number + step} − ${step}`;
}

/** Such as "9 × 5 + 2": the nearest product that is not larger, and what is left. @param {number} number */
export function asProduct(number) {
  for (let rest = 0; rest < number; rest++) {
    const product = number - rest;
    for (let factor = Math.floor(Math.sqrt(product)); factor >= 1; factor--) {
      const other = product / factor;
      if (!Number.isInteger(other) || other > LARGEST_TABLE) continue;
      return rest ? `${other} × ${factor} + ${rest}` : `${other} × ${factor}`;
    }
  }
  throw new RangeError(`${number} is not a card`);
}
