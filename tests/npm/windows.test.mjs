// Windows paths, on Node.js for Windows under Wine if $DROPFORGE_WINDOWS_NODE names it, and else in a simulation.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import test from 'node:test';

import { sandbox, source } from '../programs/harness.mjs';
import { secondStage, stage } from '../programs/samples.mjs';
import { command } from './package.mjs';

const windowsNode = process.env.DROPFORGE_WINDOWS_NODE;
const inWine = (file) => `Z:${file.replaceAll('/', '\\')}`;

/** A sandbox, its absolute path as the program sees it, and a way to run the program there. */
function onWindows(t) {
  const here = sandbox(t);
  const start = windowsNode ? ['wine', windowsNode, inWine(command)] : ['node', '--require', source('tests/npm/as-windows.cjs'), command];
  function run(args, env) {
    // Wine cannot give Node.js a pipe of the host's.
    const { status } = here.run('sh', ['-c', '"$@" >.out 2>.err </dev/null', 'sh', ...start, ...args], { env });
    const [stdout, stderr] = ['.out', '.err'].map((name) => [here.read(name), fs.rmSync(here.path(name))][0]);
    return { status, stdout, stderr };
  }
  return { here, run, top: windowsNode ? inWine(here.dir) : 'C:\\game' };
}

test('an output goes to a path with a drive, backslashes and any script, and is replaced in one step', (t) => {
  const { here, run, top } = onWindows(t);
  fs.mkdirSync(here.path('my levels.v2/面'), { recursive: true });
  for (const output of [`${top}\\my levels.v2\\面\\a.json`, '.\\my levels.v2/面\\a.json']) {
    const { status, stderr } = run(['towergen', '--seeds', '0..999', '-o', output]);
    assert.equal(status, 0, stderr);
    assert.ok(stderr.includes(output));
    assert.deepEqual(here.list('my levels.v2/面'), ['a.json']);
  }
  const hash = (text) => createHash('sha256').update(text).digest('hex');
  assert.equal(hash(here.read('my levels.v2/面/a.json')), hash(here.ok('towergen', ['--seeds', '0..999', '-o', '-']).stdout));
  assert.equal(run(['level-view', 'my levels.v2\\面\\a.json', '--count', 1, '-o', 'my levels.v2\\page']).status, 0);
  assert.match(here.read('my levels.v2/page'), /<title>a\.json/);
  assert.match(run(['towergen', '--seeds', 0, '-o', 'Q:\\a.json']).stderr, /Q:\\a\.json: cannot write: No such file/);
  assert.equal(run(['towergen', '--seeds', 0, '-o', 'NUL']).status, 0);
  assert.deepEqual(here.list(), ['my levels.v2']);
});

test('folders, wildcards and names are read as Windows writes them', (t) => {
  const { here, run, top } = onWindows(t);
  here.write('levels (old)/world 1/boss.json', stage({ name: undefined }));
  here.write('levels (old)/b.json', secondStage());
  const found = (...paths) => JSON.parse(run(['level-verify', ...paths, '--json']).stdout).results.map(({ file, name }) => `${file}: ${name}`);
  const both = ['levels (old)\\b.json: Second', 'levels (old)\\world 1\\boss.json: boss'];
  assert.deepEqual(found('levels (old)\\'), both);
  assert.deepEqual(found('levels (old)', '.\\levels (old)/b.json'), both);
  assert.deepEqual(found('levels (old)\\*.JSON', 'levels (old)\\w*\\b?ss.json'), both);
  assert.deepEqual(found(`${top}\\levels (old)\\*.json`), [`${top}\\${both[0]}`]);
});

test('a file is written back, guarded under any spelling, and annotated with forward slashes', (t) => {
  const { here, run, top } = onWindows(t);
  here.write('levels/a.json', { ...stage({ par: 2 }), padding: ' '.repeat(200_000) });
  const { stdout } = run(['level-verify', `${top}\\levels`], { GITHUB_ACTIONS: 'true', GITHUB_WORKSPACE: top });
  assert.match(stdout, /^::error file=levels\/a\.json,line=1,/m);
  assert.match(run(['level-pack', 'select', 'levels\\a.json', '--count', 1, '-o', `${top}/levels/a.json`]).stderr, /the output would replace/);
  assert.equal(run(['puzzle-solve', 'levels\\a.json', '--write']).status, 0);
  assert.deepEqual([here.readJson('levels/a.json').par, here.list('levels')], [1, ['a.json']]);
});

test('a network share is a folder like any other', { skip: windowsNode && 'Wine has no share' }, (t) => {
  const { here, run } = onWindows(t);
  fs.mkdirSync(here.path('shared'));
  assert.equal(run(['towergen', '--seeds', 0, '-o', '\\\\server\\levels\\a.json']).status, 0);
  assert.equal(JSON.parse(run(['level-verify', '\\\\server\\levels', '--json']).stdout).results[0].file, '\\\\server\\levels\\a.json');
});

test('a module is run', { skip: !windowsNode && 'the simulation does not reach its process' }, (t) => {
  const { here, run, top } = onWindows(t);
  here.write('src/stages.ts', `export const STAGES: object[] = [${JSON.stringify(stage())}];`);
  assert.match(run(['level-verify', `${top}\\src\\stages.ts#STAGES`]).stderr, /1 passed/);
});
