// Writes a number as an arithmetic expression. Nothing is random, so every device shows the same
// one.

const LARGEST_TABLE = 10;
// The second term of the sums for 1 to 20, which is negative in a difference. These are chosen by
// hand, so that no term is the answer, and a number up to 10 or 20 has no term beyond that range.
const SMALL_STEPS = [-2, -3, 1, 1, -2, 2, 3, -1, 4, 3, 3, -4, -2, 5, 4, -3, -3, 6, 5, 7];
// The products that do not follow the rule. It would write 2, 3, 5 and 7 as that number times 1,
// and up to 20 only odd numbers would have a remainder.
/** @type {Record<number, string>} */
const SMALL_PRODUCTS = {
  2: "1 × 1 + 1",
  3: "2 × 1 + 1",
  5: "2 × 2 + 1",
  7: "3 × 2 + 1",
  8: "3 × 2 + 2",
  14: "4 × 3 + 2",
  16: "5 × 3 + 1",
};

/**
 * Return a sum or difference, such as "39 + 8" or "52 − 5". Every term is from 1 to 100.
 * @param {number} number
 */
export function asSum(number) {
  const step = SMALL_STEPS[number - 1] ?? hashedStep(number);
  return `${number - step} ${step > 0 ? "+" : "−"} ${Math.abs(step)}`;
}

/**
 * Return a second term from a hash of the number, so that consecutive numbers get different terms,
 * and the choice of plus or minus does not reveal whether the number is odd or even.
 * @param {number} number
 */
function hashedStep(number) {
  const mixed = Math.imul(number, 0x9e3779b1) >>> 20;
  const step = 2 + (mixed % 8);
  return number + step > 100 || (mixed >> 3) % 2 === 0 ? step : -step;
}

/**
 * Return the number as the largest times-table product that fits plus a remainder: "9 × 5 + 2".
 * @param {number} number
 */
export function asProduct(number) {
  if (number in SMALL_PRODUCTS) return SMALL_PRODUCTS[number];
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
