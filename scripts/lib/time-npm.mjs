#!/usr/bin/env node
// node time-npm.mjs --bin FOLDER --package FOLDER --seed N
// Times the npm package beside the native programs, in turn. Each time is the best of five.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';

const { values } = parseArgs({ options: { bin: { type: 'string' }, package: { type: 'string' }, seed: { type: 'string', default: '0' } } });
const inPackage = (/** @type {string} */ name) => path.resolve(values.package ?? '', name);
const source = (/** @type {string} */ name) => path.resolve(import.meta.dirname, '../..', name);
const seeds = (/** @type {number} */ count) => ['--seeds', `${values.seed}..${Number(values.seed) + count - 1}`];
const native = (/** @type {string[]} */ [program, ...args]) => [path.resolve(values.bin ?? '', program), ...args];
const packaged = (/** @type {string[]} */ words) => [process.execPath, inPackage('bin/dropforge.cjs'), ...words];
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'dropforge-bench-'));

/** @param {string[]} words */
function milliseconds([program, ...args]) {
  const start = performance.now();
  const { status } = spawnSync(program, args, { cwd: folder, stdio: 'ignore' });
  if (status !== 0) throw new Error(`${args.join(' ')} gave status ${status}`);
  return performance.now() - start;
}

/** @param {string[][]} commands */
function bestTimes(...commands) {
  const rounds = Array.from({ length: 5 }, () => commands.map(milliseconds));
  return commands.map((_, i) => Math.min(...rounds.map((round) => round[i])));
}

milliseconds(native(['towergen', ...seeds(50_001), '-o', 'towers.json']));
milliseconds(native(['puzzlegen', ...seeds(2000), '--par', '6', '-o', 'stages.json']));
const JOBS = {
  'towergen, 10,001': ['towergen', ...seeds(10_001), '-o', os.devNull],
  'towergen, 200,001': ['towergen', ...seeds(200_001), '-o', os.devNull],
  'towergen --grade, 10,001': ['towergen', ...seeds(10_001), '--grade', '-o', os.devNull],
  'puzzlegen, 2,000': ['puzzlegen', ...seeds(2000), '-o', os.devNull],
  'puzzle-solve, 2,000 of par 6': ['puzzle-solve', 'stages.json', '--json'],
  'level-verify, 50,001 towers': ['level-verify', 'towers.json'],
};
for (const [name, words] of Object.entries(JOBS)) {
  const [theirs, one, two] = bestTimes(native([...words, '-j1']), packaged([...words, '-j1']), packaged([...words, '-j2']));
  console.log(
    `${name}: ${one.toFixed(0)} ms, ${(one / theirs).toFixed(2)} times the native ${theirs.toFixed(0)} ms (target: 2); ` +
      `${(one / two).toFixed(2)} times as fast on two cores (target: 1.7)`,
  );
}
const [small, idle] = bestTimes(packaged(['puzzle-solve', source('corpora/examples/stage.json')]), [process.execPath, '-e', '']);
console.log(`puzzle-solve, a small stage: ${small.toFixed(0)} ms, of which Node.js takes ${idle.toFixed(0)} (target: 150)`);
fs.rmSync(folder, { recursive: true });

const gzipped = (/** @type {string} */ name) => gzipSync(fs.readFileSync(inPackage(`lib/${name}.mjs`))).length;
const glue = ['browser', 'library', 'pool', 'json', 'levels'].map(gzipped).reduce((a, b) => a + b);
const [hints, towers, all] = ['hint', 'tower', 'full'].map((engine) => ((glue + gzipped(`${engine}-engine`)) / 1000).toFixed(0));
console.log(`A browser loads, gzipped: ${hints} KB for hints (target: 700), ${towers} KB for towers, ${all} KB for the rest`);

const { hint } = await import(pathToFileURL(inPackage('lib/node.mjs')).href);
/** @type {{ board: string[], par: number }[]} */
const stages = ['drop-puzzles', 'puzzle-campaign'].flatMap((name) => JSON.parse(fs.readFileSync(source(`corpora/${name}.json`), 'utf8')).stages);
const times = [];
for (const { board } of stages.filter(({ par }) => par <= 5)) {
  const start = performance.now();
  await hint({ board });
  times.push(performance.now() - start);
}
const [first, ...later] = times;
later.sort((a, b) => a - b);
console.log(
  `hint, on ${times.length} shipped stages of par 5 or less: ${first.toFixed(0)} ms for the first, which loads the engine; ` +
    `then a median of ${later[later.length >> 1].toFixed(1)} ms and ${later[later.length - 1].toFixed(0)} ms at most (target: 50)`,
);
