// Plays towers in the engine.

/** @typedef {import('./api.js').Engine} Engine */

const STEP = 1 / 120;
/** A hint that has passed no platform in two minutes is taken to be stuck. */
const PATIENCE = 120 * 120;
/** @type {Record<string, string>} */
const SECTORS = { s: 'safe', h: 'hazard', g: 'gap' };

/**
 * @param {Engine} engine
 * @param {import('./api.js').TowerConfig} config
 * @returns {string | null} why the engine's own hint() does not win the tower
 */
export function hintFault(engine, config) {
  const tower = engine.createDropTower(config);
  // The state is a copy, so it is read once in a while and not at every step.
  for (let layer = -1; layer < tower.state.layer; ) {
    layer = tower.state.layer;
    for (let step = 0; step < PATIENCE; step++) {
      const hint = tower.hint();
      if (!hint) return tower.solved ? null : `hint() loses at layer ${tower.state.layer}`;
      tower.rotate(hint.rotate);
      tower.hold(hint.hold);
      tower.step(STEP);
    }
  }
  return `hint() does not get past layer ${tower.state.layer}`;
}

/**
 * @param {Engine} engine
 * @param {import('./api.js').TowerConfig} config
 * @param {import('./api.js').Replay} replay
 * @returns {string | null} why the stored solution does not win the tower
 */
export function replayFault(engine, config, replay) {
  const tower = engine.createDropTower(config);
  for (const [steps, rotate, hold] of replay) {
    for (let step = 0; step < steps; step++) {
      tower.rotate(rotate);
      tower.hold(hold);
      tower.step(STEP);
    }
  }
  if (tower.solved) return null;
  const { lost, layer } = tower.state;
  return `the stored solution ${lost ? 'loses' : 'ends'} at layer ${layer}`;
}

/**
 * @param {Engine} engine
 * @param {import('./api.js').Fields} sharedConfig
 * @param {Omit<import('./api.js').TowerCase, 'inputs'>} tower
 * @param {number} turn added to every phase
 */
export function createCaseTower(engine, sharedConfig, { config, layers }, turn = 0) {
  const whole = layers.map(({ sectors, phase = 0, ...layer }) => ({
    ...{ phase: phase + turn, spin: 0, radius: 3, shape: 'circle', ...layer },
    sectors: [...sectors].map((letter) => SECTORS[letter]),
  }));
  return engine.createDropTower({ ...sharedConfig, ...config, layers: whole });
}

/**
 * @param {Engine} engine
 * @param {import('./api.js').Fields} sharedConfig
 * @param {import('./api.js').TowerCase} played
 * @param {number} turn added to every phase
 * @returns {import('./api.js').Fields} the state at the end
 */
export function playTowerCase(engine, sharedConfig, played, turn = 0) {
  const tower = createCaseTower(engine, sharedConfig, played, turn);
  for (const input of played.inputs) {
    if (input[0] === 'rotate') tower.rotate(input[1]);
    else if (input[0] === 'hold') tower.hold(input[1]);
    else if (input[0] === 'retryCheckpoint') tower.retryCheckpoint();
    else for (let step = 0; step < input[1]; step++) tower.step(STEP);
  }
  return tower.state;
}
