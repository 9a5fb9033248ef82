// level-pack join, and --drop.
import assert from 'node:assert/strict';
import test from 'node:test';
import { sandbox } from './harness.mjs';
import { secondStage, stage, stagePack, towerPack } from './samples.mjs';

const join = (here, ...args) => JSON.parse(here.ok('level-pack', ['join', ...args, '-o', '-']).stdout);

test("levels keep their order and their fields, and the pack the game's own", (t) => {
  const here = sandbox(t);
  here.write('a.json', stagePack([secondStage({ id: 1 })], { rules: { handLimit: 4 }, title: 'Ours' }));
  here.write('b.json', [stage({ id: 1, rules: { handLimit: 4 } })]);
  assert.deepEqual(join(here, 'a.json', 'b.json'), { ...here.readJson('a.json'), stages: [secondStage({ id: 1 }), ...here.readJson('b.json')] });
  assert.match(here.ok('level-pack', ['join', 'a.json', 'b.json', '-o', 'c.json']).stderr, /warning: an earlier level has the id of 1 level/);

  const [smash, helix] = [towerPack(here, '5..6', '--preset', 'smash'), towerPack(here, '0')];
  here.write('c.json', join(here, here.write('a.json', smash), here.write('b.json', helix)));
  assert.deepEqual(here.readJson('c.json').levels, [...smash.levels, ...helix.levels]);
  here.ok('level-verify', ['c.json', '--reproduce']);
});

test('packs whose rules differ are refused', (t) => {
  const here = sandbox(t);
  const towers = towerPack(here, '0');
  for (const [first, second, message] of [
    [stagePack([stage()]), stagePack([stage()], { rules: { handLimit: 3 } }), /b\.json:1: "First": its setting .*handLimit 3/],
    [stagePack([stage()]), stagePack([stage()], { cols: 9 }), /9 x 10/],
    [towers, { ...towers, readings: { angleSign: 1 } }, /angleSign 1/],
    [towers, stage(), /a stage cannot share a pack with the towers/],
  ]) {
    const { status, stderr } = here.run('level-pack', ['join', here.write('a.json', first), here.write('b.json', second), '-o', 'c.json']);
    assert.match(stderr, message);
    assert.deepEqual([status, here.list()], [2, ['a.json', 'b.json']]);
  }
});

test('both commands write the same slim levels, which still pass', (t) => {
  const here = sandbox(t);
  const pack = towerPack(here, '0..5', '--grade');
  here.write('a.json', { ...pack, levels: pack.levels.map((level) => ({ ...level, notes: 'ours' })) });
  const drop = ['--drop', 'replay,metrics.structure', '--drop', 'notes'];
  const slim = join(here, 'a.json', ...drop);
  for (const level of pack.levels) assert.ok(delete level.replay && delete level.metrics.structure);
  assert.deepEqual(slim.levels, pack.levels);
  here.ok('level-pack', ['mend', 'a.json', ...drop, '-o', 'b.json']);
  assert.deepEqual(here.readJson('b.json'), pack);
  here.ok('level-verify', [here.write('c.json', slim), '--reproduce']);
});
