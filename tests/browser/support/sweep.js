// Some tests repeat one check for many sizes, games or languages. `./x test` runs a sample of those
// cases, and `./x bench` sets TELL_TIME_FULL_SWEEPS to run them all.

/**
 * The cases at `indexes`, or all of them in a full sweep.
 * @template T
 * @param {T[]} cases
 * @param {number[]} indexes
 * @returns {T[]}
 */
export function sample(cases, ...indexes) {
  return cases.filter((_, index) => process.env.TELL_TIME_FULL_SWEEPS || indexes.includes(index));
}
