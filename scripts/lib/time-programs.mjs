// Times each program as a whole process on a small input, a usual one, and ten times the usual. For scripts/bench.
//
// A time is the best of up to five runs, and includes about a millisecond for starting the process. Each run writes a
// new file. "growth" is the last time over the one before it: much over 10, the cost grows faster than the job.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import { parseArgs } from 'node:util';

const { values: options } = parseArgs({
  options: { bin: { type: 'string' }, seed: { type: 'string' }, baseline: { type: 'string' } },
});
const firstSeed = Number(options.seed ?? 0);
const env = { ...process.env, PATH: `${options.bin}:${process.env.PATH}` };

/** @typedef {{ seconds: number, megabytes: number }} Cost */

/**
 * Runs a command, which must succeed.
 * @param {string[]} command
 * @returns {Cost}
 */
function runOnce(command) {
  if (command.includes('-o')) fs.rmSync(command[command.indexOf('-o') + 1], { force: true });
  const start = performance.now();
  const { status, stderr } = spawnSync('/usr/bin/time', ['-f', '%M', ...command], {
    env,
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`${command.join(' ')} ended with status ${status}:\n${stderr}`);
  return { seconds, megabytes: Number(stderr.trim().split('\n').at(-1)) / 1024 };
}

/** @param {string[]} command */
function bestCost(command) {
  let best = runOnce(command);
  for (let runs = 1; runs < 5 && runs * best.seconds < 0.5; runs++) {
    const cost = runOnce(command);
    if (cost.seconds < best.seconds) best = cost;
  }
  return best;
}

/**
 * Prints one line of the table.
 * @param {string} label
 * @param {number[]} sizes
 * @param {(size: number) => string} commandFor Makes any input first, which is not timed.
 */
function row(label, sizes, commandFor) {
  const costs = sizes.map((size) => bestCost(commandFor(size).split(' ')));
  const cells = costs.map(({ seconds, megabytes }, i) =>
    [`${sizes[i]}:`.padStart(10), `${(seconds * 1000).toFixed(1)} ms`.padStart(10), `${megabytes.toFixed(0)} MB`.padStart(6)].join(' '),
  );
  console.log(`${label.padEnd(34)}${cells.join('')}   growth ${(costs[2].seconds / costs[1].seconds).toFixed(1)}`);
}

/** @param {number} count */
const seeds = (count) => `--seeds ${firstSeed}..${firstSeed + count - 1}`;

/** @param {number} count */
function shardsOf(count) {
  const names = [1, 2, 3, 4].map((k) => `shard-${k}.json`);
  names.forEach((name, i) => runOnce(`towergen ${seeds(count)} --shard ${i + 1}/4 -o ${name}`.split(' ')));
  return names.join(' ');
}

/** @param {number} count */
function folderOf(count) {
  fs.mkdirSync(`folder-${count}`);
  for (const [i, level] of JSON.parse(fs.readFileSync('towers-10001.json', 'utf8')).levels.slice(0, count).entries()) {
    fs.writeFileSync(`folder-${count}/${i}.json`, JSON.stringify(level, null, 2));
  }
  return `folder-${count}`;
}

/**
 * @param {string} label
 * @param {string} mend
 * @param {string} other
 * @param {number} target
 */
function compareMend(label, mend, other, target) {
  const [ours, theirs] = [`level-pack mend ${mend}`, other].map((command) => bestCost(command.split(' ')).seconds);
  console.log(`Mending takes ${(ours / theirs).toFixed(1)} times as long as ${label} (target: ${target})`);
}

function timeTowers() {
  const packs = [1, 10_001, 100_001];
  const costly = [1, 1000, 10_000];
  row('towergen', packs, (n) => `towergen ${seeds(n)} -o towers-${n}.json`);
  row('towergen --grade', costly, (n) => `towergen ${seeds(n)} --grade -o graded-${n}.json`);
  row('level-verify, towers', packs, (n) => `level-verify towers-${n}.json`);
  row('level-verify --json --junit', packs, (n) => `level-verify towers-${n}.json --json --junit report.xml`);
  row('level-verify --reproduce, graded', costly, (n) => `level-verify graded-${n}.json --reproduce`);
  row('level-verify, a folder of files', costly, (n) => `level-verify ${folderOf(n)}`);
  row('level-pack merge', packs, (n) => `level-pack merge ${shardsOf(n)} -o merged.json`);
  row('level-pack select, towers', costly, (n) => `level-pack select graded-${n}.json --count ${Math.min(n, 40)} -o picked.json`);
  row('level-view, towers', packs, (n) => `level-view towers-${n}.json -o page.html`);
  row('level-pack mend, towers', packs, (n) => `level-pack mend towers-${n}.json --set gravity=18 -o mended.json`);
  compareMend('generating', 'towers-10001.json --set gravity=18 -o mended.json', `towergen ${seeds(10_001)} -o again.json`, 3);
  compareMend('generating graded', 'graded-10000.json --set gravity=18 -o mended.json', `towergen ${seeds(10_000)} --grade -o again.json`, 3);

  if (!options.baseline) return;
  const theirs = bestCost(['node', options.baseline, 'towers-10001.json']).seconds;
  const ours = bestCost(['level-verify', 'towers-10001.json']).seconds;
  console.log(`level-verify is ${(theirs / ours).toFixed(1)} times as fast as the baseline on 10,001 towers (target: 5)`);
}

function timeStages() {
  const packs = [1, 100, 1000];
  row('puzzlegen', packs, (n) => `puzzlegen ${seeds(n)} -o stages-${n}.json`);
  row('puzzle-solve', packs, (n) => `puzzle-solve stages-${n}.json`);
  row('level-verify, stages', packs, (n) => `level-verify stages-${n}.json`);
  row('level-pack select, stages', packs, (n) => `level-pack select stages-${n}.json --count ${Math.min(n, 40)} -o picked.json`);
  row('level-view, stages', packs, (n) => `level-view stages-${n}.json -o page.html`);
  compareMend('verifying the result', 'stages-1000.json --set handLimit=3 -o mended.json', 'level-verify mended.json', 1.5);
}

function timeCampaigns() {
  /** @type {(count: number, worlds: object[]) => string} */
  const build = (count, worlds) => {
    const sized = worlds.map((world, i) => ({ name: `World ${i}`, count: count / worlds.length, breatherEvery: 5, ...world }));
    fs.writeFileSync('recipe.json', JSON.stringify({ format: 'drop-campaign', seed: firstSeed, worlds: sized }));
    return 'level-pack build recipe.json -o campaign.json';
  };
  const generate = [{ preset: 'helix' }, { preset: 'smash' }];
  const towers = [[0.95, 0.6], [0.7, 0.35], [0.45, 0.1]].map((winRate) => ({ generate, winRate }));
  const stages = [
    { teach: ['line', 'gather', 'flood', 'chain', 'park'], par: [1, 4] },
    { teach: 'ice', generate: [{ with: ['ice'] }, {}], par: [2, 5] },
    { teach: 'bomb', generate: [{ with: ['bomb'] }, { with: ['special'] }], par: [2, 6] },
  ];
  row('level-pack build, towers', [3, 300, 3000], (n) => build(n, towers));
  row('level-pack build, stages', [15, 120, 1200], (n) => build(n, stages));
  console.log('300 towers and 120 stages each have a target of 5 s');
}

const folder = fs.mkdtempSync(`${os.tmpdir()}/dropforge-bench-`);
process.chdir(folder);
try {
  timeTowers();
  timeStages();
  timeCampaigns();
} finally {
  fs.rmSync(folder, { recursive: true });
}
