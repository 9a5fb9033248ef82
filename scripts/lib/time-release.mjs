#!/usr/bin/env node
// node time-release.mjs --bin FOLDER --baseline FOLDER --seed N [WORD]
// Times the slowest kinds of work beside another build's programs, in turn. With WORD, only the jobs named so.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const { values, positionals } = parseArgs({
  options: { bin: { type: 'string' }, baseline: { type: 'string' }, seed: { type: 'string', default: '0' } },
  allowPositionals: true,
});
const seeds = (/** @type {number} */ count) => `${values.seed}..${Number(values.seed) + count - 1}`;

/**
 * @param {string} set
 * @param {number} seconds
 * @param {string} goal
 */
function solving(set, seconds, goal) {
  const file = fileURLToPath(new URL(`../../tests/data/puzzles/${set}.json`, import.meta.url));
  return { name: `${set}, at ${seconds} s`, goal, words: ['puzzle-solve', file, '--json', '-j', '2', '--time-limit', `${seconds}`] };
}

/**
 * @param {string} name
 * @param {number} count
 */
const making = (name, count) => ({
  name: `${name}, ${count} seeds`,
  goal: '5 times',
  words: [...name.split(' '), '--seeds', seeds(count), '-j', '1', '-o', '/dev/null'],
});

const JOBS = [
  ...['arrows-40', 'bombs-40', 'rainbows-40', 'mixed-40', 'hand-limit-32', 'md1-35'].map((set) => solving(set, 10, 'all')),
  solving('deep-48', 10, 'all, and 10 times'),
  solving('deep-56', 60, '9 of 10'),
  solving('edited', 2, 'all'),
  making('puzzlegen --par 8', 10),
  making('puzzlegen --par 6 --with arrow,bomb', 4),
  making('puzzlegen --par 9', 2),
  making('towergen --grade', 10_001),
];

/**
 * @param {string | undefined} bin
 * @param {string[]} words
 */
function time(bin, [program, ...args]) {
  const start = performance.now();
  const { stdout, error } = spawnSync(`${bin}/${program}`, args, { encoding: 'utf8', maxBuffer: 1 << 28 });
  if (error) throw error;
  const seconds = (performance.now() - start) / 1000;
  /** @type {{ status: string }[]} */
  const results = stdout ? JSON.parse(stdout).results : [];
  const decided = results.filter(({ status }) => status !== 'undecided').length;
  return { seconds, text: `${results.length ? `${decided} of ${results.length} in ` : ''}${seconds.toFixed(2)} s` };
}

for (const { name, goal, words } of JOBS.filter((job) => job.name.includes(positionals[0] ?? ''))) {
  const [theirs, ours] = [values.baseline, values.bin].map((bin) => time(bin, words));
  console.log(`${name}: ${ours.text}, against ${theirs.text}: ${(theirs.seconds / ours.seconds).toFixed(1)} times as fast (goal: ${goal})`);
}
