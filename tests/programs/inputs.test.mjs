// Files as users have them: every shape, any formatting, and folders.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { sandbox, source } from './harness.mjs';
import { reversed, secondStage, stage, stagePack, towerPack } from './samples.mjs';

const indented = (value) => JSON.stringify(value, null, 2);
const SAVINGS = {
  'indented, with a byte-order mark and CRLF': (value) => `\ufeff${indented(value).replaceAll('\n', '\r\n')}\r\n`,
  'with comments': (value) => `/* "[ */ ${indented(value).replaceAll(',\n', ', // "]}\n')} // end`,
  'with keys reversed': (value) => JSON.stringify(reversed(value)),
  'with 3.0 for 3': (value) => indented(value).replace(/( -?\d+)(,?)$/gm, '$1.0$2'),
};

const withoutPlace = (results) => results.map((result) => ({ ...result, file: '', line: 0, warnings: result.warnings?.map(({ code }) => code) }));

test('every shape passes, however it is saved', (t) => {
  const here = sandbox(t);
  const towers = towerPack(here);
  const stages = [stage(), secondStage({ music: 'theme.ogg' })];
  const dropConfig = JSON.parse(fs.readFileSync(source('tests/fuzz/inputs/levels/drop-config'), 'utf8'));
  const towerShapes = [towers, { levels: towers.levels }, towers.levels, towers.levels[0], towers.levels[0].config, [towers.levels[0].config]];
  const stageShapes = [stagePack(stages), { stages }, stages, stages[0], dropConfig];

  for (const [program, shapes] of [['level-verify', [...towerShapes, ...stageShapes]], ['puzzle-solve', stageShapes]]) {
    const check = (folder, save) => here.json(program, shapes.map((shape, i) => here.write(`${folder}/${i}.json`, save(shape))));
    const clean = check('clean', JSON.stringify);
    assert.equal(clean.status, 0, clean.stdout);
    assert.equal(clean.results.length, program === 'puzzle-solve' ? 8 : 20);
    for (const [folder, save] of Object.entries(SAVINGS)) {
      assert.deepEqual(withoutPlace(check(folder, save).results), withoutPlace(clean.results), folder);
    }
  }
});

test('boards may have short rows, spaces and empty rows below, and names and paths any script', (t) => {
  const here = sandbox(t);
  const file = here.write('уровни/[面,1].json', stage({ name: '最初 🎈', board: ['rr', ' r  ', '', '........'] }));
  const { status, results } = here.json('level-verify', [file]);
  assert.deepEqual([status, results[0].file, results[0].name], [0, file, '最初 🎈']);
  here.write('[a,b]/c.json', [stage(), secondStage({ name: '[wip]', par: 9 })]);
  here.ok('level-verify', ['[a,b]', '--skip', '[wip]']);
});

test('standard input and pipes are read, small or large', (t) => {
  const here = sandbox(t);
  assert.equal(here.json('level-verify', ['-'], { input: JSON.stringify(stage()) }).summary.pass, 1);
  assert.match(here.shell('towergen -q --seeds 0..99 -o - | level-verify -').stderr, /100 passed, 0 failed/);
  assert.match(here.shell('level-verify <(towergen -q --seeds 0..99 -o -)').stderr, /100 passed, 0 failed/);
});

test('a misspelt key is an error that names the file, the level and the path', (t) => {
  const here = sandbox(t);
  const { par, ...parless } = stage();
  const cases = [
    [stagePack([{ ...parless, Par: par }]), /a\.json:1: First: invalid\n.*stages\[0\]: the key "Par" must be written "par"/],
    [stagePack([{ ...parless, parr: par }]), /stages\[0\]: the key "parr" looks like a typo for "par"/],
    [stagePack([stage()], { rules: { handSize: 2 } }), /rules: the key "handSize" is unknown/],
    [stagePack([stage()], { version: 2 }), /a\.json.*\n.*drop-puzzles pack of version 2/],
  ];
  for (const [pack, message] of cases) {
    const { status, stderr } = here.run('level-verify', [here.write('a.json', pack)]);
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
});

test('a bad level or file does not hide the results of the others', (t) => {
  const here = sandbox(t);
  const levels = [stage(), stage({ board: ['.', 'r'] }), 7, secondStage({ par: 3 })].map((level) => JSON.stringify(level));
  here.write('a.json', `{"stages":[\n${levels.join(',\n')},\n{"board":[,]}\n]}`);
  const { status, results } = here.json('level-verify', ['absent.json', 'a.json']);
  assert.equal(status, 2);
  assert.deepEqual(results.map(({ index, line, status }) => [index, line, status]), [
    [null, 1, 'invalid'], [0, 2, 'pass'], [1, 3, 'invalid'], [2, 4, 'invalid'], [3, 5, 'fail'], [4, 6, 'invalid'],
  ]);
  assert.match(results[2].problems[0].message, /stages\[1\]\.board.*(row.*column|column.*row)/);
  assert.match(results[5].problems[0].message, /line 6, column 11/);
});

test('a folder is searched at any depth, and what is passed over is listed', (t) => {
  const here = sandbox(t);
  here.write('game/b/deep/TOWERS.JSON', towerPack(here, '5'));
  here.write('game/a.json', [stage({ par: undefined }), secondStage({ par: 9 })]);
  here.write('game/package.json', { name: 'game', version: '1.0.0' });
  for (const ignored of ['game/.git/a.json', 'game/node_modules/x/a.json', 'game/notes.txt']) here.write(ignored, '{');
  here.write('elsewhere/c.json', stage());
  fs.symlinkSync('../elsewhere', here.path('game/linked'));
  fs.symlinkSync('..', here.path('game/b/up'));

  const { status, results, summary, stderr } = here.json('level-verify', ['game', '--skip', 'Second', '--skip', '5', '--skip', 'Nobody']);
  assert.equal(status, 0);
  assert.deepEqual(results.map(({ file, status, ok }) => [file, status, ok]), [
    ['game/a.json', 'pass', true],
    ['game/a.json', 'skipped', false],
    ['game/b/deep/TOWERS.JSON', 'skipped', false],
    ['game/linked/c.json', 'pass', true],
  ]);
  assert.deepEqual(summary.passedOver, ['game/package.json']);
  assert.match(stderr, /game\/package\.json: passed over/);
  assert.match(stderr, /--skip "Nobody" matches no level/);
  assert.match(stderr, /2 passed, 0 failed, 2 skipped; 1 stage claimed no par/);

  for (const bad of ['{', '{"Stages":[]}', '{"stages":[]}', '{"par":3}']) {
    here.write('elsewhere/bad.json', bad);
    assert.equal(here.run('level-verify', ['elsewhere']).status, 2, bad);
  }
});

test('nothing to check is never a pass', (t) => {
  const here = sandbox(t);
  here.write('game/package.json', { name: 'game' });
  here.write('a.json', stage());
  for (const args of [['game'], ['game/package.json', 'a.json'], ['a.json', '--skip', 'First'], ['-'], [here.write('empty.json', [])]]) {
    assert.equal(here.run('level-verify', args).status, 2, args.join(' '));
  }
});

test('a pack that lists failed seeds, or is one shard, needs --partial', (t) => {
  const here = sandbox(t);
  here.write('failed-seeds', { ...towerPack(here), failed: [{ seed: 3, reason: 'no luck' }] });
  here.write('unmerged-shard', towerPack(here, '0..3', '--shard', '1/2'));
  for (const file of ['failed-seeds', 'unmerged-shard']) {
    const { status, results } = here.json('level-verify', [file]);
    assert.deepEqual([status, results[0].problems[0].code], [1, file]);
    here.ok('level-verify', [file, '--partial']);
  }
});
