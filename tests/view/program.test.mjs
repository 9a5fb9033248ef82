// level-view's inputs, outputs and exit statuses.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { sandbox, source } from '../programs/harness.mjs';
import { builtIn, chain, towerOf, towers } from './samples.mjs';

const dataOf = (page, id) => JSON.parse(new RegExp(`id="${id}">(.*)</script>`).exec(page)[1]);

test('every shape of input gives a page and a picture', (t) => {
  const here = sandbox(t);
  const [level] = towers(here, '--seeds', 0, '--solution', 'steps');
  const dropConfig = JSON.parse(fs.readFileSync(source('tests/fuzz/inputs/levels/drop-config'), 'utf8'));
  const shapes = [
    [chain, ['stage']],
    [{ stages: [chain, chain] }, ['stage', 'stage']],
    [dropConfig, dropConfig.stages.map(() => 'stage')],
    [{ ...dropConfig, objective: { kind: 'endless' }, stages: [] }, [undefined]],
    [level, ['tower']],
    [level.config, ['tower']],
    [{ levels: [level] }, ['tower']],
    [[level.config, chain], ['tower', 'stage']],
  ];
  for (const [content, games] of shapes) {
    const input = JSON.stringify(content);
    const page = here.ok('level-view', ['-', '-o', '-'], { input }).stdout;
    assert.deepEqual(games.map((_, row) => Object.keys(dataOf(page, `level-${row}`))[2]), games);
    assert.match(here.ok('level-view', ['-', '-o', '-', '--format', 'svg'], { input }).stdout, /^<svg[^]*<\/svg>\n$/);
  }
});

test('the bytes depend neither on --jobs nor on how the file was saved', (t) => {
  const here = sandbox(t);
  const levels = [...towers(here, '--seeds', '0..40'), chain];
  const saved = `\ufeff// Ours\r\n${JSON.stringify(levels, null, 2).replaceAll('\n', '\r\n')}`;
  for (const format of ['html', 'svg']) {
    const draw = (input, jobs) => here.ok('level-view', ['-', '-o', '-', '--format', format, '-j', jobs], { input }).stdout;
    assert.ok(draw(JSON.stringify(levels), 1) === draw(saved, 4));
  }
});

test('the exit status is the verdict, and problems are told even when quiet', (t) => {
  const here = sandbox(t);
  const view = (level, ...flags) => here.run('level-view', [here.write('a.json', level), '-q', '-o', 'a.SVG', ...flags]);
  assert.deepEqual([view(chain).status, view(chain).stderr, view(chain).stdout], [0, '', '']);
  assert.equal(view({ board: ['??'] }).status, 3);
  assert.equal(view([chain, { board: ['z'] }]).status, 2);
  assert.match(here.read('a.SVG'), />Chain</);

  const wrong = view({ ...chain, par: 3 });
  assert.equal(wrong.status, 1);
  assert.match(wrong.stderr, /^level-view: a.json: "Chain": fail: par is 2, not 3/);
  assert.equal(view({ ...chain, par: 3 }, '--no-check').status, 0);
  assert.match(here.read('a.SVG'), />not checked</);
});

test('flags set the size of stages, and --metrics measures them', (t) => {
  const here = sandbox(t);
  const page = here.ok('level-view', [here.write('a.json', chain), '-o', '-', '--cols', 6, '--metrics']).stdout;
  assert.equal(dataOf(page, 'level-0').stage.board.width, 6 * 40);
  assert.deepEqual(dataOf(page, 'pack').command, 'level-view a.json --cols=6 --metrics');
  assert.ok(dataOf(page, 'pack').facts.some(({ key }) => key === 'longestChain'));
});

test('bad input is status 2 with its cause, and the old output stays', (t) => {
  const here = sandbox(t);
  here.write('old.html', 'old');
  here.write('levels', towerOf('ggssssgg'));
  const cases = [
    [['absent.json', '-o', 'old.html'], /absent.json/],
    [[here.write('cut.json', '{"stages": ['), '-o', 'old.html'], /cut.json: line 1/],
    [[here.write('package.json', { name: 'game' }), '-o', 'old.html'], /package.json/],
    [[here.write('typo.json', { ...chain, parr: 2 }), '-o', 'old.html'], /typo.json.*parr[^]*nothing was written/],
    [[builtIn, '-o', 'old.html', '--level', 'Nobody'], /--level "Nobody" is not the name/],
    [[builtIn, '-o', 'old.html', '--cols', 7], /drop-puzzles.json.*cols/],
    [[builtIn, '-o', 'a.png'], /\.html or \.svg/],
    [[builtIn, '-o', 'absent/a.html'], /absent\/a.html/],
    [[builtIn, '-o', '/dev/full'], /No space/],
    [['levels', '-o', './levels'], /would replace the input levels/],
  ];
  const before = here.list();
  for (const [args, cause] of cases) {
    const { status, stderr } = here.run('level-view', args);
    assert.equal(status, 2, args.join(' '));
    assert.match(stderr, cause);
  }
  assert.deepEqual([here.read('old.html'), here.list()], ['old', before]);
});

test('a folder or several files give one page, with what level-verify finds there', (t) => {
  const here = sandbox(t);
  here.write('levels/a.json', chain);
  here.write('levels/more/b.json', towers(here, '--seeds', '0..1'));
  here.write('levels/package.json', { name: 'game' });
  assert.match(here.ok('level-view', ['levels', '-o', 'page.html']).stderr, /3 levels: 3 pass/);
  here.ok('level-view', ['levels/a.json', 'levels/more', '--level', '#3', '-o', 'one.svg']);
  assert.match(here.read('one.svg'), />seed 1</);

  here.write('levels/cut.json', '{"board":[');
  const { status, stderr } = here.run('level-view', ['levels', '-o', 'page.html']);
  assert.equal(status, 2);
  assert.match(stderr, /cut\.json[^]*4 levels: 3 pass, 1 invalid/);
  assert.match(here.run('level-view', ['levels', '--format', 'html', '-o', 'levels/a.json']).stderr, /input/);
});
