// Finds out what level-verify will say of each level as it would be saved.
import { search } from './engine.js';
import { complain } from './messages.js';
import { about, isEdited } from './work.js';

/**
 * @typedef {object} Check
 * @property {string} verdict
 * @property {string[]} problems
 * @property {string} [text] To save in place of the level's own, with its claims made true.
 * @property {string[]} [corrected] The wrong claims of a level that was not edited.
 * @property {number} seconds The time that it was allowed.
 */

/** level-verify's own limit. */
export const FULL_SECONDS = 60;
const BRIEF_SECONDS = 1;
/** After an edit, so that the level's own proof has the processor first. */
const PAUSE_MILLISECONDS = 400;

/** @type {(level: import('./work.js').Level, seconds: number) => boolean} */
export const needsCheck = ({ check }, seconds) => !check || (check.verdict === 'undecided' && check.seconds < seconds);

/**
 * @param {import('./work.js').State} state
 * @param {import('./work.js').Level} level
 * @param {number} seconds
 * @param {AbortSignal} [signal]
 */
export async function checkLevel(state, level, seconds, signal) {
  /** @type {Omit<Check, 'seconds'>} */
  let check;
  try {
    check = await search('check_level', level.text, about(level, { isEdited: isEdited(state, level), timeLimit: seconds }), signal);
  } catch (error) {
    signal?.throwIfAborted();
    check = { verdict: 'invalid', problems: [/** @type {Error} */ (error).message] };
  }
  if (needsCheck(level, seconds)) level.check = { ...check, seconds };
}

/**
 * "unchecked" until the check has had all its time.
 * @param {import('./work.js').Level} level
 */
export const checkedVerdict = (level) => (needsCheck(level, FULL_SECONDS) ? undefined : level.check?.verdict) ?? 'unchecked';

/**
 * Checks the levels one by one while the page is otherwise idle, from the one in hand: all briefly, then the hard ones in full.
 * @param {import('./work.js').Work} work
 * @param {() => void} tell
 */
export function checkInBackground(work, tell) {
  let stop = new AbortController();
  async function checkRound() {
    stop.abort();
    const { signal } = (stop = new AbortController());
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
    const { state } = work;
    for (const seconds of [BRIEF_SECONDS, FULL_SECONDS]) {
      for (let step = 0; step < state.rows.length && !signal.aborted; step++) {
        const { level } = state.rows[(state.index + step) % state.rows.length];
        if (needsCheck(level, seconds)) await checkLevel(state, level, seconds, signal).then(tell, complain);
      }
    }
  }
  work.addEventListener('change', checkRound);
  void checkRound();
}
