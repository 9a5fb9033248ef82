import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';

import { sandbox, source } from './harness.mjs';

const PAR_TWO = ['r.rr.b.b', 'b.......'];
/** Far too deep to prove in no time. */
const FULL = Array.from({ length: 7 }, (_, row) => 'rbygprygbpgrpbyrgpyb'.repeat(2).slice(row * 3, row * 3 + 8));

test('shows the par, the moves and the boards, in colour only on a terminal', (t) => {
  const here = sandbox(t);
  const file = source('corpora/examples/stage.json');
  const { stdout } = here.ok('puzzle-solve', [file]);
  assert.match(stdout, /solved: par \d.* \(8 x 10, 5 colours, default rules\)/);
  assert.match(stdout, /1\. grab \d.*throw \d[^]*start +after 1/);
  const painted = (output) => output.includes('\x1b[38;5;16;48;5;');
  assert.ok(!painted(stdout));
  assert.ok(painted(here.terminal(`puzzle-solve '${file}'`).stdout));
  assert.ok(!painted(here.terminal(`NO_COLOR=1 puzzle-solve '${file}'`).stdout));
});

test('gives each stage its own result, in input order, and the worst exit status', (t) => {
  const here = sandbox(t);
  const stages = [{ board: PAR_TWO, par: 2 }, { board: ['r?r'] }, { board: ['rr'] }, { board: ['!'] }];
  for (const [count, expected] of [[1, 0], [2, 3], [3, 1], [4, 2]]) {
    const { status, results } = here.json('puzzle-solve', ['-'], { input: JSON.stringify(stages.slice(0, count)) });
    assert.equal(status, expected);
    assert.deepEqual(results.map((r) => r.status), ['solved', 'undecided', 'unsolvable', 'invalid'].slice(0, count));
    assert.deepEqual(results.map((r) => r.ok), [true, false, false, false].slice(0, count));
    const { par, claimedPar, cols, rows, rules } = results[0];
    assert.deepEqual([par, claimedPar, cols, rows, rules.matchLength], [2, 2, 8, 10, 3]);
  }
});

test('at its time limit a stage is undecided, with bounds and no par', (t) => {
  const here = sandbox(t);
  here.write('deep.json', [{ board: FULL }, { board: FULL, par: 1 }]);
  const { status, results } = here.json('puzzle-solve', ['deep.json', '--time-limit', 0.05]);
  assert.equal(status, 1);
  assert.deepEqual(results.map((r) => [r.status, r.ok, r.par]), Array(2).fill(['undecided', false, undefined]));
  assert.ok(results[0].lowerBound > 1);
  assert.match(results[1].problems[0].message, /par is at least \d+, not 1/);
});

test('the results do not depend on the number of threads', (t) => {
  const here = sandbox(t);
  const { stages } = JSON.parse(fs.readFileSync(source('corpora/drop-puzzles.json'), 'utf8'));
  here.write('boards.json', stages.map(({ board }) => ({ board })));
  const [one, two] = [1, 2].map((jobs) => here.json('puzzle-solve', ['boards.json', '-j', jobs]).results);
  assert.deepEqual(one.map((r) => r.par), stages.map((stage) => stage.par));
  assert.deepEqual(one, two);
});

test('flags and --config give the size and rules, and may not contradict the file', (t) => {
  const here = sandbox(t);
  here.write('stage.json', { board: ['rrr'] });
  here.write('limit.json', { rules: { handLimit: 1 } });
  assert.equal(here.json('puzzle-solve', ['stage.json']).results[0].par, 1);
  assert.equal(here.json('puzzle-solve', ['stage.json', '--config', 'limit.json']).results[0].par, 2);
  assert.equal(here.json('puzzle-solve', ['stage.json', '--rows', 2]).results[0].status, 'unsolvable');

  here.write('pack.json', { rules: { handLimit: 0 }, cols: 8, stages: [{ board: ['rrr'] }] });
  here.write('empty.json', { size: 3 });
  for (const [flags, message] of [
    [['--cols', 7], /cols is 8 in the pack, but 7 in --cols/],
    [['--config', 'limit.json'], /rules.handLimit is 0 in the pack, but 1 in --config/],
    [['--config', 'empty.json'], /empty.json: it sets nothing/],
    [['--config', 'missing.json'], /missing.json/],
  ]) {
    const { status, stdout, stderr } = here.run('puzzle-solve', ['pack.json', ...flags]);
    assert.equal(status, 2);
    assert.match(stdout + stderr, message);
  }
});

test('--write mends solved stages, and leaves everything else as it is', (t) => {
  const here = sandbox(t);
  const text = (par) => `// Mine
{"stages": [
  {"par": ${par}, "id": 1.50, "board": ${JSON.stringify(PAR_TWO)}, "solution": [ [[0, 5], 7], [[0, 3], 2] ]},
  {"board": ["r?r"], "par": 9}
]}\n`;
  here.write('pack.json', text(4));
  fs.chmodSync(here.path('pack.json'), 0o640);
  const { status, stdout, stderr } = here.run('puzzle-solve', ['pack.json', '--write']);
  assert.equal(status, 3);
  assert.match(stdout, /par is 2, not 4/);
  assert.match(stderr, /pack.json: updated 1 stage/);
  assert.equal(here.read('pack.json'), text(2));
  assert.equal(fs.statSync(here.path('pack.json')).mode & 0o777, 0o640);
  assert.match(here.run('puzzle-solve', ['pack.json', '--write']).stderr, /nothing to write/);
  assert.deepEqual(here.list(), ['pack.json']);
});

test('what --write adds passes a later check, but it does not excuse a throw limit', (t) => {
  const here = sandbox(t);
  here.write('stage.json', { board: PAR_TWO, solution: [[[7], 7]] });
  here.ok('puzzle-solve', ['stage.json', '--write']);
  assert.deepEqual(Object.keys(here.readJson('stage.json')), ['board', 'solution', 'par']);
  here.ok('puzzle-solve', ['stage.json']);
  here.write('tight.json', { board: PAR_TWO, throws: 1 });
  assert.equal(here.run('puzzle-solve', ['tight.json', '--write']).status, 1);
});

test('--write refuses where something would be lost, or there is no file', (t) => {
  const here = sandbox(t);
  const text = `{"board": ${JSON.stringify(PAR_TWO)}, "solution": [/* to do */]}`;
  here.write('stage.json', text);
  const { status, results } = here.json('puzzle-solve', ['stage.json', '--write']);
  assert.equal(status, 2);
  assert.match(results.at(-1).problems[0].message, /comment/);
  assert.equal(here.read('stage.json'), text);
  assert.equal(here.run('puzzle-solve', ['-', '--write'], { input: text }).status, 2);
});

test('--hints lists first moves after which the stage still clears in par', (t) => {
  const here = sandbox(t);
  here.write('stage.json', { cols: 2, board: ['rr', '.r'] });
  const [{ hints, hintsComplete }] = here.json('puzzle-solve', ['stage.json', '--hints']).results;
  assert.ok(hintsComplete && hints.length > 0);
  here.write('hinted.json', hints.map((move) => ({ cols: 2, board: ['rr', '.r'], par: 1, solution: [move] })));
  here.ok('puzzle-solve', ['hinted.json']);
  assert.match(here.ok('puzzle-solve', ['stage.json', '--hints']).stdout, /6 first moves to keep par:\n +grab \d/);
});

test('stale metrics fail both programs, and --write refreshes them', (t) => {
  const here = sandbox(t);
  here.write('stage.json', { board: PAR_TWO });
  here.ok('puzzle-solve', ['stage.json', '--write']);
  assert.equal(here.readJson('stage.json').metrics, undefined);
  const [{ metrics }] = here.json('puzzle-solve', ['stage.json', '--metrics', '--write']).results;
  assert.equal(metrics.pieces, 6);
  assert.deepEqual(here.readJson('stage.json').metrics, metrics);

  here.write('stage.json', { ...here.readJson('stage.json'), metrics: { mine: 1, ...metrics, longestChain: 9 } });
  for (const program of ['puzzle-solve', 'level-verify']) {
    const { status, results } = here.json(program, ['stage.json']);
    assert.equal(status, 1);
    assert.deepEqual(results[0].problems.map((problem) => problem.code), ['wrong-metric']);
  }
  here.ok('puzzle-solve', ['stage.json', '--write']);
  assert.deepEqual(here.readJson('stage.json').metrics, { mine: 1, ...metrics });
  here.ok('level-verify', ['stage.json']);
});

test('an unsolvable stage shows the closest play, and what that leaves', (t) => {
  const here = sandbox(t);
  const file = source('tests/data/faults/unsolvable-no-lead.json');
  assert.match(here.run('puzzle-solve', [file]).stdout, /the closest play found leaves \d blue ice[^]*The closest play found:\n {2}1\. grab/);
  const [{ closestPlay, piecesLeft }] = here.json('puzzle-solve', [file]).results;
  here.write('tried.json', { ...here.readJson(file), solution: closestPlay });
  assert.match(here.run('level-verify', ['tried.json']).stdout, new RegExp(`the solution leaves ${piecesLeft} pieces`));
});
