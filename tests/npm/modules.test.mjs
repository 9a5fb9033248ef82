// A FILE that is a JavaScript or TypeScript module.
import assert from 'node:assert/strict';
import test from 'node:test';

import { sandbox } from '../programs/harness.mjs';
import { secondStage, stage } from '../programs/samples.mjs';
import './package.mjs';

const [FIRST, SECOND] = [stage(), secondStage()].map((level) => JSON.stringify(level));
const names = ({ results }) => results.map(({ name }) => name);

test('a module gives what its JSON would, however it is written', (t) => {
  const here = sandbox(t);
  here.write('tsconfig.json', { compilerOptions: { paths: { '@levels/*': ['./levels/*'] } } });
  here.write('levels/first.ts', `export enum Par { one = 1 }\nexport const first = { ...${FIRST}, par: Par.one };`);
  const modules = {
    'a.ts': `\ufeffimport type { DropPuzzle } from 'not-installed';\r\nimport { first } from './levels/first';\r\nexport const DROP_PUZZLES: DropPuzzle[] = [first, ${SECOND}];`,
    'b.mts': `import { first } from '@levels/first'; export default await Promise.resolve([first, ${SECOND}] as const);`,
    'c.mjs': `export const first = ${FIRST}; export const all = [first, ${SECOND}]; export default all; export function draw() {}`,
    'd.cjs': `module.exports = [${FIRST}, ${SECOND}];`,
    'e #1.js': `console.log('loading'); setInterval(() => {}, 1000); export const all = new Set([${FIRST}, ${SECOND}]);`,
  };
  const facts = (file) => here.json('puzzle-solve', [file]).results.map((result) => ({ ...result, file: '' }));
  const expected = facts(here.write('plain.json', [stage(), secondStage()]));
  for (const [file, text] of Object.entries(modules)) assert.deepEqual(facts(here.write(file, text)), expected, file);
  assert.deepEqual(facts('a.ts#DROP_PUZZLES'), expected);
});

test('every export is checked unless one is named, and a module may be the config', (t) => {
  const here = sandbox(t);
  here.write('all.ts', `export default [${FIRST}]; export const BONUS = [{ ...${SECOND}, par: 3 }]; export const SIZE = { cols: 9 };`);
  const whole = here.json('level-verify', ['all.ts']);
  assert.deepEqual([whole.status, names(whole).sort()], [1, ['First (default[0])', 'Second (BONUS[0])']]);
  const part = here.json('level-verify', ['all.ts#default', '--config', 'all.ts#SIZE']);
  assert.deepEqual([part.status, names(part), part.results[0].cols], [0, ['First'], 9]);
  assert.match(here.run('level-verify', ['all.ts#BONUS'], { env: { GITHUB_ACTIONS: 'true' } }).stdout, /^::error file=all\.ts,line=1,/m);
});

test('a module in a folder is never run', (t) => {
  const here = sandbox(t);
  here.write('levels/a.json', stage());
  here.write('levels/b.mjs', "import fs from 'node:fs'; fs.writeFileSync('ran', '');");
  assert.match(here.ok('level-verify', ['levels']).stderr, /1 file of other endings not read/);
  assert.deepEqual(here.list(), ['levels']);
});

test('a module that gives no levels is a clear error', (t) => {
  const here = sandbox(t);
  for (const [text, name, message] of [
    [`export const A = [${FIRST}];`, 'a.ts#B', /no export called B, only: A/],
    ['export const make = () => [];', 'a.ts#make', /make is a function/],
    ['export const A = [;', 'a.ts', /running it failed: .*a\.ts:1/],
    ["import 'not-installed';", 'a.ts', /running it failed: .*not-installed/],
    ['window.game = 1;', 'a.ts', /window is not defined/],
    ['process.exit(0);', 'a.ts', /ended with status 0 before/],
    [`export const A = { ...${FIRST}, par: NaN };`, 'a.ts', /par: must be a whole number.*NaN/],
    ['export const A = {}; A.self = [A];', 'a.ts#A', /circular/],
    ['', 'a.ts', /nothing in it is a stage/],
    ['', 'missing.ts#A', /missing\.ts.*No such file/],
  ]) {
    here.write('a.ts', text);
    const { status, stderr } = here.run('level-verify', [name]);
    assert.match(stderr, message);
    assert.equal(status, 2, text);
  }
});

test('a module is never overwritten', (t) => {
  const here = sandbox(t);
  const text = `export const A = [{ ...${FIRST}, par: 3 }];`;
  here.write('a.ts', text);
  assert.match(here.run('puzzle-solve', ['a.ts', '--write']).stderr, /--write changes JSON, and this is a script/);
  assert.match(here.run('level-pack', ['select', 'a.ts#A', '--count', 1, '-o', 'a.ts']).stderr, /the output would replace/);
  assert.equal(here.read('a.ts'), text);
});
