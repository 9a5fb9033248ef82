// Past a limit the refusal is quick and small, and a huge pack streams.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { game, sandbox, sanitized, source } from './harness.mjs';
import { reversed, stage, stagePack, towerPack } from './samples.mjs';

test('files past the limits are refused under a cap on memory and processor time', (t) => {
  const here = sandbox(t);
  const [tower] = towerPack(here, '0').levels;
  const layers = Array.from({ length: 10_001 }, (_, i) => ({ ...tower.config.layers[0], y: -i }));
  const cases = [
    ['['.repeat(1e6), /nests more than 64 deep/],
    [`${'{"a":'.repeat(1e6)}1`, /nests more than 64 deep/],
    [`{"board":["${'r'.repeat(65 << 20)}"]}`, /over 64 MiB/],
    [`[{"board":[]},${'0,'.repeat(3e6)}0]`, /more items than any pack of this size/],
    [{ ...tower, replay: [[1e18, 0, false]] }, /replay/],
    [{ ...tower, replay: Array(1e5).fill([1e6, 0, false]) }, /replay/],
    [{ ...tower.config, layers }, /layers: .*10,?000/],
    [stagePack([stage()], { cols: 1e9 }), /cols/],
    [stage({ board: Array(1e5).fill('r') }), /board/],
    [stage({ board: ['r'.repeat(1e6)] }), /board/],
    [stage({ solution: Array(1e5).fill([[0], 0]) }), /solution/],
  ];
  const caps = sanitized || game ? '' : 'ulimit -t 5 -d 262144;';
  for (const [content, message] of cases) {
    const { status, stderr } = here.shell(`${caps} level-verify -j 2 ${here.write('a.json', content)}`);
    assert.match(stderr, message);
    assert.equal(status, 2, stderr);
    assert.ok(stderr.length < 500);
  }
  assert.equal(here.shell(`${caps} level-verify /dev/zero`).status, 2);
});

test('towers are written, merged and verified in memory that does not grow', { skip: sanitized }, (t) => {
  const here = sandbox(t);
  const within = (megabytes, program, ...args) => {
    const result = here.measure(program, [...args, '-j', 2]);
    assert.equal(result.status, 0, result.stderr);
    assert.ok(result.megabytes < megabytes, `${program} held ${result.megabytes} MB`);
    return result;
  };
  for (const shard of [1, 2]) within(48, 'towergen', '--seeds', '0..20000', '--shard', `${shard}/2`, '-o', shard);
  within(48, 'level-pack', 'merge', 1, 2, '-o', 'pack.json');
  assert.ok(fs.statSync(here.path('pack.json')).size > 90e6);
  assert.match(within(48, 'level-verify', 'pack.json', '--junit', 'report.xml').stderr, /20001 passed/);

  here.write('one-line.json', reversed(here.readJson('pack.json')));
  assert.match(within(48, 'level-verify', 'one-line.json').stderr, /20001 passed/);
});

test('a large level is read within --memory, or refused', { skip: sanitized }, (t) => {
  const here = sandbox(t);
  const padded = (count) => JSON.stringify(stage()).replace('{', `{"tiles":[${'0,'.repeat(count)}0],`);
  here.write('huge.json', padded(30e6));
  here.write('large.json', `[${Array(4).fill(padded(2e6)).join()}]`);
  here.write('header.json', `{"tiles":[${'0,'.repeat(30e6)}0],"stages":[${JSON.stringify(stage())}]}`);
  const programs = [['level-verify'], ['puzzle-solve'], ['level-view', '-o', 'a.html'], ['level-pack', 'select', '--count', 1, '-o', 'b.json']];
  for (const [program, ...args] of programs) {
    for (const [file, status] of [['huge.json', 2], ['large.json', 0], ['header.json', 0]]) {
      const result = here.measure(program, [...args, file, '--memory', 128, '-j', 4]);
      assert.equal(result.status, status, result.stderr);
      if (status === 2) assert.match(result.stderr, /memory limit of 128 MB; --memory \d+ would do/);
      assert.ok(result.megabytes < 128, `${program} held ${result.megabytes} MB of ${file}`);
    }
  }
});

test('an undecided search keeps to --memory, and names the limits that it met', { skip: sanitized }, (t) => {
  const here = sandbox(t);
  const result = here.measure('puzzle-solve', [source('tests/data/faults/unsolvable-one-ice.json'), '--readings', here.write('unrelaxed.json', { risers: 'on-arrival' }), '--memory', 32, '--time-limit', 4]);
  assert.ok(result.megabytes < 32, `it held ${result.megabytes} MB`);
  assert.equal(result.status, 3);
  assert.match(result.stdout, /time limit of 4 s was reached, and the memory limit before it/);
});
