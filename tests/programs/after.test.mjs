// puzzle-solve --after, its drawing of a wrong solution, and the flags for rules.
import assert from 'node:assert/strict';
import test from 'node:test';
import { sandbox } from './harness.mjs';
import { secondStage, stage } from './samples.mjs';

function after(here, level, moves, ...flags) {
  const { status, results } = here.json('puzzle-solve', [here.write('a.json', level), '--after', JSON.stringify(moves), ...flags]);
  return { exit: status, ...results[0] };
}

test('every position along a best solution has the throws that are left, and a move that goes on to win', (t) => {
  const here = sandbox(t);
  const [level] = JSON.parse(here.ok('puzzlegen', ['--seeds', 3, '--par', 4, '--with', 'ice', '-o', '-']).stdout).stages;
  for (const [made, [grabs]] of level.solution.entries()) {
    for (const held of [[], grabs.slice(0, 1)]) {
      const before = level.solution.slice(0, made);
      const answer = after(here, level, held.length ? [...before, [held, null]] : before, '--hints');
      assert.deepEqual([answer.exit, answer.throws, answer.throwsMade, answer.hand !== ''], [0, 4 - made, made, held.length > 0]);
      assert.ok(answer.allHints.some((move) => `${move}` === `${answer.move}`));
      assert.ok(answer.allHints.some((move) => `${move}` === `${[grabs.slice(held.length), level.solution[made][1]]}`));
      const [[more, throwAt], ...rest] = answer.solution;
      here.ok('level-verify', [here.write('b.json', { ...level, solution: [...before, [[...held, ...more], throwAt], ...rest] })]);
    }
  }
  assert.deepEqual(['throws', 'move', 'board'].map((key) => after(here, level, level.solution)[key]), [0, null, []]);
});

test('a stage can be lost, and a move can be illegal', (t) => {
  const here = sandbox(t);
  const lost = after(here, { board: ['rr.b.r', '.r.b..', '...b..'] }, [[[0], 1]]);
  assert.deepEqual([lost.exit, lost.status], [1, 'unsolvable']);
  const late = after(here, stage({ throws: 1 }), [[[0], 5]]);
  assert.deepEqual([late.exit, late.throws, late.problems[0].code], [1, 1, 'throw-limit']);
  assert.match(after(here, stage(), [[[0], 1], [[0], 1]]).problems[0].message, /--after: move 2 is illegal: column 0 has nothing/);
  for (const args of [['[[0,1]]'], ['[['], ['[]', '--write']]) assert.equal(here.run('puzzle-solve', ['a.json', '--after', ...args]).status, 2);
  const { stdout } = here.ok('puzzle-solve', ['a.json', '--after', '[[[0],null]]']);
  assert.match(stdout, /after 0 throws, 1 throw to go.*\n {2}In hand: r\n {2}1\. throw 1: clears 3\n/);
});

test('a wrong solution is drawn up to the move that fails, before ours', (t) => {
  const here = sandbox(t);
  const { stdout } = here.run('puzzle-solve', [here.write('a.json', secondStage({ solution: [[[0], 1], [[0], 3]] }))]);
  assert.match(stdout, /which fails:\n {2}1\. grab 0; throw 1: clears 3\n {2}2\. grab 0; throw 3: illegal: column 0 has nothing to grab\n[^]*after 1\n[^]*One that works:\n[^]*after 2/);
});

test('--rules names a series, and every program that takes rules has the same flags', (t) => {
  const here = sandbox(t);
  here.write('a.json', { board: ['rr', '.r'] });
  const setting = (...flags) => {
    const [{ cols, rows, rules }] = here.json('puzzle-solve', ['a.json', ...flags]).results;
    return [cols, rows, rules.specialMatch, rules.specialGrab, rules.thawKeepsKind, rules.handLimit];
  };
  assert.deepEqual(setting('--rules', 'md1'), [7, 14, 'separate', 'separate', false, 0]);
  assert.deepEqual(setting('--rules', 'md2', '--hand-limit', 3), [7, 12, 'with-normals', 'separate', false, 3]);
  assert.deepEqual(setting('--rules', 'md3', '--cols', 6, '--thaw-keeps-kind', false), [6, 12, 'with-normals', 'with-normals', false, 0]);

  here.ok('puzzlegen', ['--seeds', '0..2', '--rules', 'md1', '--with', 'special', '-o', 'md1.json']);
  here.ok('level-verify', ['md1.json', '--rules', 'md1', '--reproduce']);
  assert.match(here.run('level-verify', ['md1.json', '--rules', 'md3']).stderr, /rows is 14 in the pack, but 12 in --rules/);

  const ruleFlags = (...command) => /^Size and rules[^]*?\n\n/m.exec(here.shell(`${command.join(' ')} --help`).stdout)[0].match(/--[a-z-]+/g);
  assert.ok(['--rules', '--hand-limit', '--config'].every((flag) => ruleFlags('puzzlegen').includes(flag)));
  for (const command of ['puzzle-solve', 'level-verify', 'level-view', 'level-pack select', 'level-pack join', 'level-pack mend']) {
    assert.deepEqual(ruleFlags(command), ruleFlags('puzzlegen'), command);
  }
});
