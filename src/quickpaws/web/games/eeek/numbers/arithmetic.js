// Writes a number as an arithmetic expression. Nothing is random, so every device shows the same
// one.

const LARGEST_TABLE = 10;

/**
 * Return a sum or difference, such as "39 + 8" or "52 − 5". Every term is from 1 to 100.
 * @param {number} number
 */
export function asSum(number) {
  // Hash the number, so that consecutive numbers get different second terms, and the choice of plus
  // or minus does not reveal whether the number is odd or even.
  const mixed = Math.imul(number, 0x9e3779b1) >>> 20;
  const step = 2 + (mixed % 8);
  const adds = number + step > 100 || (number > step && (mixed >> 3) % 2 === 0);
  return adds ? `${number - step} + ${step}` : `${number + step} − ${step}`;
}

/**
 * Return the number as the largest times-table product that fits plus a remainder: "9 × 5 + 2".
 * @param {number} number
 */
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
