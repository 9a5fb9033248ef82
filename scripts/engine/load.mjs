// The user's engine module, and which of the two games it has.
import { loadModule } from './modules.mjs';
import { say } from './report.mjs';

/** @typedef {import('./api.js').Engine} Engine */

const EXPORTS = { tower: 'createDropTower', stage: 'createDropGame and dropPuzzlePreset' };

/**
 * @param {string} module
 * @returns {Promise<Engine>}
 */
export const loadEngine = (module) => loadModule(module);

/** @param {Engine} engine */
const gamesOf = (engine) => ({
  tower: typeof engine.createDropTower === 'function',
  stage: typeof engine.createDropGame === 'function' && typeof engine.dropPuzzlePreset === 'function',
});

/**
 * @param {Engine} engine
 * @param {'tower' | 'stage'} kind
 */
export function requireGame(engine, kind) {
  if (!gamesOf(engine)[kind]) throw new Error(`the engine module must export ${EXPORTS[kind]}`);
}

/**
 * For a job that either game is enough for. It says which one is left out.
 * @param {Engine} engine
 * @param {string} done as in "towers are not probed"
 */
export function gamesFor(engine, done) {
  const games = gamesOf(engine);
  if (!games.tower && !games.stage) throw new Error(`the module must export ${EXPORTS.tower}, or ${EXPORTS.stage}`);
  for (const kind of /** @type {const} */ (['tower', 'stage'])) {
    if (!games[kind]) say(`${kind}s are not ${done}: the module does not export ${EXPORTS[kind]}`, process.stderr);
  }
  return games;
}
