import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';

import { sandbox, source } from './harness.mjs';

const pieces = (stage) => stage.board.join('').replaceAll('.', '');
const codes = (result) => [...result.problems, ...(result.warnings ?? [])].map((problem) => problem.code);

test('gives one stage a seed, as asked, and level-verify makes each again', (t) => {
  const here = sandbox(t);
  const { stderr } = here.ok('puzzlegen', ['--seeds', '0..19', '--par', 5, '--pieces', 24, '--colours', 5]);
  const [file] = here.list();
  assert.equal(file, 'puzzles-par5-24-pieces-5-colours-0-19.json');
  assert.ok(stderr.includes(file));
  const pack = here.readJson(file);
  assert.deepEqual([pack.format, pack.cols, pack.rows, pack.colours], ['drop-puzzles', 8, 10, 5]);
  assert.deepEqual(pack.stages.map((stage) => stage.seed), [...Array(20).keys()]);
  for (const stage of pack.stages) {
    assert.deepEqual([stage.par, stage.solution.length, pieces(stage).length, new Set(pieces(stage)).size], [5, 5, 24, 5]);
  }
  const { status, results } = here.json('level-verify', [file, '--reproduce']);
  assert.equal(status, 0);
  assert.deepEqual(results.flatMap(codes), []);
});

test('every kind and rule gives stages that the timed game clears', (t) => {
  const here = sandbox(t);
  const requests = [
    ...['special', 'rainbow', 'ice', 'colour-ice', 'bubble', 'arrow', 'bomb'].map((kind) => `--with ${kind}`),
    '--with special,ice --special-match separate --special-grab separate --thaw-keeps-kind false',
    '--with bubble --bubble-pop-on-grab true --unique',
    '--cols 7 --rows 12 --colours 4 --hand-limit 3 --min-chain 2',
    '--match-length 4',
  ];
  const files = requests.map((request, index) => {
    here.ok('puzzlegen', ['--seeds', '0..3', '--par', 2, ...request.split(' '), '-o', `${index}.json`]);
    return `${index}.json`;
  });
  here.ok('level-verify', [...files, '--reproduce']);
  const { cols, rows, colours, rules } = here.readJson('9.json');
  assert.deepEqual({ cols, rows, colours, rules }, { cols: 7, rows: 12, colours: 4, rules: { handLimit: 3 } });
  assert.ok(here.readJson('8.json').stages.every((stage) => stage.metrics.optimalSolutions === 1));
});

test('threads and shards do not change the bytes', (t) => {
  const here = sandbox(t);
  const request = ['--seeds', '0..29', '--par', 3];
  const whole = here.ok('puzzlegen', [...request, '-j', 1, '-o', '-']).stdout;
  assert.equal(here.ok('puzzlegen', [...request, '-j', 2, '-o', '-']).stdout, whole);
  for (const part of [1, 2]) here.ok('puzzlegen', [...request, '--shard', `${part}/2`, '-o', `${part}.json`]);
  assert.equal(here.ok('level-pack', ['merge', '2.json', '1.json', '-o', '-']).stdout, whole);
});

test('a request that cannot be met says why, and writes nothing', (t) => {
  const here = sandbox(t);
  for (const [flags, status, words] of [
    ['--par 9 --pieces 6', 2, /par 9 cannot come from 6 pieces/],
    ['--par 3 --pieces 4', 1, /the highest par from 4 pieces was \d, not 3/],
    ['--with glass', 2, /--with.*glass/],
    ['--min-chain 9 --pieces 20', 2, /a chain of 9/],
  ]) {
    const result = here.run('puzzlegen', ['--seeds', '0..99999', ...flags.split(' ')]);
    assert.equal(result.status, status, flags);
    assert.match(result.stderr, words);
  }
  assert.deepEqual(here.list(), []);

  here.write('rules.json', { rules: { handLimit: 2 } });
  const clash = here.run('puzzlegen', ['--seeds', 0, '--config', 'rules.json', '--hand-limit', 3]);
  assert.equal(clash.status, 2);
  assert.match(clash.stderr, /handLimit is 3 in the flags, but 2 in --config/);
});

test('level-verify finds a changed seed, a stale metric, another generator and a duplicate', (t) => {
  const here = sandbox(t);
  const good = here.ok('puzzlegen', ['--seeds', '0..1', '--par', 3, '-o', '-']).stdout;
  const verdict = (spoil, flags = ['--reproduce']) => {
    const pack = JSON.parse(good);
    spoil(pack);
    const { status, results } = here.json('level-verify', [here.write('pack.json', pack), ...flags]);
    return [status, ...codes(results[1])];
  };
  assert.deepEqual(verdict((pack) => (pack.stages[1].seed = 7)), [1, 'not-reproduced']);
  assert.deepEqual(verdict((pack) => (pack.stages[1].metrics.difficulty += 1)), [1, 'wrong-metric']);
  const fromAnother = (pack) => {
    pack.stages[1].seed = 7;
    pack.generator.version += 1;
  };
  assert.deepEqual(verdict(fromAnother), [3, 'generator-changed']);
  const mirror = (pack) => (pack.stages[1] = { board: pack.stages[0].board.map((row) => [...row].reverse().join('')) });
  assert.deepEqual(verdict(mirror, []), [0, 'duplicate']);
});

test('the rules that a stage assumes are ones that check-in-engine can probe', (t) => {
  const here = sandbox(t);
  here.write('stage.json', { rows: 4, rules: { bubblePopOnGrab: true }, board: ['rr*Rhho#1<', 'rr....o'], cols: 10 });
  const { assumes } = here.json('puzzle-solve', ['stage.json', '--metrics']).results[0].metrics;
  const probed = JSON.parse(fs.readFileSync(source('scripts/engine/probes.json'), 'utf8')).stages.map((probe) => probe.rule);
  assert.deepEqual([...assumes, 'rise-together'].sort(), [...new Set(probed)].sort());
});

test('a seed that meets --time-limit is listed, with status 3, and a log shows progress', (t) => {
  const here = sandbox(t);
  const slow = here.run('puzzlegen', ['--seeds', 0, '--par', 12, '--time-limit', 3, '-o', 'slow.json']);
  assert.equal(slow.status, 3);
  assert.match(slow.stderr, /^0 of 1 seed done after \d[^]*seed 0: the time limit of 3 s was reached/);

  const make = (...flags) => here.run('puzzlegen', ['--seeds', '0..3', '--par', 3, ...flags]);
  assert.equal(make('--time-limit', 600, '-o', '-').stdout, make('-o', '-').stdout);
  assert.equal(make('--time-limit', 0, '--shard', '1/2', '-o', '1.json').status, 3);
  assert.equal(make('--shard', '2/2', '-o', '2.json').status, 0);
  assert.equal(here.run('level-pack', ['merge', '1.json', '2.json', '-o', 'all.json']).status, 3);
  const { failed, stages } = here.readJson('all.json');
  assert.deepEqual(failed.map(({ seed, timedOut }) => [seed, timedOut]), [[0, true], [1, true]]);
  assert.deepEqual(stages, JSON.parse(make('-o', '-').stdout).stages.slice(2));
});

test('a range of pars is spread over the seeds', (t) => {
  const here = sandbox(t);
  here.ok('puzzlegen', ['--seeds', '0..7', '--par', '2..5', '-o', 'a.json']);
  assert.deepEqual(here.readJson('a.json').stages.map(({ par }) => par), [2, 3, 4, 5, 2, 3, 4, 5]);
  here.ok('level-verify', ['a.json', '--reproduce']);
  assert.equal(here.run('puzzlegen', ['--seeds', 0, '--par', '5..2']).status, 2);
});

test('few small stages repeat, and the summary counts those that do', (t) => {
  const here = sandbox(t);
  const repeats = (...flags) => {
    const { stderr } = here.ok('puzzlegen', [...flags, '-o', 'a.json']);
    const count = here.json('level-verify', ['a.json']).results.flatMap(codes).filter((code) => code === 'duplicate').length;
    assert.equal(here.readJson('a.json').summary.repeats ?? 0, count);
    if (count > 0) assert.match(stderr, new RegExp(`${count} .*repeat`));
    return count;
  };
  for (const par of [1, 2]) assert.ok(repeats('--seeds', '0..999', '--par', par) < 50);
  assert.ok(repeats('--seeds', '0..99', '--par', 1, '--pieces', 3) > 50);
});

test('every flag that the advice names does work', (t) => {
  const here = sandbox(t);
  const request = ['--seeds', '0..2', '--with', 'ice', '-o', '-'];
  const asked = { '--par': 4, '--pieces': 5 };
  const { status, stderr } = here.run('puzzlegen', [...request, ...Object.entries(asked).flat()]);
  assert.equal(status, 1);
  const advice = [...stderr.matchAll(/(--par|--pieces) (\d+)(?= or| would)/g)];
  assert.ok(advice.length > 0, stderr);
  for (const [, flag, value] of advice) here.ok('puzzlegen', [...request, ...Object.entries({ ...asked, [flag]: value }).flat()]);
});

test('a lesson is made again from its parameters, and refuses what it cannot be', (t) => {
  const here = sandbox(t);
  here.ok('puzzlegen', ['--seeds', '0..2', '--teach', 'flood', '-o', 'a.json']);
  here.ok('level-verify', ['a.json', '--reproduce']);
  for (const [flags, words] of [['--teach park --par 1', /needs par 2/], ['--teach ice --with bomb', /no kind but/], ['--teach juggling', /juggling/]]) {
    const { status, stderr } = here.run('puzzlegen', ['--seeds', 0, ...flags.split(' ')]);
    assert.deepEqual([status, words.test(stderr)], [2, true], stderr);
  }
});
