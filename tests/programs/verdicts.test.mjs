// Levels with known answers that are easy to get wrong, and packs from earlier releases.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { sandbox, source } from './harness.mjs';

const fault = (name) => source(`tests/data/faults/${name}.json`);
const codes = (list) => (list ?? []).map(({ code }) => code);

test('a hand that makes two lines gives par 1, in every program', (t) => {
  const here = sandbox(t);
  for (const name of ['two-lines-bomb', 'two-lines-ice', 'two-lines-bounds-cross']) {
    here.write('a.json', fs.readFileSync(fault(name)));
    assert.equal(here.json('puzzle-solve', ['a.json', '--metrics', '--write']).results[0].par, 1);
    assert.equal(here.readJson('a.json').par, 1);
    here.ok('level-view', ['a.json', '--metrics', '-o', 'a.html']);
    here.ok('level-pack', ['select', 'a.json', '--count', 1, '-o', 'b.json']);
  }
  here.ok('puzzlegen', '--seeds 264 --par 2 --with special,bomb --special-match separate --colours 1 --pieces 12 -j 1 -o c.json'.split(' '));
  here.ok('level-verify', ['c.json']);
});

test("all hints include the solver's own move, and each keeps par", (t) => {
  const here = sandbox(t);
  const [result] = here.json('puzzle-solve', [fault('hints-omit-own-move'), '--hints']).results;
  assert.ok(result.allHintsComplete);
  for (const move of [result.solution[0], ...result.hints]) assert.ok(result.allHints.map(JSON.stringify).includes(JSON.stringify(move)));
  assert.equal(result.hintBoards.length, result.hints.length);
  here.ok('puzzle-solve', [here.write('a.json', result.hintBoards.map((board) => ({ board, par: result.par - 1 })))]);
});

test('an unwinnable verdict is about a run without a retry, and a hairline win is a warning', (t) => {
  const here = sandbox(t);
  const retried = here.json('level-verify', [fault('tower-won-by-retry')]);
  assert.deepEqual([retried.status, retried.results[0].retryMayWin], [1, true]);
  assert.match(retried.results[0].problems[0].message, /unwinnable: .* in a run without a retry/);

  const hairline = here.json('level-verify', [fault('tower-hairline-gap')]);
  assert.deepEqual([hairline.status, codes(hairline.results[0].warnings)], [0, ['hint-loses', 'narrow-win']]);
  const roomy = { ...JSON.parse(fs.readFileSync(fault('tower-hairline-gap'))), ballRadius: 0.16 };
  assert.deepEqual(codes(here.json('level-verify', [here.write('a.json', roomy)]).results[0].warnings), []);
});

test('packs that release 0.1 wrote pass, and what is new to complain of is a warning', (t) => {
  const { status, results } = sandbox(t).json('level-verify', [source('tests/data/released-0.1')]);
  assert.equal(status, 0);
  assert.equal(results.length, 73);
  assert.deepEqual([...new Set(results.flatMap(({ warnings }) => codes(warnings)))].sort(), ['depends-on-timing', 'loses-at-60-hz', 'unsafe-start']);
});
