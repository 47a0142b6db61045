// The numbers that a field allows: a range, or those of some listed moves.

/**
 * @typedef {object} Numbers
 * @property {number} least
 * @property {number} most
 * @property {(number: number) => boolean} has
 * @property {(from: number, by: number) => number} step goes so many numbers on, and stops at the ends
 */

/** @type {(least: number, most: number) => Numbers} */
export const range = (least, most) => ({
  least,
  most,
  has: (number) => number >= least && number <= most,
  step: (from, by) => Math.min(most, Math.max(least, from + by)),
});

/** @type {(numbers: number[]) => Numbers} */
export function listed(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  const [least, most] = [sorted[0], sorted[sorted.length - 1]];
  return {
    least,
    most,
    has: (number) => sorted.includes(number),
    step: (from, by) =>
      by > 0
        ? (sorted.filter((each) => each > from).at(by - 1) ?? most)
        : (sorted.filter((each) => each < from).at(by) ?? least),
  };
}

/**
 * A whole number as people type it, also with full-width digits or as "1,500". Anything else is NaN.
 * @param {string} typed
 */
export function readNumber(typed) {
  const text = typed.normalize("NFKC").trim().replace("−", "-");
  return /^-?(\d+|\d{1,3}([, ]\d{3})+)$/.test(text) ? Number(text.replace(/[, ]/g, "")) : NaN;
}
