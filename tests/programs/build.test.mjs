// level-pack build.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { sandbox, sanitized, source } from './harness.mjs';
import { stage } from './samples.mjs';

const recipe = (worlds, more = {}) => ({ format: 'drop-campaign', version: 1, seed: 1, ...more, worlds });
const meadow = { name: 'Meadow', count: 12, generate: [{ preset: 'helix' }, { preset: 'smash' }], winRate: [0.95, 0.6], breatherEvery: 5 };
const dailies = { name: 'Dailies', count: 10, generate: [{ preset: 'helix' }], winRate: [0.7, 0.4], order: 'shuffled' };
const glacier = { name: 'Glacier', count: 12, teach: 'ice', generate: [{ with: ['ice'] }], par: [2, 4], breatherEvery: 6 };

function build(here, value, ...flags) {
  here.ok('level-pack', ['build', here.write('in/recipe.json', value), '-o', 'pack.json', ...flags]);
  const pack = here.readJson('pack.json');
  return pack.levels ?? pack.stages;
}

const assertUnique = (values) => assert.equal(new Set(values).size, values.length);

test('towers follow the curve, by turns, with breathers and a pinned level', (t) => {
  const here = sandbox(t);
  const { config } = JSON.parse(here.ok('towergen', ['--seeds', 5, '-o', '-']).stdout).levels[0];
  here.write('in/boss.json', { name: 'Boss', music: 'drums', config });
  const levels = build(here, recipe([{ ...meadow, pinned: { 12: 'boss.json' } }, dailies]));
  assert.equal(here.json('level-verify', ['pack.json']).summary.pass, 22);
  assertUnique(levels.map(({ id }) => id));
  assertUnique(levels.map(({ name }) => name));
  for (const [place, level] of levels.slice(0, 11).entries()) {
    const target = Math.min(1, 0.95 - (0.35 * place) / 11 + ((place + 1) % 5 ? 0 : 0.15));
    assert.ok(Math.abs(level.metrics.winRate - target) <= 0.05, `${level.id}: ${level.metrics.winRate} for ${target}`);
    assert.deepEqual([level.world, level.config.preset], ['Meadow', place % 2 ? 'smash' : 'helix']);
    assert.doesNotMatch(level.name, /\d/);
    assert.ok(place === 0 || Math.abs(level.metrics.floors - levels[place - 1].metrics.floors) <= 2);
  }
  assert.deepEqual([levels[11].name, levels[11].music, levels[11].config], ['Boss', 'drums', config]);
  assert.ok(levels[11].replay && levels[11].metrics.winRate);
  const targets = levels.slice(12).map(({ target }) => target);
  assert.notDeepEqual(targets, targets.toSorted((a, b) => b - a));
  assert.deepEqual([Math.min(...targets), Math.max(...targets)], [0.4, 0.7]);
});

test('stages open with lessons, have their par, and rise within it', (t) => {
  const here = sandbox(t);
  const stages = build(here, recipe([glacier], { rules: { handLimit: 4 } }));
  assert.equal(here.readJson('pack.json').rules.handLimit, 4);
  const { results } = here.json('level-verify', ['pack.json', '--reproduce']);
  assert.deepEqual(results.filter(({ ok, warnings }) => !ok || warnings?.length), []);
  assert.deepEqual(stages.map(({ par }) => par), [2, 2, 2, 3, 3, 2, 3, 3, 3, 4, 4, 3]);
  assert.equal(stages[0].parameters.teach, 'ice');
  for (const level of Map.groupBy(stages, ({ par }) => par).values()) {
    const scores = level.map(({ metrics }) => metrics.difficulty);
    assert.deepEqual(scores, scores.toSorted((a, b) => a - b));
  }
});

test('the bytes depend on the recipe alone, and a world on its own entry alone', (t) => {
  const here = sandbox(t);
  for (const [edited, kept] of [[meadow, dailies], [{ name: 'Plain', count: 5, par: [3, 4] }, glacier]]) {
    const levels = build(here, recipe([edited, kept]), '-j', 1);
    const bytes = here.read('pack.json');
    build(here, `\uFEFF// Saved on Windows\r\n${JSON.stringify(recipe([edited, kept]), null, 2).replaceAll('\n', '\r\n')}`, '-j', 3);
    assert.equal(here.read('pack.json'), bytes);
    assert.deepEqual(build(here, recipe([kept, { ...edited, count: 3 }])).slice(0, kept.count), levels.slice(edited.count));
  }
});

test('physics and readings reach every tower', (t) => {
  const here = sandbox(t);
  const levels = build(here, recipe([{ ...meadow, count: 4 }], { physics: { gravity: 18 }, readings: { angleSign: 1 } }));
  assert.deepEqual(levels.map(({ config }) => config.gravity), [18, 18, 18, 18]);
  assert.deepEqual(here.readJson('pack.json').readings, { angleSign: 1 });
  here.ok('level-verify', ['pack.json', '--reproduce']);
});

test('what cannot be built is named, and nothing is written', (t) => {
  const here = sandbox(t);
  here.write('stuck.json', stage({ board: ['rb......'] }));
  const cases = [
    [[{ ...meadow, count: 1, generate: [{ hazards: 0 }], winRate: [0.1, 0.1] }], 2, /world "Meadow".*out of reach.*reaches from [\d.]+ to 1\.00/],
    [[{ name: 'Tiny', count: 2, generate: [{ pieces: 6 }], par: [7, 7] }], 2, /world "Tiny".*par 7 is out of reach.*from par \d to \d/],
    [[{ ...meadow, winrate: 1 }], 2, /winrate/],
    [[meadow, glacier], 2, /all towers/],
    [[meadow, meadow], 2, /an earlier world has the name "Meadow"/],
    [[{ ...meadow, pinned: { 13: 'a.json' } }], 2, /"13" is no place from 1 to 12/],
    [[{ ...meadow, pinned: { 1: 'gone.json' } }], 2, /world "Meadow": level 1 is pinned to gone\.json/],
    [[{ ...glacier, pinned: { 3: 'stuck.json' } }], 1, /stuck\.json.*does not pass/],
  ];
  for (const [worlds, expected, cause] of cases) {
    const { status, stderr } = here.run('level-pack', ['build', here.write('recipe.json', recipe(worlds)), '-o', 'pack.json']);
    assert.match(stderr, cause);
    assert.equal(status, expected, stderr);
    assert.deepEqual(here.list(), ['recipe.json', 'stuck.json']);
  }
});

test('level-view draws the curve by world, and a name stays text', (t) => {
  const here = sandbox(t);
  build(here, recipe([{ ...meadow, name: '<b>&' }, dailies]));
  here.ok('level-view', ['pack.json', '-o', 'sheet.svg']);
  for (const text of [/Win rate, by world/, /&lt;b&gt;&amp;/, />Dailies</, />#22</, /win\srate\s0\.\d\d/]) assert.match(here.read('sheet.svg'), text);
  here.ok('level-view', ['pack.json', '-o', 'page.html']);
  assert.match(here.read('page.html'), /Win rate, by world/);
});

test('the shipped campaigns are what their recipes give', { skip: sanitized }, (t) => {
  for (const name of fs.readdirSync(source('corpora/recipes'))) {
    const { stdout } = sandbox(t).ok('level-pack', ['build', source(`corpora/recipes/${name}`), '-o', '-']);
    assert.ok(stdout === fs.readFileSync(source(`corpora/${name}`), 'utf8'), name);
  }
});
