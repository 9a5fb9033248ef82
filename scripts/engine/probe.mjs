// Plays a tiny case for each rule that is ours, and says in words where the engine differs.
import { answerOf, differences } from './differences.mjs';
import { readJson } from './levels.mjs';
import { gamesFor } from './load.mjs';
import { AGREES, DIFFERS, say } from './report.mjs';
import { playStageCase } from './stages.mjs';
import { playTowerCase } from './towers.mjs';

/** @returns {import('./api.js').Probes} */
export const readProbes = () => readJson(new URL('probes.json', import.meta.url));

/**
 * @param {import('./api.js').Engine} engine
 * @returns {number} an exit status
 */
export function probe(engine) {
  const { tower, stage, stages, towers } = readProbes();
  const games = gamesFor(engine, 'probed');
  const probes = [
    ...(games.stage ? stages : []).map((one) => ({ ...one, play: () => playStageCase(engine, stage, one) })),
    ...(games.tower ? towers : []).map((one) => ({ ...one, play: () => playTowerCase(engine, tower, one) })),
  ];
  let differing = 0;
  for (const { rule, reading, expect, play } of probes) {
    const fault = differences(expect, answerOf(play)).join('; ');
    if (!fault) continue;
    say(`${rule}: ${reading}`);
    say(`  ${fault}`);
    differing++;
  }
  say(`probes: ${probes.length - differing} agree, ${differing} differ`, process.stderr);
  if (differing) say('These are the default readings. --calibrate looks for others that fit the engine.', process.stderr);
  return differing ? DIFFERS : AGREES;
}
