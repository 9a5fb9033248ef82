/** Lets an engine round differently, and is far below what any other reading of a rule would change. */
const TOLERANCE = 1e-6;

/**
 * One sentence for each expected field that the engine's answer does not match.
 * @param {import('./api.js').Fields} expected
 * @param {import('./api.js').Fields} actual
 * @returns {string[]}
 */
export function differences(expected, actual) {
  return Object.entries(expected).flatMap(([field, ours]) => {
    const theirs = actual[field];
    const [oursText, theirsText] = [JSON.stringify(ours), JSON.stringify(theirs)];
    const close = typeof ours === 'number' && typeof theirs === 'number' && Math.abs(ours - theirs) <= TOLERANCE;
    return close || oursText === theirsText ? [] : [`${field} is ${theirsText} in the engine, ${oursText} in dropforge`];
  });
}
