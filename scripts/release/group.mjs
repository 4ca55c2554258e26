// Chooses which of the splitter's chunks share a file. The splitter makes one for each set of parts
// that have some code in common, which comes to hundreds, and each would cost a request and a module.

/** Two files are joined if the urgent parts then fetch fewer needless bytes than this, between them. */
const WORTH_A_FILE = 3000;
/** So many needless bytes in another part count as one in an urgent part. */
const URGENCY = 200;

/**
 * @typedef {object} Group
 * @property {string[]} files
 * @property {Set<string>} parts The parts that need any of those.
 * @property {number} size
 */

/**
 * Keeps joining the two groups for which that wastes least.
 * @param {Group[]} chunks
 * @param {string[]} urgent
 * @returns {Group[]}
 */
export function group(chunks, urgent) {
  /** @type {(one: Group, other: Group) => number} */
  const needless = (one, other) =>
    [...one.parts]
      .filter((part) => !other.parts.has(part))
      .reduce((sum, part) => sum + other.size * (urgent.includes(part) ? URGENCY : 1), 0);
  /** @type {(one: Group, other: Group) => number} */
  const waste = (one, other) => needless(one, other) + needless(other, one);
  /** @type {(one: Group, others: Group[]) => { one: Group, other: Group, cost: number }[]} */
  const pairsOf = (one, others) =>
    others
      .map((other) => ({ one, other, cost: waste(one, other) }))
      .filter(({ cost }) => cost < WORTH_A_FILE * URGENCY);

  let groups = chunks;
  let pairs = groups.flatMap((one, index) => pairsOf(one, groups.slice(index + 1)));
  while (pairs.length > 0) {
    const { one, other } = pairs.reduce((best, pair) => (pair.cost < best.cost ? pair : best));
    const joined = {
      files: [...one.files, ...other.files],
      parts: new Set([...one.parts, ...other.parts]),
      size: one.size + other.size,
    };
    /** @type {(group: Group) => boolean} */
    const remains = (group) => group !== one && group !== other;
    groups = groups.filter(remains);
    pairs = pairs.filter((pair) => remains(pair.one) && remains(pair.other));
    pairs.push(...pairsOf(joined, groups));
    groups.push(joined);
  }
  return groups;
}
