// Proves or refutes a stage's par, with the engine as the only rules.
import { AGREES, DIFFERS, UNDECIDED, counted, showProgress } from './report.mjs';
import { Search } from './search.mjs';
import { configFor, stageFault } from './stages.mjs';

/** @typedef {import('./api.js').DropConfig} DropConfig */

const COLOURED_KINDS = ['normal', 'special', 'colour-ice'];

/**
 * @param {DropConfig} config
 * @param {string[]} board
 * @returns {string | undefined} why a search of one game would prove nothing about the next
 */
function chanceIn({ generator, legend }, board) {
  if ((Object(generator).kind ?? 'none') !== 'none') return 'the generator keeps adding rows';
  const specs = [...board.join('')].map((character) => legend[character]);
  const isRandom = specs.some((spec) => spec && COLOURED_KINDS.includes(spec.kind ?? 'normal') && (spec.colour ?? -1) < 0);
  return isRandom ? 'it has pieces of a random colour' : undefined;
}

/**
 * @param {import('./api.js').Engine} engine
 * @param {import('./api.js').StageEntry} level
 * @param {import('./workers.mjs').Workers} workers
 * @param {number} seconds
 * @returns {Promise<import('./api.js').Finding>}
 */
export async function proveStage(engine, level, workers, seconds) {
  const { stage, setting, name } = level;
  const config = configFor(engine, stage, setting);
  const chance = chanceIn(config, stage.board);
  if (chance) return { status: UNDECIDED, text: `undecided: ${chance}, so it has no one par` };
  const shown = stage.solution?.filter(([, target]) => target !== null).length;
  const par = stage.par ?? shown;
  const fault = stage.solution && stageFault(engine, level);
  if (fault) return { status: DIFFERS, text: fault };
  if (shown !== undefined && shown !== par) return { status: DIFFERS, text: `par is given as ${par}, but the solution takes ${counted(shown, 'throw')}` };

  // Par does not depend on the limits, and the search takes more of both than a player would.
  const none = { throws: 0, seconds: 0 };
  const unlimited = { ...config, limits: { ...Object(config.limits), ...none }, stages: [{ ...Object(config.stages)[0], ...none }] };
  const search = new Search(workers, unlimited, seconds);
  const endProgress = showProgress(() => `${name}: searching ${counted(search.throws, 'throw')}, ${counted(search.positions, 'position')} so far`);
  const { solution, limit } = await search.shortestWin(shown === undefined ? (par ?? Infinity) : shown - 1).finally(endProgress);

  const proved = (/** @type {string} */ more) => ({ status: AGREES, text: `${more} (${counted(search.positions, 'position')})` });
  if (limit) {
    const range = shown === undefined ? `${search.throws} or more` : `from ${search.throws} to ${shown}`;
    return { status: UNDECIDED, text: `undecided at the ${limit} limit: par is ${range}` };
  }
  if (!solution && shown !== undefined) return proved(`par ${par} is proved`);
  if (!solution) return { status: DIFFERS, text: `no play clears it${par === undefined ? '' : ` in ${counted(par, 'throw')}`}` };
  const how = `by ${JSON.stringify(solution)}`;
  if ((par ?? search.throws) === search.throws) return proved(`par ${search.throws} is proved, ${how}`);
  return { status: DIFFERS, text: `par is given as ${par}, but is ${search.throws} in the engine, ${how}` };
}
