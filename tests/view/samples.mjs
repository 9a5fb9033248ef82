// Levels for the tests of level-view.
import fs from 'node:fs';
import { source } from '../programs/harness.mjs';

export const builtIn = source('corpora/drop-puzzles.json');
export const { stages } = JSON.parse(fs.readFileSync(builtIn, 'utf8'));

/** Two waves in its first throw, and par 2. */
export const chain = { name: 'Chain', board: ['brrg.g', 'rr...g', 'b', 'b'], solution: [[[2], 1], [[3], 5]] };

export const markup = '</script><img src=x onerror=alert(1)><!-- "a" & \'b\' ]]> 塔';

export function towers(here, ...flags) {
  here.ok('towergen', [...flags, '-o', 'towers.json']);
  return here.readJson('towers.json').levels;
}

/** A helix tower whose floors have these sectors, written as letters. */
export function towerOf(...floors) {
  const kinds = { s: 'safe', h: 'hazard', g: 'gap' };
  const layers = floors.map((floor, i) => ({ y: -2 * i, phase: 0, spin: 0, radius: 3, shape: 'circle', sectors: [...floor].map((letter) => kinds[letter]) }));
  return { preset: 'helix', layers, gravity: 14, bounce: 4.8, ballRadius: 0.16, trackRadius: 2.25, turnSpeed: 6, smashAfter: 3, checkpointEvery: 0 };
}
