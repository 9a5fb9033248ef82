// Plays the levels of a file in the engine, and reports on each.
import { readLevels } from './levels.mjs';
import { requireGame } from './load.mjs';
import { AGREES, DIFFERS, UNDECIDED, messageOf, say } from './report.mjs';
import { stageFault } from './stages.mjs';
import { hintFault, replayFault } from './towers.mjs';

/** @typedef {import('./api.js').Engine} Engine */
/** @typedef {import('./api.js').Finding} Finding */
/** @typedef {(level: import('./api.js').StageEntry) => Finding | Promise<Finding>} StageCheck */

/**
 * @param {Engine} engine
 * @param {import('./api.js').StageEntry} level
 * @returns {Finding}
 */
export function playStage(engine, level) {
  if (!level.stage.solution) return { status: UNDECIDED, text: 'it has no solution to play; puzzle-solve --write adds one' };
  const fault = stageFault(engine, level);
  return fault ? { status: DIFFERS, text: fault } : { status: AGREES };
}

/**
 * Any win shows that the tower is good. A loss by hint() shows only that the hint is no perfect player.
 * @param {Engine} engine
 * @param {import('./api.js').TowerEntry} level
 * @returns {Finding}
 */
function playTower(engine, { config, replay }) {
  const fault = replay && replayFault(engine, config, replay);
  if (fault) return { status: DIFFERS, text: fault };
  const hinted = hintFault(engine, config);
  if (!hinted) return { status: AGREES };
  if (replay) return { status: AGREES, text: `warning: the stored solution wins, but ${hinted}` };
  return { status: UNDECIDED, text: `warning: ${hinted}, and there is no stored solution to play` };
}

/**
 * @param {Engine} engine
 * @param {string} file
 * @param {StageCheck} checkStage
 * @returns {Promise<number>} an exit status
 */
export async function checkFile(engine, file, checkStage, proves = false) {
  const counts = { [AGREES]: 0, [DIFFERS]: 0, [UNDECIDED]: 0 };
  for (const level of readLevels(file)) {
    requireGame(engine, level.kind);
    /** @type {Finding} */
    let finding;
    try {
      finding = level.kind === 'tower' ? playTower(engine, level) : await checkStage(level);
    } catch (error) {
      finding = { status: DIFFERS, text: `the engine threw: ${messageOf(error)}` };
    }
    if (finding.text) say(`${file}: ${level.name}: ${finding.text}`);
    counts[finding.status]++;
  }
  const [passed, left] = proves ? ['proved', 'undecided'] : ['won', 'not played'];
  say(`${file}: ${counts[AGREES]} ${passed}, ${counts[DIFFERS]} failed, ${counts[UNDECIDED]} ${left}`, process.stderr);
  return [DIFFERS, UNDECIDED].find((status) => counts[status]) ?? AGREES;
}
