// Levels in a game's own groups, beside other people's files.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { game, sandbox, source } from './harness.mjs';
import { secondStage, stage, stagePack, towerPack } from './samples.mjs';

const fault = (name) => source(`tests/data/faults/${name}`);
const broken = { name: 'Broken', board: ['rr'], par: 1 };
const dropConfig = () => JSON.parse(fs.readFileSync(source('tests/fuzz/inputs/levels/drop-config'), 'utf8'));

test('a broken level fails the run wherever it lies, and is named by its path', (t) => {
  const here = sandbox(t);
  const cases = [
    [fault('folder-nested-worlds'), 'worlds[0].stages[0]'],
    [fault('second-stage-list.json'), 'bonus.stages[0]'],
    [here.write('a.json', { puzzles: [stage(), broken] }), 'puzzles[1]'],
    [here.write('b.json', [[stage()], [broken]]), '[1][0]'],
    [here.write('c.json', { ...stagePack([stage()]), secret: { boss: broken } }), 'secret.boss'],
  ];
  for (const [input, path] of cases) {
    const { status, results } = here.json('level-verify', [input]);
    assert.equal(status, 1, input);
    assert.deepEqual(results.filter(({ ok }) => !ok).map((result) => [result.name, result.path]), [[`Broken (${path})`, path]]);
    here.ok('level-verify', [input, '--skip', 'Broken']);
  }
  here.ok('level-verify', [here.write('d.json', [stage({ before: broken, stages: [broken] })])]);
});

test('a level has the size and rules of the objects around it', (t) => {
  const here = sandbox(t);
  const pairs = { name: 'Pair', board: ['rr'], par: 1 };
  here.write('a.json', { worlds: [{ rows: 12, acts: [{ cols: 4, rules: { matchLength: 2 }, stages: [pairs] }, { stages: [stage()] }] }], game: dropConfig() });
  for (const program of ['level-verify', 'puzzle-solve']) {
    const { status, results } = here.json(program, ['a.json']);
    assert.equal(status, 0);
    assert.deepEqual(results.map(({ cols, rows, rules }) => [cols, rows, rules.matchLength]), [[4, 12, 2], [8, 12, 3], [dropConfig().cols, dropConfig().rows, 3]]);
  }
  const refused = [
    [{ cols: 8, worlds: [{ cols: 7, stages: [stage()] }] }, /cols is 7 in worlds\[0\], but 8 in the file/],
    [{ config: { rules: { matchLength: 4 } }, stages: [stage()] }, /config: the size and rules of stages belong beside them/],
    [{ old: stagePack([stage()], { version: 2 }) }, /pack of version 2/],
  ];
  for (const [content, message] of refused) {
    const { status, stderr } = here.run('level-verify', [here.write('b.json', content)]);
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
});

test('every program reads grouped levels, and --write puts answers into them', (t) => {
  const here = sandbox(t);
  here.write('a.json', { worlds: [{ title: 'Meadow', stages: [stage({ par: 4 })] }], boss: secondStage({ par: undefined }) });
  here.ok('puzzle-solve', ['a.json', '--write']);
  assert.deepEqual(here.readJson('a.json'), { worlds: [{ title: 'Meadow', stages: [stage()] }], boss: secondStage() });
  here.ok('level-view', ['a.json', '--level', 'boss', '-o', 'a.svg']);
  here.ok('level-pack', ['select', 'a.json', '--count', 2, '-o', 'b.json']);
  here.write('towers.json', { rules: 'Do not touch red', packs: [towerPack(here, '0'), towerPack(here, '1..2')] });
  assert.equal(here.json('level-verify', ['towers.json', '--reproduce']).summary.pass, 3);
});

test('a rule outside "rules" is refused, with where it belongs', (t) => {
  const here = sandbox(t);
  const runs = [
    ['level-verify', fault('rule-outside-rules.json')],
    ['level-verify', here.write('a.json', stagePack([stage()], { matchLength: 4 }))],
    ['level-verify', here.write('b.json', { worlds: [{ matchLenght: 4, stages: [stage()] }] })],
    ['level-verify', here.write('c.json', { ...dropConfig(), matchLength: 4 })],
    ['puzzle-solve', here.write('d.json', stage()), '--config', here.write('config.json', { cols: 8, matchLength: 4 })],
    ['puzzlegen', '--seeds', 0, '--config', 'config.json'],
  ];
  for (const [program, ...args] of runs) {
    const { status, stderr } = here.run(program, args);
    assert.equal(status, 2);
    assert.match(stderr, /belongs inside "rules", as in "rules": \{"matchLength": 4\}/);
  }
});

test("other people's files are passed over or counted, in JUnit too, and a pipe does not hang the run", (t) => {
  const here = sandbox(t);
  fs.cpSync(fault('folder-with-tiled-map'), here.path('game'), { recursive: true });
  here.write('game/package.json', { name: 'game', config: { port: 8080 } });
  for (const name of ['a.png', 'b.PNG', 'stages.ts']) here.write(`game/${name}`, 'export const stages = [];');
  here.ok('mkfifo', ['game/pipe.json']);
  const { status, summary, stderr } = here.json('level-verify', ['game', '--junit', 'r.xml']);
  assert.equal(status, 0);
  assert.deepEqual([summary.passedOver.sort(), summary.notRead], [['game/backdrop.json', 'game/package.json', 'game/pipe.json'], 3]);
  assert.match(stderr, /3 files of other endings not read: 2 \.png, 1 \.ts/);
  assert.equal(here.ok('xmllint', ['--xpath', 'count(//testcase/skipped[contains(@message, "passed over")])', 'r.xml']).stdout.trim(), '3');

  for (const args of game ? [] : [['game/stages.ts'], ['game/stages.ts#stages'], ['game/good.json', '--config', 'game/stages.ts']]) {
    assert.match(here.run('puzzle-solve', args).stderr, /this is a script.*JSON\.stringify/);
  }
});

test('a config with no stages passes, and says that no play was checked', (t) => {
  const here = sandbox(t);
  for (const program of ['level-verify', 'puzzle-solve']) {
    assert.match(here.ok(program, [fault('survival-all-ice.json')]).stdout, /only the config was checked, and no play/);
    assert.equal(here.json(program, [fault('survival-all-ice.json')]).results[0].warnings[0].code, 'config-only');
  }
});
