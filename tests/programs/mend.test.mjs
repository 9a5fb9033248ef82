// level-pack mend.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { sandbox, sanitized, source } from './harness.mjs';
import { secondStage, stage, stagePack, towerPack } from './samples.mjs';

const mend = (here, ...args) => here.json('level-pack', ['mend', ...args]);
const changes = ({ results }) => results.map(({ change }) => change);
const codes = (result, list = 'problems') => (result[list] ?? []).map(({ code }) => code);
const stages = (here, ...flags) => JSON.parse(here.ok('puzzlegen', [...flags, '-o', '-']).stdout);
const RETUNE = ['--set', 'gravity=18', '--set', 'ballRadius=0.2'];

function assertSettled(here, file, ...flags) {
  const before = here.read(file);
  const again = mend(here, file, '--write', ...flags);
  assert.equal(here.read(file), before);
  assert.deepEqual(changes(again).filter((change) => change !== 'none' && change !== 'broken'), []);
}

test('new physics gives fresh replays and metrics in the form that the pack has, and the same text around them', (t) => {
  const here = sandbox(t);
  for (const flags of [['--grade'], ['--preset', 'smash', '--grade'], ['--solution', 'steps'], ['--preset', 'smash', '--solution', 'none']]) {
    const pack = towerPack(here, '0..11', ...flags);
    pack.levels = pack.levels.map((level, id) => ({ id, ...level, metrics: { stars: 3, ...level.metrics } }));
    here.write('a.json', `\ufeff// Ours\r\n${JSON.stringify(pack, null, 1).replace('"id": 3,', '"id": 3.0, /* boss */')}`);
    const before = here.read('a.json');
    assert.match(here.ok('level-pack', ['mend', 'a.json', ...RETUNE]).stdout, /\d+ levels need only a fresh solution or metrics/);
    assert.equal(here.read('a.json'), before);

    assert.equal(mend(here, 'a.json', ...RETUNE, '--write').status, 0);
    assert.match(here.read('a.json'), /^\ufeff\/\/ Ours\r\n[^]*"id": 3\.0, \/\* boss \*\//);
    const { levels } = JSON.parse(here.read('a.json').replace(/^.*\r\n|\/\* boss \*\//g, ''));
    for (const [i, level] of levels.entries()) {
      assert.deepEqual(Object.keys(level), [...Object.keys(pack.levels[i]), 'mended']);
      assert.deepEqual([level.id, level.metrics.stars, level.config.gravity, level.parameters], [i, 3, 18, pack.levels[i].parameters]);
      assert.equal('winRate' in level.metrics, flags.includes('--grade'));
    }
    const verified = here.json('level-verify', ['a.json', '--reproduce']);
    assert.equal(verified.status, 0);
    assert.ok(verified.results.every((result) => !codes(result, 'warnings').includes('loses-at-60-hz')));
    assertSettled(here, 'a.json', ...RETUNE);
    assertSettled(here, 'a.json');
  }
});

test('a pack that is right is left as it is', (t) => {
  const here = sandbox(t);
  here.ok('towergen', ['--seeds', '0..19', '--preset', 'smash', '--grade', '-o', 'towers.json']);
  here.ok('puzzlegen', ['--seeds', '0..19', '-o', 'stages.json']);
  for (const file of ['towers.json', 'stages.json']) {
    const { stdout, stderr } = here.ok('level-pack', ['mend', file, '-o', '-']);
    assert.equal(stdout, here.read(file));
    assert.match(stderr, /0 levels needed only .*, and 20 nothing/);
  }
});

test('where the hint falls short of the standard, a search finds a replay that meets it', (t) => {
  const here = sandbox(t);
  for (const [preset, change] of [['helix', 'turnSpeed=3'], ['smash', 'ballRadius=0.4']]) {
    here.write('a.json', towerPack(here, '0..29', '--preset', preset, '--difficulty', 'hard'));
    const won = mend(here, 'a.json', '--set', change, '--write').results.filter(({ ok }) => ok);
    assert.ok(won.length > 10);
    assert.deepEqual(won.filter((result) => codes(result, 'warnings').includes('below-standard')), []);
    const verified = here.json('level-verify', ['a.json']).results.filter(({ ok }) => ok);
    assert.equal(verified.length, won.length);
    assert.deepEqual(verified.flatMap((result) => codes(result, 'warnings')).filter((code) => code === 'loses-at-60-hz'), []);
  }
});

test('platforms grow to hold the ball', (t) => {
  const here = sandbox(t);
  here.write('a.json', towerPack(here, '0..3'));
  mend(here, 'a.json', '--set', 'trackRadius=3.5', '--write');
  const radii = here.readJson('a.json').levels.flatMap(({ config }) => config.layers.map(({ radius }) => radius));
  assert.equal(Math.min(...radii), 3.66);
  assert.ok(Math.max(...radii) > 3.7);
  here.ok('level-verify', ['a.json']);
});

test('a broken tower takes the change and loses its claims; --regenerate replaces it, unless it is authored', (t) => {
  const here = sandbox(t);
  const pack = towerPack(here, '0..5', '--difficulty', 'hard', '--gap-width', 2, '--grade');
  pack.levels = [...pack.levels.map((level, id) => ({ id, name: `Level ${id}`, ...level })), { name: 'Mine', config: pack.levels[0].config }];
  here.write('a.json', pack);
  const wider = ['--set', 'ballRadius=0.4', '--set', 'trackRadius=1.4'];
  const told = here.run('level-pack', ['mend', 'a.json', ...wider, '-o', 'b.json']);
  assert.equal(told.status, 1);
  assert.match(told.stdout, /^Broken \(7\):\n {2}a\.json:1: Level 0: the tower is unwinnable/);
  const [broken] = here.readJson('b.json').levels;
  assert.deepEqual([broken.config.ballRadius, broken.replay, broken.metrics.winRate, broken.metrics.duration], [0.4, undefined, undefined, undefined]);
  assert.ok(here.json('level-verify', ['b.json']).results.every((result) => codes(result).join() === 'unwinnable'));
  assertSettled(here, 'b.json', ...wider);

  for (const [file, ...flags] of [['a.json', ...wider], ['b.json']]) {
    const replaced = mend(here, file, ...flags, '--regenerate', '-o', 'c.json');
    assert.deepEqual([replaced.status, changes(replaced)], [1, [...Array(6).fill('replaced'), 'broken']]);
    for (const [id, level] of here.readJson('c.json').levels.slice(0, 6).entries()) {
      assert.deepEqual([level.id, level.name, level.mended], [id, `Level ${id}`, undefined]);
      assert.ok(Math.abs(level.metrics.winRate - pack.levels[id].metrics.winRate) < 0.05);
    }
    assert.equal(here.ok('level-verify', ['c.json', '--reproduce', '--skip', 'Mine']).stdout, '');
  }
});

test('a tower that idle play now wins is among the worst', (t) => {
  const here = sandbox(t);
  here.write('a.json', towerPack(here, '0..39', '--preset', 'smash', '--floors', 6));
  const { status, stdout } = here.run('level-pack', ['mend', 'a.json', '--set', 'diveSpeed=3', '--set', 'smashAfter=2']);
  assert.equal(status, 1);
  assert.match(stdout, /^Broken .*\n.*idle play clears/);
});

test('with no --set it finishes authored levels, and leaves a bare config bare', (t) => {
  const here = sandbox(t);
  const boss = JSON.parse(fs.readFileSync(source('tests/data/faults/tower-boss.json')));
  here.write('a.json', { boss, bare: boss.config, first: { board: stage().board } });
  assert.deepEqual(changes(mend(here, 'a.json', '--write')), ['refreshed', 'none', 'refreshed']);
  const file = here.readJson('a.json');
  assert.ok(file.boss.replay.length > 0 && file.boss.metrics.winRate >= 0 && file.boss.metrics.bestTime > 0 && !file.boss.mended);
  assert.deepEqual([file.bare, file.first.par, file.first.metrics.pieces], [boss.config, 1, 3]);
  here.ok('level-verify', ['a.json']);
  assertSettled(here, 'a.json');
});

test('a new rule tells the pars that change, and the file then passes', (t) => {
  const here = sandbox(t);
  const pack = stages(here, '--seeds', '0..29', '--par', 3);
  here.write('a.json', pack);
  const { status, results } = mend(here, 'a.json', '--set', 'handLimit=3', '-o', 'b.json');
  assert.equal(status, 0);
  const truth = here.json('puzzle-solve', ['a.json', '--hand-limit', 3]).results.map(({ par }) => par);
  assert.deepEqual(results.map(({ change, oldPar, par }) => change === 'par' && [oldPar, par]), truth.map((par) => par !== 3 && [3, par]));
  assert.ok(truth.some((par) => par !== 3));
  assert.deepEqual(here.readJson('b.json').rules, { handLimit: 3 });
  here.ok('level-verify', ['b.json', '--reproduce']);
  assertSettled(here, 'b.json', '--set', 'handLimit=3');
  assert.match(here.ok('level-pack', ['mend', 'a.json', '--set', 'hand-limit=3']).stdout, /^New pars \(\d+\):\n.*par was 3, and is 4\n/);
});

test('a setting is changed wherever the file states it, and added where the stages are', (t) => {
  const here = sandbox(t);
  const set = ['--set', 'handLimit=4', '--set', 'cols=5', '--set', 'blast=square', '--set', 'bubbles=single', '--drop', 'metrics'];
  const stated = { rules: { handLimit: 2 }, readings: { blast: 'cross' } };
  const now = { rules: { handLimit: 4 }, readings: { bubbles: 'single' }, cols: 5 };
  const narrow = stage({ board: ['rr...', '.r...'] });
  for (const [before, after] of [
    [stage(), { ...narrow, ...now }],
    [[stage(stated)], [{ ...narrow, ...now }]],
    [stagePack([stage()], stated), stagePack([narrow], now)],
    [{ stages: [stage()], ...stated }, { stages: [narrow], ...now }],
    [{ cols: 8, worlds: [{ stages: [stage()] }] }, { cols: 5, worlds: [{ stages: [narrow], rules: now.rules, readings: now.readings }] }],
  ]) {
    assert.deepEqual(changes(mend(here, here.write('a.json', before), ...set, '--write')), ['none']);
    assert.deepEqual(here.readJson('a.json'), after);
    here.ok('level-verify', ['a.json']);
  }
});

test('a stage that breaks or is undecided loses only what is stale, and a generated one can be replaced', (t) => {
  const here = sandbox(t);
  const [made] = stages(here, '--seeds', 1, '--par', 2, '--pieces', 6).stages;
  const mine = stage({ metrics: { pieces: 3, stars: 2 } });
  here.write('a.json', stagePack([mine, { ...made, id: 7 }]));
  const longer = ['--set', 'matchLength=4'];
  assert.deepEqual(changes(mend(here, 'a.json', ...longer, '-o', 'b.json')), ['broken', 'broken']);
  assert.deepEqual(here.readJson('b.json').stages[0], { name: 'First', board: mine.board, metrics: { stars: 2 } });
  assert.deepEqual(changes(mend(here, 'a.json', ...longer, '--regenerate', '-o', 'b.json')), ['broken', 'replaced']);
  assert.deepEqual(['id', 'name', 'par'].map((key) => here.readJson('b.json').stages[1][key]), [7, made.name, 2]);
  assert.equal(here.ok('level-verify', ['b.json', '--reproduce', '--skip', 'First']).stdout, '');

  here.write('wide.json', [secondStage(), stage({ throws: 1, board: ['rrr'], solution: [[[0, 1], 2]] })]);
  const tight = ['--set', 'cols=3', '--set', 'handLimit=1'];
  assert.deepEqual(mend(here, 'wide.json', ...tight, '--write').results.map((result) => codes(result).join()), ['does-not-fit', 'throw-limit']);
  assertSettled(here, 'wide.json', ...tight);

  const [deep] = JSON.parse(fs.readFileSync(source('tests/data/puzzles/deep-56.json'))).stages;
  here.write('deep.json', { board: deep.board, par: 8 });
  for (const [flags, par] of [[[], 8], [['--set', 'handLimit=5'], undefined]]) {
    const result = mend(here, 'deep.json', ...flags, '--time-limit', 0, '--write');
    assert.deepEqual([result.status, changes(result), here.readJson('deep.json').par], [3, ['undecided'], par]);
  }
});

test('a comment inside a solution that changes is kept', (t) => {
  const here = sandbox(t);
  here.write('a.json', '{"board":["rr",".r"],"solution":[[[5],1] // mine\n]}');
  here.ok('level-pack', ['mend', 'a.json', '--write', '--drop', 'metrics']);
  assert.match(here.read('a.json'), /"solution":\/\/ mine\n\[\[\[\d\],\d\]\],"par":1\}$/);
});

test('bad input is refused, and nothing is written', (t) => {
  const here = sandbox(t);
  const pack = towerPack(here);
  here.write('a.json', pack);
  here.write('bad.json', [stage(), { board: ['z'] }]);
  here.write('bare.json', pack.levels[0].config);
  for (const [args, message] of [
    [['a.json', '--set', 'gravty=18'], /"gravty".*did you mean gravity/],
    [['a.json', '--set', 'gravity=41'], /gravity: must be a number from 2 to 40, not 41/],
    [['a.json', '--set', 'gravity'], /NAME=VALUE/],
    [['a.json', '--set', 'gravity=3', '--set', 'gravity=4'], /twice/],
    [['a.json', '--set', 'startHeight=0.1'], /startHeight is 0.1, but must be more than ballRadius/],
    [['a.json', '--set', 'blast=round'], /blast: must be/],
    [['a.json', '--set', 'handLimit=3'], /handLimit: that is for stages/],
    [['a.json', '--drop', 'config.layers'], /would not be the same/],
    [['a.json', '--drop', 'replya'], /no level has that field/],
    [['a.json', '--write'], /not both/],
    [['bad.json'], /bad\.json:1: "level 2": .*'z'/],
    [['bare.json', '--set', 'angleSign=1'], /no place for readings/],
  ]) {
    const { status, stdout, stderr } = here.run('level-pack', ['mend', ...args, '-o', 'out.json']);
    assert.match(stderr, message);
    assert.deepEqual([status, stdout], [2, '']);
  }
  assert.deepEqual(here.list(), ['a.json', 'bad.json', 'bare.json']);
});

test('towers are mended in memory that does not grow', { skip: sanitized }, (t) => {
  const here = sandbox(t);
  here.ok('towergen', ['--seeds', '0..15000', '-o', 'a.json']);
  const { status, megabytes } = here.measure('level-pack', ['mend', 'a.json', '--set', 'gravity=14.5', '--write', '-j', 2]);
  assert.ok(status <= 1 && megabytes < 48, `it held ${megabytes} MB`);
});

test('level-verify gives stale metrics one line, and a command that mends the file', (t) => {
  const here = sandbox(t);
  const [level] = towerPack(here, '0', '--grade').levels;
  here.write("it's.json", [{ ...level, metrics: { ...level.metrics, floors: 1, duration: 1, winRate: 0 } }, stage({ par: 2 })]);
  const { stdout, stderr } = here.run('level-verify', ["it's.json", '--hand-limit', 4]);
  assert.match(stdout, /^ {2}- metrics\.duration is .*; metrics\.floors is .*; metrics\.winRate is .*$/m);
  const [, command] = /to refresh what 2 levels claim, run: (.*--hand-limit=4)\n/.exec(stderr);
  assert.equal(here.shell(command).status, 0);
  here.ok('level-verify', ["it's.json", '--hand-limit', 4]);
});
