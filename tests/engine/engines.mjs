// Engines for tests, written as modules into a sandbox. Each is libgen under some readings, perhaps with a quirk.
import { pathToFileURL } from 'node:url';

import { source } from '../programs/harness.mjs';

/**
 * `game` is the text of a function that takes a config and createDropGame, and gives the game. `tower` is the like.
 */
export function engineWith(here, readings, { game = '(config, create) => create(config)', tower = '(config, create) => create(config)' } = {}) {
  return here.write('engine.mjs', `
    import * as ours from '${pathToFileURL(source('tests/engine/agreeing-engine.mjs'))}';
    ours.useReadings(${JSON.stringify(readings)});
    export const { dropPuzzlePreset } = ours;
    export const createDropGame = (config) => (${game})(config, ours.createDropGame);
    export const createDropTower = (config) => (${tower})(config, ours.createDropTower);`);
}

/** A game whose rules are these, whatever its config says. */
export const withRules = (rules) => `(config, create) => create({ ...config, rules: { ...config.rules, ...${JSON.stringify(rules)} } })`;

export const check = (here, engine, ...args) => here.run('node', [source('scripts/check-in-engine.mjs'), '--engine', engine, ...args]);
