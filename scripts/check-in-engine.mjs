#!/usr/bin/env node
// Plays levels in your own copy of the game packs, through their public API. It holds no rules of its own.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';

import { readJson, readLevels } from './engine/levels.mjs';
import { stageDifferences, stageFault } from './engine/stages.mjs';
import { towerDifferences, towerFault } from './engine/towers.mjs';

/** @typedef {import('./engine/api.js').Engine} Engine */
/** @typedef {import('./engine/api.js').Probes} Probes */

const USAGE = `Usage: node check-in-engine.mjs --engine MODULE [--probe] [PACK...]

  --engine MODULE  a module that exports createDropTower, createDropGame and dropPuzzlePreset
                   (or those of one game only)
  --probe          play a tiny case for each rule that is dropforge's own reading
  PACK             win each tower with the engine's hint(), and play each stage's solution

Exit status: 0 the engine agrees, 1 it differs, 2 bad usage or input, 3 a stage has no solution to play.

Example:
  node check-in-engine.mjs --engine ./my-engine.mjs --probe levels/stages.json`;

const [AGREES, DIFFERS, ERROR, UNCHECKED] = [0, 1, 2, 3];

/**
 * Prints a line in which users' text cannot act on the terminal.
 * @param {string} line
 * @param {NodeJS.WriteStream} stream
 */
function say(line, stream = process.stdout) {
  const spellOut = (/** @type {string} */ mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`;
  stream.write(`${line.replace(/[\p{Cc}\p{Bidi_Control}]/gu, spellOut)}\n`);
}

/** @param {unknown} error */
const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {Engine} engine */
const gamesOf = (engine) => ({
  tower: typeof engine.createDropTower === 'function',
  stage: typeof engine.createDropGame === 'function' && typeof engine.dropPuzzlePreset === 'function',
});
const EXPORTS = { tower: 'createDropTower', stage: 'createDropGame and dropPuzzlePreset' };

/**
 * An engine that throws on one level has a fault there, and the other levels are still played.
 * @param {() => string | null} play
 */
function faultOf(play) {
  try {
    return play();
  } catch (error) {
    return `the engine threw: ${messageOf(error)}`;
  }
}

/**
 * @param {Engine} engine
 * @param {string} file
 * @returns {number} an exit status
 */
function checkFile(engine, file) {
  const counts = { won: 0, failed: 0, unchecked: 0 };
  for (const level of readLevels(file)) {
    if (!gamesOf(engine)[level.kind]) throw new Error(`the engine module must export ${EXPORTS[level.kind]}`);
    if (level.kind === 'stage' && !level.stage.solution) {
      say(`${file}: ${level.name}: it has no solution to play; puzzle-solve --write adds one`);
      counts.unchecked++;
      continue;
    }
    const fault = faultOf(() => (level.kind === 'tower' ? towerFault(engine, level.config) : stageFault(engine, level)));
    if (fault) say(`${file}: ${level.name}: ${fault}`);
    counts[fault ? 'failed' : 'won']++;
  }
  say(`${file}: ${counts.won} won, ${counts.failed} failed, ${counts.unchecked} not played`, process.stderr);
  if (counts.failed) return DIFFERS;
  return counts.unchecked ? UNCHECKED : AGREES;
}

/**
 * @param {Engine} engine
 * @returns {number} an exit status
 */
function probe(engine) {
  const { tower, stage, ...cases } = /** @type {Probes} */ (readJson(new URL('engine/probes.json', import.meta.url)));
  const games = gamesOf(engine);
  if (!games.tower && !games.stage) throw new Error(`the module must export ${EXPORTS.tower}, or ${EXPORTS.stage}`);
  if (!games.tower) say(`towers are not probed: the module does not export ${EXPORTS.tower}`, process.stderr);
  if (!games.stage) say(`stages are not probed: the module does not export ${EXPORTS.stage}`, process.stderr);

  const probes = [
    ...(games.stage ? cases.stages : []).map((one) => ({ ...one, play: () => stageDifferences(engine, stage, one) })),
    ...(games.tower ? cases.towers : []).map((one) => ({ ...one, play: () => towerDifferences(engine, tower, one) })),
  ];
  let differing = 0;
  for (const { rule, reading, play } of probes) {
    const fault = faultOf(() => play().join('; '));
    if (!fault) continue;
    say(`${rule}: ${reading}`);
    say(`  ${fault}`);
    differing++;
  }
  say(`probes: ${probes.length - differing} agree, ${differing} differ`, process.stderr);
  return differing ? DIFFERS : AGREES;
}

/**
 * Reports a failure of one part of the job, so that the other parts are still done.
 * @param {string} part
 * @param {() => number} run
 */
function statusOf(part, run) {
  try {
    return run();
  } catch (error) {
    say(`error: ${part}: ${messageOf(error)}`, process.stderr);
    return ERROR;
  }
}

async function main() {
  const { values, positionals: files } = parseArgs({
    options: { engine: { type: 'string' }, probe: { type: 'boolean' }, help: { type: 'boolean', short: 'h' } },
    allowPositionals: true,
  });
  if (values.help) {
    console.log(USAGE);
    return AGREES;
  }
  if (!values.engine || (!values.probe && !files.length)) throw new Error('give --engine, and a pack or --probe; see --help');

  /** @type {Engine} */
  const engine = await import(pathToFileURL(resolve(values.engine)).href);
  const statuses = files.map((file) => statusOf(file, () => checkFile(engine, file)));
  if (values.probe) statuses.push(statusOf('--probe', () => probe(engine)));
  return [ERROR, DIFFERS, UNCHECKED].find((status) => statuses.includes(status)) ?? AGREES;
}

process.exitCode = await main().catch((error) => {
  say(`error: ${messageOf(error)}`, process.stderr);
  return ERROR;
});
