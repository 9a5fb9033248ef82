// Readings through the programs: where they may stand, what records them, and how they are found from stages.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { sandbox, source } from './harness.mjs';
import { stage, stagePack, towerPack } from './samples.mjs';

const data = (name) => JSON.parse(fs.readFileSync(source(`tests/data/readings/${name}.json`), 'utf8'));
const TIMINGS = ['together', 'on-arrival'].flatMap((risers) => ['at-once', 'after-pop'].map((wipe) => ({ risers, wipe })));
/** Par 1 where a thrown arrow fires, and unsolvable by default. */
const ARROW = { name: 'Arrow', board: ['>.r.b...'], par: 1, solution: [[[0], 1]] };
const THROWN = { arrowFires: 'throw' };
const codes = (list = []) => list.map(({ code }) => code);

test('readings hold wherever they are stated, and every result names those off their default', (t) => {
  const here = sandbox(t);
  here.write('bare.json', ARROW);
  here.write('readings.json', { ...THROWN, blast: 'square' });
  assert.equal(here.run('puzzle-solve', ['bare.json']).status, 1);
  for (const args of [
    ['bare.json', '--readings', 'readings.json'],
    ['bare.json', '--readings', here.write('saved.json', '\ufeff// Mine\r\n{"arrowFires": "throw", "blast": null}')],
    ['bare.json', '--config', here.write('config.json', { readings: THROWN })],
    [here.write('own.json', { ...ARROW, readings: THROWN })],
    [here.write('pack.json', stagePack([ARROW], { readings: THROWN })), '--readings', 'readings.json'],
    [here.write('groups.json', { readings: THROWN, worlds: [{ stages: [ARROW] }] })],
  ]) {
    for (const program of ['puzzle-solve', 'level-verify']) {
      const { status, results } = here.json(program, args);
      assert.deepEqual([status, results[0].readings], [0, THROWN], `${program} ${args.join(' ')}`);
    }
    assert.match(here.ok('puzzle-solve', args).stdout, /under arrowFires "throw"/);
    assert.match(here.ok('level-view', [...args, '-o', '-']).stdout, /arrowFires/);
  }
  assert.equal(here.json('puzzle-solve', [here.write('plain.json', stage())]).results[0].readings, undefined);
});

test('an unknown reading, a conflict and a misplaced one are errors, and a key that resembles ours is not', (t) => {
  const here = sandbox(t);
  const tower = towerPack(here, '0').levels[0];
  const given = (readings) => ['--readings', here.write('given.json', readings)];
  const refused = (file, args, words) => {
    const { status, stdout, stderr } = here.run('level-verify', [here.write('a.json', file), ...args]);
    assert.equal(status, 2);
    assert.match(stdout + stderr, words);
  };
  refused(stage(), given({ blasts: 'cross' }), /given.json.*blasts/);
  refused(stage(), given({ blast: 'round' }), /given.json.*blast.*square/);
  refused(stage(), given([]), /given.json/);
  refused(tower, given({ angleSign: 0 }), /angleSign.*-1 or 1/);
  refused(stage({ readings: { blast: 'square' } }), given({ blast: 'cross' }), /blast is "square".*"cross" in --readings/);
  refused(stagePack([stage({ readings: { blast: 'lines' } })], { readings: { blast: 'cross' } }), [], /"lines".*"cross"/);
  refused({ ...tower, readings: { angleSign: -1 } }, given({ angleSign: 1 }), /angleSign is -1.*1 in --readings/);
  refused(stage({ rules: { blast: 'cross' } }), [], /blast/);
  refused({ ...tower, config: { ...tower.config, readings: {} } }, [], /readings/);
  here.ok('level-verify', [here.write('own.json', [stage({ reading: 'a book' }), { ...tower, reading: 3 }])]);
});

test('generated packs record their readings, and pass, reproduce, merge and select under them', (t) => {
  const here = sandbox(t);
  const puzzle = { risers: 'on-arrival', bombCounts: 'clear', blast: 'cross' };
  const tower = { angleSign: 1, ballAngle: 0.7, tickOrder: 'average', chargeOverGap: 'kept', smashScore: 'before-reset', idleSeconds: 20 };
  here.write('readings.json', { ...puzzle, ...tower, wipe: 'at-once' });
  for (const [recorded, program, ...flags] of [
    [puzzle, 'puzzlegen', '--par', 2, '--with', 'bomb'],
    [tower, 'towergen', '--grade', '--difficulty', 'hard'],
    [tower, 'towergen', '--grade', '--preset', 'smash'],
  ]) {
    const make = (...more) => here.ok(program, ['--seeds', '0..5', ...flags, ...more]);
    make('--readings', 'readings.json', '-o', 'pack.json');
    assert.deepEqual(here.readJson('pack.json').readings, recorded);
    assert.deepEqual(here.json('level-verify', ['pack.json', '--reproduce']).results.map(({ ok, readings }) => [ok, readings]), Array(6).fill([true, recorded]));
    for (const shard of [1, 2]) make('--readings', 'readings.json', '--shard', `${shard}/2`, '-o', `${shard}.json`);
    assert.equal(here.ok('level-pack', ['merge', '1.json', '2.json', '-o', '-']).stdout, here.read('pack.json'));
    here.ok('level-pack', ['select', 'pack.json', '--count', 3, '-o', 'picked.json']);
    assert.deepEqual(here.readJson('picked.json').readings, recorded);
    here.ok('level-verify', ['picked.json', '--reproduce']);

    make('--shard', '2/2', '-o', 'usual.json');
    assert.equal(here.run('level-pack', ['merge', '1.json', 'usual.json', '-o', '-']).status, 2);
    make('-o', 'usual.json');
    assert.equal(here.readJson('usual.json').readings, undefined);
    assert.match(here.run('level-pack', ['select', 'pack.json', 'usual.json', '--count', 3, '-o', '-']).stderr, /readings|under/);
  }
});

test('a tower made under the defaults is played under the readings given', (t) => {
  const here = sandbox(t);
  here.write('towers.json', towerPack(here));
  const { status, results } = here.json('level-verify', ['towers.json', '--readings', here.write('turned.json', { ballAngle: 3 })]);
  assert.deepEqual([status, results[0].readings, results[0].winnable], [1, { ballAngle: 3 }, true]);
  here.ok('towergen', ['--parameters', here.write('options.json', { seed: 3, floors: 4 }), '--readings', 'turned.json', '-o', 'one.json']);
  assert.equal(here.ok('towergen', ['--parameters', 'one.json', '-o', '-']).stdout, here.read('one.json'));
});

test('the readings of each game are inferred from its stages, with those left open', (t) => {
  const here = sandbox(t);
  for (const { file, readings: hidden } of data('game-answers')) {
    const game = source(`tests/data/readings/${file}`);
    const failing = here.run('puzzle-solve', [game]);
    assert.equal(failing.status, 1);
    assert.match(failing.stdout, /holds under the readings \w+ ".*puzzle-solve \S*game-\d.json --infer-readings readings.json/);

    const { status, inference } = here.json('puzzle-solve', [game, '--infer-readings', 'found.json']);
    const found = here.readJson('found.json');
    assert.deepEqual([status, inference.wrong, inference.readings], [0, 0, found]);
    assert.ok(Object.keys(found).length <= Object.keys(hidden).length);
    for (const [name, value] of Object.entries(hidden)) assert.ok(found[name] === value || inference.open[name].includes(value), name);
    here.ok('level-verify', [game, '--readings', 'found.json']);
  }
  here.ok('puzzle-solve', [here.write('plain.json', stage()), '--infer-readings', 'found.json']);
  assert.deepEqual(here.readJson('found.json'), {});
});

test('stages that no readings explain are status 1, and no input is replaced', (t) => {
  const here = sandbox(t);
  here.write('game.json', [ARROW, stage({ par: 3, solution: undefined })]);
  const { status, stdout } = here.run('puzzle-solve', ['game.json', '--infer-readings', 'found.json']);
  assert.equal(status, 1);
  assert.match(stdout, /No readings explain every stage/);
  assert.deepEqual(here.readJson('found.json'), THROWN);
  assert.equal(here.run('puzzle-solve', ['game.json', '--infer-readings', 'game.json']).status, 2);
  assert.equal(here.readJson('game.json').length, 2);
});

test('a solution that depends on timing gets a warning, and --write mends it', (t) => {
  const here = sandbox(t);
  const board = ['.bypygr.', '.b#py.r.', '.ryyb.g.', '.y#y....', '.gyp....', '..g#....', '...g....', '...g....'];
  const mendable = { board, par: 5, solution: [[[4], 7], [[1, 2, 3], 5], [[1], 4], [[1], 6], [[1], 7]] };
  const bound = { board: ['..pyy...', '..yyp...', '..ppy...', '..pyy...'], par: 1, solution: [[[3, 4], 5]] };
  here.write('mine.json', [mendable, bound]);
  const verify = () => here.json('level-verify', ['mine.json']).results;
  const brief = ({ ok, warnings, dependsOn }) => [ok, codes(warnings), dependsOn];
  const warned = [true, ['depends-on-timing'], ['risers']];
  assert.deepEqual(verify().map(brief), [warned, warned]);
  assert.match(verify()[0].warnings[0].message, /one that clears under all is \[/);
  assert.match(verify()[1].warnings[0].message, /so does every solution of its par/);
  here.ok('puzzle-solve', ['mine.json', '--write']);
  assert.deepEqual(verify().map(brief), [[true, [], []], warned]);
});

test('built-in, shipped and generated solutions clear under all four timings', (t) => {
  const here = sandbox(t);
  here.ok('puzzlegen', ['--seeds', '0..59', '--min-chain', 3, '-o', 'chains.json']);
  here.ok('puzzlegen', ['--seeds', '0..19', '--par', 3, '--with', 'special', '--min-chain', 2, '-o', 'wipes.json']);
  const shipped = ['drop-puzzles', 'puzzle-campaign', 'examples/stage'].map((name) => source(`corpora/${name}.json`));
  for (const file of ['chains.json', 'wipes.json', ...shipped]) {
    const pack = here.readJson(file);
    // The limit is for par, which may be lower under another timing. Playing a solution takes no search.
    const stages = (pack.stages ?? [pack]).map(({ name, board, solution }) => ({ name, board, solution }));
    for (const readings of TIMINGS) {
      const { results } = here.json('level-verify', [here.write('timed.json', stagePack(stages, { readings })), '--time-limit', 0.01]);
      assert.equal(results.length, stages.length);
      for (const { name, problems } of results) assert.deepEqual(codes(problems).filter((code) => code !== 'search-limit'), [], `${file}: ${name}`);
    }
  }
});
