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
  // A test would otherwise drop out of the everyday run without a word.
  if (!indexes.every((index) => index in cases))
    throw new Error(`The sample [${indexes}] names a case that is not among ${cases.length}.`);
  return cases.filter((_, index) => process.env.TELL_TIME_FULL_SWEEPS || indexes.includes(index));
}
