// Plays stages in the engine, as a player who lets each chain finish.
import { differences } from './differences.mjs';

/** @typedef {import('./api.js').Engine} Engine */
/** @typedef {import('./api.js').DropConfig} DropConfig */
/** @typedef {import('./api.js').DropGame} DropGame */
/** @typedef {import('./api.js').DropSpec} DropSpec */

const STEP = 1 / 120;
const LONGEST_READY = 120 * 60;
/** More than any probe throws, so that none meets the limit. */
const PROBE_PAR = 9;

/**
 * @param {Engine} engine
 * @param {import('./api.js').Stage} stage
 * @param {import('./api.js').StageEntry['setting']} setting
 * @returns {DropConfig}
 */
function configFor(engine, stage, setting) {
  if (setting.objective) {
    const levels = { ...Object(setting.levels), start: 1 };
    return /** @type {DropConfig} */ ({ ...setting, objective: { kind: 'clear' }, levels, stages: [stage] });
  }
  const { cols = 8, rows = 10 } = setting;
  const par = stage.par ?? stage.solution?.length;
  const preset = engine.dropPuzzlePreset({ stages: [{ name: '', ...stage, par }], cols, rows });
  const [rules, legend] = [{ ...preset.rules, ...setting.rules }, { ...preset.legend, ...setting.legend }];
  return { ...preset, colours: setting.colours ?? preset.colours, rules, legend };
}

/**
 * @param {Engine} engine
 * @param {DropConfig} config
 */
function startGame(engine, config) {
  const game = engine.createDropGame(config);
  for (let step = 0; step < LONGEST_READY && game.state.status === 'ready'; step++) game.tick(STEP);
  return game;
}

/**
 * @param {DropGame} game
 * @param {'grab' | 'throw'} input
 * @param {number} col
 * @returns {boolean} whether the engine took the input
 */
function play(game, input, col) {
  game.moveTo(col);
  const taken = game[input]();
  game.settle();
  return taken;
}

/**
 * The state once the engine has had a step in which to judge the settled board.
 * @param {DropGame} game
 */
function outcomeOf(game) {
  const state = game.state.status === 'playing' ? game.tick(STEP) : game.state;
  return { ...state, cleared: state.status === 'clear' || state.status === 'complete' };
}

/**
 * @param {Engine} engine
 * @param {import('./api.js').StageEntry} entry
 * @returns {string | null} why the stage's solution does not clear it in the engine
 */
export function stageFault(engine, { stage, setting }) {
  const game = startGame(engine, configFor(engine, stage, setting));
  for (const [index, [grabs, target]] of (stage.solution ?? []).entries()) {
    /** @type {['grab' | 'throw', number][]} */
    const inputs = grabs.map((col) => ['grab', col]);
    if (target !== null) inputs.push(['throw', target]);
    for (const [input, col] of inputs) {
      const { status, lostCause } = game.state;
      if (status !== 'playing') return `move ${index + 1}: the stage is already ${lostCause ? `lost (${lostCause})` : status}`;
      // Whether a grab that only pops counts as taken is the engine's choice, and the outcome will tell.
      const before = game.state.pieces.length;
      if (!play(game, input, col) && game.state.pieces.length === before) {
        return `move ${index + 1}: the ${input} at column ${col} is refused`;
      }
    }
  }
  const { cleared, lostCause, pieces, hand } = outcomeOf(game);
  if (cleared) return null;
  return `the solution leaves ${pieces.length + hand.length} pieces${lostCause ? `, and loses (${lostCause})` : ''}`;
}

/**
 * The character that the engine's own legend has for a piece.
 * @param {DropConfig['legend']} legend
 * @param {DropSpec} piece
 */
function characterOf(legend, piece) {
  const keyOf = (/** @type {DropSpec} */ spec) =>
    [spec.kind ?? 'normal', spec.colour ?? -1, spec.dir ?? '', spec.count ?? 0].join();
  return Object.entries(legend).find(([, spec]) => spec && keyOf(spec) === keyOf(piece))?.[0] ?? `(${keyOf(piece)})`;
}

/**
 * @param {Engine} engine
 * @param {import('./api.js').Fields} sharedRules
 * @param {import('./api.js').StageProbe} probe
 * @returns {string[]}
 */
export function stageDifferences(engine, sharedRules, { columns, rows, rules, inputs, expect }) {
  const height = Math.max(...columns.map((column) => column.length));
  const board = Array.from({ length: height }, (_, row) => columns.map((column) => column[row] ?? '.').join('').padEnd(8, '.'));
  const setting = { rows, rules: rules === null ? {} : { ...sharedRules, ...rules } };
  const config = configFor(engine, { board, par: PROBE_PAR }, setting);
  const game = startGame(engine, config);
  const throwsAtStart = game.state.throwsLeft;
  for (const [input, col] of inputs) play(game, input, col);

  const { cleared, lostCause, pieces, hand, throwsLeft } = outcomeOf(game);
  const textOf = (/** @type {DropSpec[]} */ list) => list.map((piece) => characterOf(config.legend, piece)).join('');
  const fromCeiling = [...pieces].sort((a, b) => a.row - b.row);
  return differences(expect, {
    ...config.rules,
    columns: columns.map((_, col) => textOf(fromCeiling.filter((piece) => piece.col === col))),
    hand: textOf(hand),
    throws: throwsAtStart - throwsLeft,
    cleared,
    lostCause,
  });
}
