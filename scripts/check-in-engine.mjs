#!/usr/bin/env node
// Plays levels in your own copy of the game packs, through their public API. It holds no rules of its own.
import { parseArgs } from 'node:util';

import { calibrate } from './engine/calibrate.mjs';
import { checkFile, playStage } from './engine/check.mjs';
import { loadEngine } from './engine/load.mjs';
import { probe } from './engine/probe.mjs';
import { proveStage } from './engine/prove.mjs';
import { AGREES, DIFFERS, ERROR, UNDECIDED, messageOf, say } from './engine/report.mjs';
import { Workers } from './engine/workers.mjs';

const DEFAULT_SECONDS = 60;
const USAGE = `Usage: node check-in-engine.mjs --engine MODULE [OPTION...] [FILE...]

  --engine MODULE       a module that exports createDropTower, createDropGame and dropPuzzlePreset
                        (or those of one game only)
  FILE                  play each level's stored solution, and each tower with the engine's hint()
  --prove               also prove each stage's par, with the engine as the only rules
  --time-limit SECONDS  for the proof of one stage (default: ${DEFAULT_SECONDS})
  --calibrate OUT       find the engine's readings, and write them as a file for --readings
  --probe               play a tiny case for each rule that is dropforge's own, under the default readings

Exit status: 0 the engine agrees, 1 it differs, 2 bad usage or input, 3 a level is undecided.

Examples:
  node check-in-engine.mjs --engine ./my-engine.mjs --calibrate readings.json
  node check-in-engine.mjs --engine ./my-engine.mjs --prove levels/stages.json`;

/**
 * Reports a failure of one part of the job, so that the other parts are still done.
 * @param {string} part
 * @param {() => number | Promise<number>} run
 */
async function statusOf(part, run) {
  try {
    return await run();
  } catch (error) {
    say(`error: ${part}: ${messageOf(error)}`, process.stderr);
    return ERROR;
  }
}

async function main() {
  const { values, positionals: files } = parseArgs({
    options: {
      engine: { type: 'string' },
      calibrate: { type: 'string' },
      prove: { type: 'boolean' },
      'time-limit': { type: 'string' },
      probe: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
    allowPositionals: true,
  });
  if (values.help) {
    console.log(USAGE);
    return AGREES;
  }
  const { engine: module, calibrate: output, 'time-limit': limit } = values;
  if (!module || !(files.length || values.probe || output)) {
    throw new Error('give --engine, and a file of levels, --calibrate or --probe; see --help');
  }
  if (values.prove && !files.length) throw new Error('--prove needs a file of stages');
  if (limit !== undefined && !values.prove) throw new Error('--time-limit is for --prove');
  const seconds = Number(limit ?? DEFAULT_SECONDS);
  if (!(seconds > 0)) throw new Error(`--time-limit is "${limit}", but must be a number of seconds above 0`);

  const engine = await loadEngine(module);
  const workers = new Workers(module);
  /** @type {import('./engine/check.mjs').StageCheck} */
  const checkStage = (level) => (values.prove ? proveStage(engine, level, workers, seconds) : playStage(engine, level));
  /** @type {number[]} */
  const statuses = [];
  if (output) statuses.push(await statusOf('--calibrate', () => calibrate(engine, output, module)));
  for (const file of files) statuses.push(await statusOf(file, () => checkFile(engine, file, checkStage, values.prove)));
  if (values.probe) statuses.push(await statusOf('--probe', () => probe(engine)));
  workers.stop();
  return [ERROR, DIFFERS, UNDECIDED].find((status) => statuses.includes(status)) ?? AGREES;
}

process.exitCode = await main().catch((error) => {
  say(`error: ${messageOf(error)}`, process.stderr);
  return ERROR;
});
