// A test double that reads three things in another way: a thaw never keeps its kind, a rotation has the other
// sign, and its puzzle preset has a hand limit.
import * as ours from './agreeing-engine.mjs';

export function dropPuzzlePreset(options) {
  const config = ours.dropPuzzlePreset(options);
  return { ...config, rules: { ...config.rules, handLimit: 1 } };
}

export const createDropGame = (config) => ours.createDropGame({ ...config, rules: { ...config.rules, thawKeepsKind: false } });

export function createDropTower(config) {
  const tower = ours.createDropTower(config);
  const { rotate } = tower;
  return Object.assign(tower, { rotate: (delta) => rotate(-delta) });
}
