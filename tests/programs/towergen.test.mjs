import assert from 'node:assert/strict';
import test from 'node:test';
import { sandbox } from './harness.mjs';

const generate = (here, args) => JSON.parse(here.ok('towergen', [...args, '-o', '-']).stdout);

test('every option has a flag that reaches the level', (t) => {
  const physics = {
    gravity: 18, bounce: 4, ballRadius: 0.2, trackRadius: 3, turnSpeed: 8,
    smashAfter: 4, checkpointEvery: 2, maxFallSpeed: 9, diveSpeed: 6, startHeight: 2,
  };
  const options = {
    difficulty: 'hard', preset: 'smash', floors: 7, sectors: 18, gapWidth: 3, hazards: 5, spin: 1.25, shape: 'square',
  };
  const flags = Object.entries({ ...options, ...physics })
    .flatMap(([key, value]) => [`--${key.replace(/[A-Z]/g, (c) => `-${c.toLowerCase()}`)}`, value]);
  const [level] = generate(sandbox(t), ['--seeds', 4294967295, ...flags]).levels;
  assert.deepEqual(level.parameters, { seed: 4294967295, ...options, physics });
  assert.deepEqual(level.config, { preset: 'smash', layers: level.config.layers, ...physics });
});

test('--parameters gives the level again, and flags override it', (t) => {
  const here = sandbox(t);
  const pack = generate(here, ['--seeds', 77, '--difficulty', 'very-hard', '--gravity', 12.5]);
  const [level] = pack.levels;
  for (const source of [level.parameters, level, pack]) {
    assert.deepEqual(generate(here, ['--parameters', here.write('p.json', source)]).levels, [level]);
  }
  const [other] = generate(here, ['--parameters', 'p.json', '--seeds', 3, '--hazards', 2]).levels;
  assert.deepEqual(other.parameters, { ...level.parameters, seed: 3, hazards: 2 });

  const typo = here.run('towergen', ['--parameters', here.write('typo.json', { physics: { weight: 9 } })]);
  assert.equal(typo.status, 2);
  assert.match(typo.stderr, /typo\.json.*physics.*weight/);
});

test('the three forms of solution describe one level, and each verifies', (t) => {
  const here = sandbox(t);
  const levels = {};
  for (const form of ['runs', 'steps', 'none']) {
    here.ok('towergen', ['--seeds', '0..5', '--grade', '--solution', form, '-o', `${form}.json`]);
    here.ok('level-verify', [`${form}.json`, '--reproduce']);
    [levels[form]] = here.readJson(`${form}.json`).levels;
  }
  const { replay, ...rest } = levels.runs;
  const solution = replay.flatMap(([steps, rotate, hold]) => Array(steps).fill({ rotate, hold }));
  assert.deepEqual(levels.steps, { ...rest, solution });
  assert.deepEqual(levels.none, rest);
});

test('--win-rate filters, and fails only if nothing remains', (t) => {
  const here = sandbox(t);
  const request = ['--seeds', '0..39', '--difficulty', 'hard'];
  const all = generate(here, [...request, '--grade']).levels;
  const kept = generate(here, [...request, '--win-rate', '0.4..0.6']);
  assert.deepEqual(kept.levels, all.filter(({ metrics }) => metrics.winRate >= 0.4 && metrics.winRate <= 0.6));
  assert.ok(kept.levels.length > 0 && kept.levels.length < 40);
  assert.deepEqual(kept.summary, { seeds: 40, levels: kept.levels.length, failed: 0, filtered: 40 - kept.levels.length });

  assert.equal(here.run('towergen', [...request, '--win-rate', '1..1']).status, 1);
  for (const band of ['0.5', '0.6..0.4', '0..2', 'a..b']) {
    assert.equal(here.run('towergen', [...request, '--win-rate', band]).status, 2);
  }
  assert.deepEqual(here.list(), []);
});

test('a failed seed is listed with its reason, and the other levels are written', (t) => {
  const here = sandbox(t);
  const run = here.run('towergen', ['--seeds', '0..19', '--turn-speed', 0.2, '--spin', 2.5, '--floors', 8, '-o', 'p.json']);
  assert.equal(run.status, 1);
  const { levels, failed } = here.readJson('p.json');
  assert.ok(levels.length > 0 && failed.length > 0);
  assert.equal(levels.length + failed.length, 20);
  assert.match(failed[0].reason, /80 attempts.*turnSpeed 0\.2/);
  assert.equal(here.run('level-verify', ['p.json']).status, 1);
  here.ok('level-verify', ['p.json', '--partial']);
});

test('options in conflict are refused before any work', (t) => {
  const here = sandbox(t);
  for (const [flags, words] of [
    [[], /--seeds is required/],
    [['--seeds', 1, '--floors', 51], /--floors/],
    [['--seeds', 1, '--hazards', 20], /hazards is 20.*sectors 24.*gapWidth 5/],
    [['--seeds', '0..4294967295', '--preset', 'smash', '--spin', 0], /spin 0.*difficulty medium/],
  ]) {
    const { status, stderr } = here.run('towergen', flags);
    assert.equal(status, 2);
    assert.match(stderr, words);
  }
  assert.deepEqual(here.list(), []);
});
