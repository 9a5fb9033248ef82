// node studio.mjs SEED RUNNER
// Times the studio in headless Chromium, from inside the page. RUNNER PROGRAM ARGUMENT... runs a program.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { source } from '../programs/harness.mjs';
import { CHROMIUM_FLAGS, chromiumPath, SIZES } from '../view/browser-setup.mjs';

const [seed, runner] = [Number(process.argv[2]), process.argv[3]];
using folder = fs.mkdtempDisposableSync(path.join(os.tmpdir(), 'dropforge-bench-'));
await using browser = await chromium.launch({ executablePath: chromiumPath(), args: CHROMIUM_FLAGS });
const run = (...words) => execFileSync(runner, [...words.map(String), '-q'], { cwd: folder.path, encoding: 'utf8', maxBuffer: 1 << 30 });
const seeds = (count) => ['--seeds', `${seed}..${seed + count - 1}`];

async function studioOf(text) {
  const [input, output] = ['levels.json', 'studio.html'].map((name) => path.join(folder.path, name));
  fs.writeFileSync(input, text);
  run('level-studio', input, '-o', output);
  const page = await browser.newPage({ viewport: SIZES.desktop });
  await page.addInitScript(() => {
    const verdict = () => document.querySelector('#verdict')?.textContent ?? '';
    /** The milliseconds that `act` holds the page, and those until the verdict is settled, or 2 s have passed. */
    window.timed = async (act) => {
      const start = performance.now();
      act();
      const held = performance.now() - start;
      await new Promise((resolve) => {
        const look = () => /^[✓✕?]/.test(verdict()) && resolve();
        new MutationObserver(look).observe(document.querySelector('#verdict'), { childList: true });
        setTimeout(resolve, 2000);
        look();
      });
      return { held, settled: performance.now() - start, par: Number(/Par (\d+)$/.exec(verdict())?.[1]) };
    };
    window.key = (id, key) => document.getElementById(id).dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    window.rest = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  });
  await page.goto(pathToFileURL(output).href);
  await page.waitForFunction(() => /^[✓✕?]/.test(document.querySelector('#verdict').textContent));
  return { page, megabytes: fs.statSync(output).size / 1e6, opened: await page.evaluate(() => performance.now()) };
}

function spread(times, target) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.floor(share * (sorted.length - 1))].toFixed(0);
  return `median ${at(0.5)} ms, 95% ${at(0.95)}, slowest ${at(1)}; ${times.filter((time) => time <= target).length} of ${times.length} within ${target}`;
}

/** Each stage as it is chosen, with no solution to go by, and then with one piece repainted. */
async function timeStages(label, stages) {
  const { page } = await studioOf(JSON.stringify([{ board: [] }, ...stages.map(({ board }) => ({ board }))]));
  const [chosen, edited] = await page.evaluate(async (count) => {
    const times = [[], []];
    for (let index = 0; index < count; index++) {
      times[0].push(await window.timed(() => window.key('levels', 'ArrowDown')));
      await window.rest(100);
      for (let step = 0; step < 8; step++) window.key('sheet', step < index % 8 ? 'ArrowRight' : 'ArrowUp');
      times[1].push(await window.timed(() => window.key('sheet', 'rbygp'[index % 5])));
      for (let step = 0; step < 8; step++) window.key('sheet', 'ArrowLeft');
      await window.rest(100);
    }
    return times;
  }, stages.length);
  console.log(`${label}, the verdict: ${spread(chosen.map(({ settled }) => settled), 100)}`);
  console.log(`  after an edit: ${spread(edited.map(({ settled }) => settled), 100)}`);
  console.log(`  after one that leaves par 5 or less: ${spread(edited.filter(({ par }) => par <= 5).map(({ settled }) => settled), 100)}`);
  console.log(`  an edit holds the page: ${spread(edited.map(({ held }) => held), 16)}`);
  await page.close();
}

async function timeFrames(label, page, keys) {
  await page.click('#mode-play');
  const rate = await page.evaluate(async (names) => {
    const start = performance.now();
    let frames = 0;
    for (; performance.now() - start < 4000; frames++) {
      if (frames % 10 === 0) window.key('field', names[(frames / 10) % names.length]);
      await new Promise(requestAnimationFrame);
    }
    return (1000 * frames) / (performance.now() - start);
  }, keys);
  console.log(`${label}: ${rate.toFixed(0)} frames a second (target 60)`);
  await page.close();
}

async function timePack(count) {
  const { page, megabytes, opened } = await studioOf(run('towergen', ...seeds(count), '--preset', 'smash', '--grade', '-o', '-'));
  const edits = await page.evaluate(async () => {
    const times = [];
    for (let floor = 0; floor < 12; floor++) {
      window.key('sheet', 'ArrowDown');
      times.push(await window.timed(() => window.key('sheet', 'Delete')));
      await window.rest(100);
    }
    return times;
  });
  const copy = await page.evaluate(() => window.timed(() => document.querySelector('#copy-level').click()));
  const start = performance.now();
  await Promise.all([page.waitForEvent('download', { timeout: 0 }), page.click('#save')]);
  const saving = (performance.now() - start) / 1000;
  console.log(`${count} graded towers, ${megabytes.toFixed(1)} MB: opens in ${opened.toFixed(0)} ms, copies a level in ${copy.held.toFixed(0)} ms, checks and saves in ${saving.toFixed(1)} s`);
  console.log(`  the win rate after an edit: ${spread(edits.map(({ settled }) => settled), 100)}`);
  await page.close();
}

const shipped = ['drop-puzzles', 'puzzle-campaign'].flatMap((name) => JSON.parse(fs.readFileSync(source(`corpora/${name}.json`), 'utf8')).stages);
await timeStages('Shipped stages of par 5 or less', shipped.filter(({ par }) => par <= 5));
await timeStages('Fresh stages of par 5', JSON.parse(run('puzzlegen', ...seeds(40), '--par', 5, '-o', '-')).stages);
await timeFrames('A stage', (await studioOf(JSON.stringify(shipped.at(-1)))).page, ['ArrowDown', 'ArrowUp']);
for (const flags of [['--preset', 'helix'], ['--preset', 'smash', '--difficulty', 'very-hard'], ['--preset', 'smash', '--descent', 2000]]) {
  const { page } = await studioOf(run('towergen', ...seeds(1), ...flags, '-o', '-'));
  await timeFrames(`A tower, ${flags.join(' ')}`, page, ['r', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft']);
}
for (const count of [1000, 10_001]) await timePack(count);
