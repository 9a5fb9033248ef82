// Finds the readings under which libgen's answers to the cases are most often the engine's.
import { answerOf, differences } from './differences.mjs';

/** @typedef {import('./api.js').Readings} Readings */

/**
 * Every setting of the readings, those with the fewest changes first.
 * @param {Record<string, (string | number)[]>} values
 * @returns {Record<string, number>[]} the index of each reading's value
 */
function settingsOf(values) {
  const changes = (/** @type {Record<string, number>} */ setting) => Object.values(setting).filter(Boolean).length;
  /** @type {Record<string, number>[]} */
  let settings = [{}];
  for (const [name, its] of Object.entries(values)) {
    settings = settings.flatMap((setting) => its.map((_, index) => ({ ...setting, [name]: index })));
  }
  return settings.sort((a, b) => changes(a) - changes(b));
}

/**
 * @template Case
 * @param {import('./api.js').CalibrationOfGame<Case>} game
 * @param {(played: Case) => import('./api.js').Fields} play
 * @param {Readings} measured readings that are known already
 * @returns {{ readings: Readings, differing: { played: Case, fault: string }[] }} the smallest case first
 */
export function fit({ readings: values, fields, cases }, play, measured = {}) {
  const heard = cases.map((played) => {
    const answer = answerOf(() => play(played));
    const faults = played.outcomes.map((outcome) =>
      differences(Object.fromEntries(fields.map((field, index) => [field, outcome[index]])), answer).join('; '),
    );
    const faultUnder = (/** @type {Record<string, number>} */ setting) =>
      faults[played.table[played.by.reduce((row, name) => row * values[name].length + setting[name], 0)]];
    return { played, faultUnder };
  });

  const fits = settingsOf(values).flatMap((setting) => {
    const readings = Object.fromEntries(Object.entries(setting).map(([name, index]) => [name, values[name][index]]));
    if (Object.entries(measured).some(([name, value]) => name in readings && readings[name] !== value)) return [];
    return [{ setting, readings, wrong: heard.filter(({ faultUnder }) => faultUnder(setting)).length }];
  });
  const { setting, readings } = fits.reduce((best, next) => (next.wrong < best.wrong ? next : best));
  const differing = heard.map(({ played, faultUnder }) => ({ played, fault: faultUnder(setting) })).filter(({ fault }) => fault);
  return { readings: { ...measured, ...readings }, differing };
}
