// Plays stages in the engine, as a player who lets each chain finish.

/** @typedef {import('./api.js').Engine} Engine */
/** @typedef {import('./api.js').DropConfig} DropConfig */
/** @typedef {import('./api.js').DropGame} DropGame */
/** @typedef {import('./api.js').DropGameState} DropGameState */
/** @typedef {import('./api.js').DropSpec} DropSpec */

const STEP = 1 / 120;
const LONGEST_READY = 120 * 60;
/** Each waits for 30 s of play. */
const MOST_SETTLES = 100;
/** More than any probe throws, so that none meets the limit. */
const PROBE_PAR = 9;

/**
 * @param {Engine} engine
 * @param {import('./api.js').Stage} stage
 * @param {import('./api.js').StageEntry['setting']} setting
 * @returns {DropConfig}
 */
export function configFor(engine, stage, setting) {
  if (setting.objective) {
    const levels = { ...Object(setting.levels), start: 1 };
    return /** @type {DropConfig} */ ({ ...setting, objective: { kind: 'clear' }, levels, stages: [stage] });
  }
  const { cols = 8, rows = 10 } = setting;
  const par = stage.par ?? stage.solution?.length ?? PROBE_PAR;
  const preset = engine.dropPuzzlePreset({ stages: [{ name: '', ...stage, par }], cols, rows });
  const [rules, legend] = [{ ...preset.rules, ...setting.rules }, { ...preset.legend, ...setting.legend }];
  const timing = { ...Object(preset.timing), ...setting.timing };
  return { ...preset, colours: setting.colours ?? preset.colours, rules, legend, timing };
}

/**
 * @param {Engine} engine
 * @param {DropConfig} config
 */
export function startGame(engine, config) {
  const game = engine.createDropGame(config);
  let { state } = game;
  for (let step = 0; step < LONGEST_READY && state.status === 'ready'; step++) {
    state = game.tick(Math.max(STEP, state.statusRemaining ?? 0));
  }
  return game;
}

/**
 * @param {DropGame} game
 * @param {'grab' | 'throw'} input
 * @param {number} col
 * @returns {{ taken: boolean, state: DropGameState }} whether the engine took the input, and the board at rest
 */
export function play(game, input, col) {
  game.moveTo(col);
  const taken = game[input]();
  let state = game.settle();
  for (let wait = 1; state.busy && state.status === 'playing'; wait++) {
    if (wait === MOST_SETTLES) throw new Error('the board never comes to rest');
    state = game.settle();
  }
  return { taken, state };
}

/**
 * The state once the engine has had a step in which to judge the settled board.
 * @param {DropGame} game
 * @param {DropGameState} state
 */
export const judged = (game, state = game.state) => (state.status === 'playing' ? game.tick(STEP) : state);

/** @param {DropGameState} state */
export const isCleared = ({ status }) => status === 'clear' || status === 'complete';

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
      if (!play(game, input, col).taken && game.state.pieces.length === before) {
        return `move ${index + 1}: the ${input} at column ${col} is refused`;
      }
    }
  }
  const end = judged(game);
  if (isCleared(end)) return null;
  const { lostCause, pieces, hand } = end;
  return `the solution leaves ${pieces.length + hand.length} pieces${lostCause ? `, and loses (${lostCause})` : ''}`;
}

/**
 * Gives a function that writes a state's pieces in the characters of the engine's own legend.
 * @param {DropConfig} config
 * @returns {(state: DropGameState) => { columns: string[], hand: string }} each column from the ceiling down
 */
export function speller({ legend, cols }) {
  const keyOf = (/** @type {DropSpec} */ spec) => `${spec.kind ?? 'normal'},${spec.colour ?? -1},${spec.dir ?? ''},${spec.count ?? 0}`;
  const characters = new Map(Object.entries(legend).reverse().map(([character, spec]) => [spec && keyOf(spec), character]));
  const spell = (/** @type {DropSpec} */ piece) => characters.get(keyOf(piece)) ?? `(${keyOf(piece)})`;
  return ({ pieces, hand }) => {
    const columns = Array(cols).fill('');
    for (const piece of [...pieces].sort((a, b) => a.row - b.row)) columns[piece.col] += spell(piece);
    return { columns, hand: hand.map(spell).join('') };
  };
}

/**
 * @param {Engine} engine
 * @param {import('./api.js').Fields} sharedRules
 * @param {import('./api.js').StageCase} played
 * @param {import('./api.js').Fields} [timing]
 * @returns {import('./api.js').Fields} the rules in force, and how the case ends
 */
export function playStageCase(engine, sharedRules, { columns, rows, rules, inputs }, timing) {
  const height = Math.max(...columns.map((column) => column.length));
  const board = Array.from({ length: height }, (_, row) => columns.map((column) => column[row] ?? '.').join('').padEnd(8, '.'));
  const config = configFor(engine, { board }, { rows, timing, rules: rules === null ? {} : { ...sharedRules, ...rules } });
  const game = startGame(engine, config);
  const throwsAtStart = game.state.throwsLeft;
  for (const [input, col] of inputs) play(game, input, col);

  const end = judged(game);
  const left = speller(config)(end);
  const width = Math.max(columns.length, left.columns.findLastIndex(Boolean) + 1);
  return {
    ...config.rules,
    columns: left.columns.slice(0, width),
    hand: left.hand,
    throws: throwsAtStart - end.throwsLeft,
    cleared: isCleared(end),
    lostCause: end.lostCause,
  };
}
