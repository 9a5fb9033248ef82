// The library under Node.js, against the programs.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { pathToFileURL } from 'node:url';

import { sandbox, source } from '../programs/harness.mjs';
import { secondStage, stage, stagePack, towerPack } from '../programs/samples.mjs';
import { libraryFile } from './package.mjs';

const address = pathToFileURL(libraryFile).href;
const { dropPuzzles, generateStage, generateTower, hint, solve, towerLevels, verify } = await import(address);
const readJson = (name) => JSON.parse(fs.readFileSync(source(name), 'utf8'));

test("a seed gives the programs' level", async (t) => {
  const here = sandbox(t);
  const readings = { angleSign: 1, blast: 'cross' };
  const given = ['--readings', here.write('readings.json', readings)];
  const [tower] = towerPack(here, '7', '--preset', 'smash', '--gravity', 18, '--grade', '--solution', 'steps', ...given).levels;
  assert.deepEqual(await generateTower({ seed: 7, preset: 'smash', physics: { gravity: 18 }, grade: true, readings, cols: 7 }), tower);
  assert.deepEqual(await generateTower(), await generateTower((await generateTower({ seed: 1 })).parameters));

  const flags = ['--par', 3, '--with', 'bomb', '--cols', 7, '--colours', 4, '--hand-limit', 4];
  const [level] = JSON.parse(here.ok('puzzlegen', ['--seeds', 7, ...flags, ...given, '-o', '-']).stdout).stages;
  assert.deepEqual(await generateStage({ seed: 7, par: 3, with: ['bomb'], cols: 7, colours: 4, rules: { handLimit: 4 }, readings }), level);
});

test("solve and verify give the programs' JSON", async (t) => {
  const here = sandbox(t);
  const wrong = secondStage({ par: 3 });
  const solved = here.json('puzzle-solve', [here.write('stage', wrong), '--hints', '--metrics', '--cols', 9]);
  assert.deepEqual(await solve(wrong, { hints: true, metrics: true, cols: 9 }), solved.results[0]);
  for (const levels of [towerPack(here), stagePack([stage(), wrong, { board: ['rz'] }]), { worlds: [[stage()]] }]) {
    const { stdout } = here.run('level-verify', [here.write('levels', levels), '--json', '--reproduce']);
    assert.deepEqual(await verify(levels, { reproduce: true }), JSON.parse(stdout));
  }
  assert.equal((await solve(readJson('tests/data/puzzles/deep-56.json').stages[0], { timeLimit: 0.01 })).status, 'undecided');
});

test('a pack in any solution form gives the levels of the API', (t) => {
  const here = sandbox(t);
  const [runs, steps, none] = ['runs', 'steps', 'none'].map((form) => towerPack(here, '0..2', '--solution', form));
  assert.deepEqual(towerLevels(runs), steps.levels);
  assert.deepEqual(towerLevels(steps), steps.levels);
  assert.deepEqual(towerLevels(none), steps.levels.map((level) => ({ ...level, solution: [] })));
  assert.deepEqual(dropPuzzles(stagePack([stage({ solution: [[[0], 1], [[2, 3], null]] })]))[0].solution, [[[0], 1], [[2, 3], 3]]);
});

test('hint answers from text', async () => {
  assert.deepEqual(await hint({ board: ['.r', '.r'], hand: 'r' }), { status: 'solved', throws: 1, move: [[], 1] });
  assert.equal((await hint({ board: ['rrr', '..r'] })).move[0].length, 1);
  assert.deepEqual(await hint({ board: [] }), { status: 'solved', throws: 0, move: null });
  assert.deepEqual(await hint({ board: ['r'], hand: 'r', rules: { matchLength: 2 } }), { status: 'solved', throws: 1, move: [[], 0] });
  assert.deepEqual(await hint({ board: ['o'] }, { rules: { bubblePopOnGrab: true } }), { status: 'solved', throws: 0, move: [[0], null] });
  assert.equal((await hint({ board: ['rb', 'rb'], hand: 'r' })).status, 'unsolvable');
  for (const { board, par } of readJson('corpora/drop-puzzles.json').stages.slice(0, 10)) assert.equal((await hint({ board })).throws, par);
});

test("hint takes a game's state as it is", async () => {
  const red = (more) => ({ id: 1, kind: 'normal', colour: 0, dir: null, count: 0, y: 0, ...more });
  const at = (col, row, more) => red({ col, row, phase: 'rest', clear: 0, chain: 0, ...more });
  const state = { status: 'playing', cols: 7, rows: 12, throwsLeft: 1, busy: false, hand: [red({ fromCol: 0 })], pieces: [at(6, 1), at(6, 0)] };
  const expected = { status: 'solved', throws: 1, move: [[], 6] };
  assert.deepEqual(await hint(state), expected);
  assert.deepEqual(await hint({ state, readings: { blast: 'cross' } }), expected);
  assert.deepEqual(await hint({ ...state, throwsLeft: 0 }), { ...expected, withinLimit: false });
  assert.equal((await hint(state, { rules: { matchLength: 4 } })).status, 'unsolvable');
  assert.equal((await hint({ ...state, status: 'lost' })).status, 'unsolvable');
  await assert.rejects(hint({ ...state, pieces: [at(0, 0, { phase: 'clearing' })] }), /still moving/);
  await assert.rejects(hint({ ...state, pieces: [at(0, 1)] }), /hangs from nothing/);
});

test('bad input is an Error with the cause, and the library goes on working', async () => {
  for (const [call, message] of [
    [() => generateTower({ floors: 51 }), /floors: must be a whole number from 3 to 50, not 51/],
    [() => generateTower({ seed: NaN }), /seed: must be .*NaN/],
    [() => generateTower({ hazards: 20 }), /hazards is 20.*sectors 24/],
    [() => generateTower({ flors: 5 }), /no option called "flors"; did you mean "floors"/],
    [() => generateTower({ physics: { weight: 5 } }), /weight/],
    [() => generateTower(7), /must be an object/],
    [() => generateStage({}), /a seed is required/],
    [() => generateStage({ seed: 1, par: 14, timeLimit: 0.01 }), /time limit/],
    [() => solve({ board: ['rz'] }), /board: row 0, column 1: 'z'/],
    [() => solve([stage(), stage()]), /one stage/],
    [() => solve({ ...stage(), cols: 8 }, { cols: 9 }), /cols is 8 in the stage, but 9 in the options/],
    [() => solve(stage(), { timeLimit: Infinity }), /timeLimit/],
    [() => solve(), /no level/],
    [() => verify([]), /no level/],
    [() => verify('{"board":'), /line 1|column|ends/],
    [() => verify(stage(), { skip: ['First'] }), /no level to check/],
    [() => hint({ board: ['r'], hand: 'rb' }), /do not go together/],
    [() => hint({ board: ['r'], hnad: 'r' }), /typo for "hand"/],
    [() => hint({ board: ['r'], readings: { blast: 'round' } }), /blast/],
    [() => hint(null), /must be an object/],
  ]) {
    await assert.rejects(call, (error) => error instanceof Error && !assert.match(error.message, message));
  }
  assert.equal((await solve(stage())).par, 1);
});

test('a signal stops its own call, running or waiting, and no other', async () => {
  await assert.rejects(hint({ board: [], signal: AbortSignal.abort() }), { name: 'AbortError' });
  const stopper = new AbortController();
  const long = () => generateStage({ seed: 1, par: 14, signal: stopper.signal }).catch(({ name }) => name);
  const first = long();
  assert.equal((await solve(stage())).par, 1);
  const more = Array.from({ length: 200 }, long);
  const waiting = solve(secondStage());
  stopper.abort();
  assert.deepEqual(new Set(await Promise.all([first, ...more])), new Set(['AbortError']));
  assert.equal((await waiting).par, 2);
});

test('memory does not grow over 100,000 calls, and the process then ends by itself', (t) => {
  const script = `
    import { hint } from '${address}';
    const signal = new AbortController().signal;
    const calls = async (count) => {
      for (let i = 0; i < count; i += 2) {
        await hint({ board: ['rrbb', '.r.b'], signal });
        await hint({ board: ['z'.repeat(500)] }).catch(() => {});
      }
      gc();
      return process.memoryUsage().rss / 2 ** 20;
    };
    const before = await calls(20_000);
    console.log((await calls(100_000)) - before);`;
  const { stdout } = sandbox(t).ok('node', ['--expose-gc', '--input-type=module', '-e', script]);
  assert.ok(Number.parseFloat(stdout) < 24, `it grew by ${stdout} MB`);
});
