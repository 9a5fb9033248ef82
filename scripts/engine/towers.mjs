// Plays towers in the engine.
import { differences } from './differences.mjs';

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
export function towerFault(engine, config) {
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
 * @param {import('./api.js').Fields} sharedConfig
 * @param {import('./api.js').TowerProbe} probe
 * @returns {string[]}
 */
export function towerDifferences(engine, sharedConfig, probe) {
  const layers = probe.layers.map(({ sectors, ...layer }) => ({
    ...{ phase: 0, spin: 0, radius: 3, shape: 'circle', ...layer },
    sectors: [...sectors].map((letter) => SECTORS[letter]),
  }));
  const tower = engine.createDropTower({ ...sharedConfig, ...probe.config, layers });
  for (const input of probe.inputs) {
    if (input[0] === 'rotate') tower.rotate(input[1]);
    else if (input[0] === 'hold') tower.hold(input[1]);
    else if (input[0] === 'retryCheckpoint') tower.retryCheckpoint();
    else for (let step = 0; step < input[1]; step++) tower.step(STEP);
  }
  return differences(probe.expect, tower.state);
}
