// Proves a level in longer and longer searches, and tells of each narrower answer.
import { firstLook, search } from './engine.js';
import { FULL_SECONDS } from './checker.js';
import { about } from './work.js';

/**
 * @typedef {object} Verdict
 * @property {string} verdict As level-verify's, for the level with true claims.
 * @property {string} title
 * @property {boolean} isFinal More time would change nothing.
 * @property {boolean} [isSearching]
 * @property {boolean} [isMeasured]
 * @property {string[]} problems
 * @property {string[]} warnings
 * @property {Record<string, number | string>} facts
 * @property {number} [par]
 * @property {string[]} [moves]
 * @property {[floor: number, x: number, outcome: string][]} [marks]
 * @property {{ failedFloor?: number }} [found] For later calls about the level.
 */

/** In seconds. Each search starts anew, so the earlier ones together cost a third of the last. */
const PROOF_STEPS = [0.1, 0.4, 1.5, 5, 15, FULL_SECONDS];
const MEASURING_SECONDS = 15;
/** So that a stroke of edits starts no workers. */
const SETTLING_MILLISECONDS = 150;

/**
 * Leaves each answer in `level.verdict`.
 * @param {import('./work.js').Level} level
 * @param {AbortSignal} signal
 * @param {() => void} tell
 */
export async function prove(level, signal, tell) {
  const optionsWith = (/** @type {object} */ more) => about(level, { found: level.verdict?.found, ...more });
  try {
    for (const [step, timeLimit] of PROOF_STEPS.entries()) {
      if (level.verdict && !level.verdict.isSearching) break;
      const verdict = await (step === 0 ? firstLook : search)('prove_level', level.text, optionsWith({ timeLimit }), signal);
      level.verdict = { ...verdict, isSearching: !verdict.isFinal && timeLimit < FULL_SECONDS };
      tell();
    }
    if (level.verdict?.verdict !== 'pass' || level.verdict.isMeasured) return;
    await new Promise((resolve) => setTimeout(resolve, SETTLING_MILLISECONDS));
    const measured = await search('prove_level', level.text, optionsWith({ timeLimit: MEASURING_SECONDS, measure: true }), signal);
    level.verdict = { ...(measured.verdict === 'pass' ? measured : level.verdict), isMeasured: true };
  } catch (error) {
    if (signal.aborted) return;
    const problems = [/** @type {Error} */ (error).message];
    level.verdict = { verdict: 'invalid', title: 'Cannot be checked', isFinal: true, problems, warnings: [], facts: {} };
  }
  tell();
}
