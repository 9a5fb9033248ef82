import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { pathToFileURL } from 'node:url';

import { sandbox, source } from '../programs/harness.mjs';
import { check, engineWith } from './engines.mjs';

const AGREES = source('tests/engine/agreeing-engine.mjs');
const DIFFERS = source('tests/engine/differing-engine.mjs');
const STAGES = source('corpora/drop-puzzles.json');
const PROBES = JSON.parse(fs.readFileSync(source('scripts/engine/probes.json'), 'utf8'));
const GATHER = { name: 'Gather', board: ['r.r.r...'], par: 1, solution: [[[0, 2], 4]] };

test('every probe expects what libgen does', (t) => {
  const { status, stdout, stderr } = check(sandbox(t), AGREES, '--probe');
  assert.equal(stdout, '');
  assert.equal(stderr, `probes: ${PROBES.stages.length + PROBES.towers.length} agree, 0 differ\n`);
  assert.equal(status, 0);
});

test('--probe lists the rules on which an engine differs, with both answers', (t) => {
  const { status, stdout } = check(sandbox(t), DIFFERS, '--probe');
  assert.equal(status, 1);
  assert.deepEqual([...new Set(stdout.match(/^[a-z-]+(?=:)/gm))], ['puzzle-defaults', 'ice-ties', 'angle-signs', 'checkpoint-restore']);
  assert.match(stdout, /handLimit is 1 in the engine, 0 in dropforge/);
});

test('an engine that agrees wins the built-in stages and generated towers, and one that differs does not', (t) => {
  const here = sandbox(t);
  here.ok('towergen', ['--seeds', '0..1', '-o', 'helix.json']);
  here.ok('towergen', ['--seeds', '0', '--preset', 'smash', '-o', 'smash.json']);
  here.write('stage.json', GATHER);
  const agreeing = check(here, AGREES, STAGES, 'helix.json', 'smash.json', 'stage.json');
  assert.equal(agreeing.status, 0, agreeing.stdout + agreeing.stderr);
  assert.match(agreeing.stderr, /helix.json: 2 won, 0 failed/);

  const { status, stdout } = check(here, DIFFERS, 'helix.json', 'stage.json');
  assert.equal(status, 1);
  assert.match(stdout, /helix.json: seed 0: the stored solution (loses|ends) at layer \d+/);
  assert.match(stdout, /stage.json: Gather: move 1: the grab at column 2 is refused/);
});

test("a tower that the engine's hint loses is a warning if its stored solution wins, and undecided without one", (t) => {
  const here = sandbox(t);
  const engine = engineWith(here, {}, { tower: '(config, create) => { const tower = create(config); return Object.assign(tower, { hint: () => (tower.state.lost ? null : { rotate: 0, hold: true }) }); }' });
  for (const [form, status] of [['runs', 0], ['steps', 0], ['none', 3]]) {
    here.ok('towergen', ['--seeds', '0', '--preset', 'smash', '--solution', form, '-o', 'tower.json']);
    const played = check(here, engine, 'tower.json');
    assert.equal(played.status, status);
    assert.match(played.stdout, /seed 0: warning: .*hint\(\) loses at layer/);
  }
});

test("a pack's size, rules and legend reach the engine, however the file was saved", (t) => {
  const here = sandbox(t);
  const pack = {
    ...{ cols: 9, colours: 6, rules: { bubblePopOnGrab: true }, legend: { '/': { colour: 5 } } },
    stages: [{ name: 'a // b', board: ['///.....o'], par: 1, solution: [[[0, 1], 2], [[8], null]] }],
  };
  here.write('pack.json', `\ufeff/* Mine */\r\n${JSON.stringify(pack)} // "end"`);
  assert.equal(check(here, AGREES, 'pack.json').status, 0);
});

test('a stage that is not cleared, or not played, never passes', (t) => {
  const here = sandbox(t);
  here.write('short.json', [{ ...GATHER, name: '\x1b[2J', solution: [[[0], 4]] }, { ...GATHER, board: ['!'] }]);
  const short = check(here, AGREES, 'short.json');
  assert.equal(short.status, 1);
  assert.match(short.stdout, /\\u001b\[2J: the solution leaves 3 pieces\n.*Gather: the engine threw/);
  assert.equal(check(here, AGREES, here.write('bare.json', { board: ['rrr'] })).status, 3);
});

test('an owner of one pack can probe that game', (t) => {
  const here = sandbox(t);
  here.write('towers.mjs', `export { createDropTower } from '${pathToFileURL(AGREES)}';`);
  const { status, stderr } = check(here, 'towers.mjs', '--probe');
  assert.equal(status, 0);
  assert.match(stderr, new RegExp(`stages are not probed[^]*probes: ${PROBES.towers.length} agree`));
  assert.match(check(here, 'towers.mjs', STAGES).stderr, /must export createDropGame/);
});

test('bad usage and bad files are status 2', (t) => {
  const here = sandbox(t);
  here.write('none.mjs', 'export {};');
  for (const args of [
    [AGREES],
    [AGREES, 'missing.json'],
    [AGREES, '--prove'],
    [AGREES, '--prove', STAGES, '--time-limit', 'soon'],
    [AGREES, '--calibrate', 'no/such/folder.json'],
    [AGREES, here.write('empty.json', { stages: [] })],
    [AGREES, here.write('other.json', { name: 'a package' })],
    [AGREES, here.write('newer.json', { format: 'drop-puzzles', version: 2, stages: [GATHER] })],
    ['missing.mjs', '--probe'],
    ['none.mjs', '--probe'],
  ]) {
    const { status, stderr } = check(here, ...args);
    assert.equal(status, 2, args.join(' '));
    assert.match(stderr, /^error: /);
  }
});
