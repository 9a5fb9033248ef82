// Splitting a job: --shard, level-pack merge, and many workers through GNU parallel.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { sandbox, source } from './harness.mjs';
import { secondStage, stage, towerPack } from './samples.mjs';

for (const request of [['towergen', '--seeds', '0..99,500', '--preset', 'smash'], ['puzzlegen', '--seeds', '0..19']]) {
  test(`${request[0]}: shards in any order and formatting merge to the bytes of one run`, (t) => {
    const here = sandbox(t);
    const [generator, ...flags] = request;
    here.ok(generator, [...flags, '-o', 'whole.json']);
    for (const k of [1, 2, 3]) here.ok(generator, [...flags, '--shard', `${k}/3`, '-j', k, '-o', `${k}.json`]);
    here.write('2.json', here.read('2.json').replaceAll('\n', '\r\n  '));
    here.ok('level-pack', ['merge', '3.json', '-', '2.json', '-o', 'merged.json'], { input: here.read('1.json') });
    assert.ok(here.read('merged.json') === here.read('whole.json'));

    here.ok(generator, [generator === 'towergen' ? '--floors' : '--par', 3, ...flags, '--shard', '3/3', '-o', 'other.json']);
    for (const [last, message] of [[[], /missing 1 shard: 3\/3/], [['2.json'], /overlap/], [['other.json'], /not shards of one request/]]) {
      const { status, stderr } = here.run('level-pack', ['merge', '1.json', '2.json', ...last, '-o', 'merged.json']);
      assert.equal(status, 2);
      assert.match(stderr, message);
    }
    assert.ok(here.read('merged.json') === here.read('whole.json'));
  });
}

test('the shards of level-verify check each level once between them', (t) => {
  const here = sandbox(t);
  here.write('levels/towers.json', towerPack(here, '0..10'));
  here.write('levels/broken.json', '{');
  for (let i = 0; i < 200; i++) here.write(`levels/${i}.json`, [stage(), secondStage()]);
  const places = (...flags) => here.json('level-verify', ['levels', ...flags]).results.map(({ file, index }) => `${file} ${index}`);
  const whole = places();
  assert.equal(whole.length, 412);
  for (const k of [1, 2, 3]) assert.deepEqual(places('--shard', `${k}/3`), whole.filter((_, i) => i % 3 === k - 1));
});

/** towergen, except that shard 2 is killed after writing part of its output for as long as `lives` has lines. */
function mortalWorker(here, deaths) {
  here.write('lives', 'x\n'.repeat(deaths));
  here.write('worker {}', `#!/bin/bash
echo "$*" >>calls
if [[ $* == *'--shard 2/4'* && -s lives ]]; then
  sed -i 1d lives
  towergen "$@" | head -c 20000
  kill -KILL $$ $PPID
fi
exec towergen "$@"
`);
  fs.chmodSync(here.path('worker {}'), 0o755);
  return (seeds = '0..99') =>
    here.run(source('scripts/farm'), ['my pack.json', 4, '--jobs', 2, '--', './worker {}', '--seeds', seeds], { env: { HOME: here.dir } });
}

const shardsRun = (here) => [...here.read('calls').matchAll(/--shard (\d)/g)].map((match) => match[1]).sort().join('');

test('the farm tries a shard again when its worker is killed part-way', (t) => {
  const here = sandbox(t);
  const { status, stderr } = mortalWorker(here, 1)();
  assert.equal(status, 0, stderr);
  assert.equal(shardsRun(here), '12234');
  assert.ok(here.read('my pack.json') === here.ok('towergen', ['--seeds', '0..99', '-o', '-']).stdout);
  assert.ok(!here.list().includes('my pack.json.shards'));
});

test('the farm resumes its work, for the same request only', (t) => {
  const here = sandbox(t);
  const farm = mortalWorker(here, 3);
  assert.equal(farm().status, 2);
  assert.ok(!here.list().includes('my pack.json'));
  assert.match(farm('0..98').stderr, /another request/);

  here.write('calls', '');
  assert.equal(farm().status, 0);
  assert.equal(shardsRun(here), '2');
  assert.ok(here.read('my pack.json') === here.ok('towergen', ['--seeds', '0..99', '-o', '-']).stdout);
});

test('the farm shows the error of a mistyped flag, and then takes the corrected command', (t) => {
  const here = sandbox(t);
  const farm = (flag) => here.run(source('scripts/farm'), ['p.json', 3, '--', 'towergen', '--seeds', '0..8', flag, 5], { env: { HOME: here.dir } });
  const { status, stderr } = farm('--flors');
  assert.equal(status, 2);
  assert.equal(stderr.match(/--flors/g).length, 1);
  assert.equal(farm('--floors').status, 0);
  assert.equal(here.readJson('p.json').levels.length, 9);
});

test('the farm makes a shard again that was emptied, cut short or deleted', (t) => {
  const here = sandbox(t);
  const farm = mortalWorker(here, 3);
  farm();
  here.write('my pack.json.shards/shard-1.part', '');
  fs.truncateSync(here.path('my pack.json.shards/shard-3.part'), 1000);
  fs.rmSync(here.path('my pack.json.shards/shard-4.part'));
  assert.equal(farm().status, 0);
  assert.ok(here.read('my pack.json') === here.ok('towergen', ['--seeds', '0..99', '-o', '-']).stdout);
});
