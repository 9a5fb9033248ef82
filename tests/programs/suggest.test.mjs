// puzzle-solve --suggest.
import assert from 'node:assert/strict';
import test from 'node:test';
import { sandbox } from './harness.mjs';
import { secondStage, stage } from './samples.mjs';

const suggested = (here, level, goal, ...flags) => here.json('puzzle-solve', [here.write('a.json', level), '--suggest', goal, ...flags]).results[0];

/** Makes each suggestion's edits by hand, and gives what a fresh solve says of that board. */
function solvedAnew(here, { board, ...rest }, { suggestions }) {
  assert.ok(suggestions.length > 0);
  return suggestions.map(({ edits, par, solution, board: theirs }) => {
    assert.ok(edits.length === 1 || edits.length === 2);
    const cells = Array.from({ length: 10 }, (_, row) => [...(board[row] ?? '').padEnd(8, '.')]);
    for (const { row, col, from, to } of edits) {
      assert.equal(cells[row][col], from ?? '.');
      cells[row][col] = to ?? '.';
    }
    const rows = cells.map((row) => row.join('')).filter((row) => /[^.]/.test(row));
    assert.deepEqual(rows, theirs);
    const [result] = here.json('puzzle-solve', [here.write('b.json', { ...rest, board: rows, par, solution }), '--metrics']).results;
    assert.deepEqual(result.problems, []);
    return result;
  });
}

test('edits make a stage solvable, and keep to its throw limit', (t) => {
  const here = sandbox(t);
  for (const level of [{ board: ['rrbb....', '.r......'] }, { board: ['rgr.....'] }, { board: secondStage().board, throws: 1 }]) {
    const result = suggested(here, level, 'solvable');
    assert.equal(result.ok, false);
    solvedAnew(here, level, result);
  }
});

test('edits raise par, or leave one solution, the same on any threads', (t) => {
  const here = sandbox(t);
  const level = { board: ['rrbbgg..', '.r.b.g..'] };
  const harder = suggested(here, level, 'harder', '-j', 1);
  assert.deepEqual(suggested(here, level, 'harder', '-j', 3), harder);
  for (const { par } of solvedAnew(here, level, harder)) assert.ok(par > harder.par);
  const loose = { board: ['rbgrbg..', 'bgrbgr..'] };
  const unique = suggested(here, loose, 'unique');
  for (const { par, metrics } of solvedAnew(here, loose, unique)) assert.ok(par >= unique.par && metrics.optimalSolutions === 1);
});

test('where there are no edits it says why, and a limit is not taken for a full search', (t) => {
  const here = sandbox(t);
  assert.match(suggested(here, stage(), 'solvable').noSuggestions, /solvable as it is/);
  const hopeless = { board: ['rgbyp...'] };
  assert.match(suggested(here, hopeless, 'harder').noSuggestions, /no proved par/);
  assert.deepEqual([suggested(here, hopeless, 'solvable').suggestionsComplete, suggested(here, hopeless, 'solvable').suggestions], [true, []]);
  assert.equal(suggested(here, hopeless, 'solvable', '--time-limit', 0.000001).suggestionsComplete, false);
  assert.match(here.run('puzzle-solve', [here.write('a.json', { board: ['rr'] }), '--suggest', 'solvable']).stdout, /par 1: add "r" at row \d, column \d/);
});
