// Compares what the engine did in a case with what dropforge does.
import { messageOf } from './report.mjs';

/** @typedef {import('./api.js').Fields} Fields */

/** Lets an engine round differently, and is far below what any other reading of a rule would change. */
const TOLERANCE = 1e-6;

/**
 * An engine that throws in one case differs there, and the other cases are still played.
 * @param {() => Fields} play
 * @returns {Fields}
 */
export function answerOf(play) {
  try {
    return play();
  } catch (error) {
    return { threw: messageOf(error) };
  }
}

/**
 * One sentence for each expected field that the engine's answer does not match.
 * @param {Fields} expected
 * @param {Fields} actual
 * @returns {string[]}
 */
export function differences(expected, actual) {
  if ('threw' in actual) return [`the engine threw: ${actual.threw}`];
  return Object.entries(expected).flatMap(([field, ours]) => {
    const theirs = actual[field];
    const [oursText, theirsText] = [JSON.stringify(ours), JSON.stringify(theirs)];
    const close = typeof ours === 'number' && typeof theirs === 'number' && Math.abs(ours - theirs) <= TOLERANCE;
    return close || oursText === theirsText ? [] : [`${field} is ${theirsText} in the engine, ${oursText} in dropforge`];
  });
}
