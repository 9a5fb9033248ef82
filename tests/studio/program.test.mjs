// level-studio, the program.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { gunzipSync } from 'node:zlib';
import { sandbox } from '../programs/harness.mjs';

const stage = { board: ['rr.', '.r.'] };
const embeddedIn = (page) => JSON.parse(gunzipSync(Buffer.from(/id="embedded">([^<]*)/.exec(page)[1], 'base64')));

test('the page is under 4 MB with a thousand graded towers in it', (t) => {
  const here = sandbox(t);
  here.ok('towergen', ['--seeds', '0..999', '--preset', 'smash', '--grade', '-o', 'towers.json']);
  assert.match(here.ok('level-studio', ['towers.json', '-o', 'studio.html']).stderr, /^Wrote studio.html \(\d\.\d MB\)/);
  assert.ok(fs.statSync(here.path('studio.html')).size < 4e6);
  assert.equal(embeddedIn(here.read('studio.html')).text, here.read('towers.json'));
});

test('it takes no file, standard input, or a module', (t) => {
  const here = sandbox(t);
  const embedded = (args, options) => embeddedIn(here.ok('level-studio', [...args, '-o', '-'], options).stdout);
  assert.equal(embedded([]).text, undefined);
  assert.equal(embedded(['-'], { input: JSON.stringify(stage) }).name, 'levels.json');
  const { name, text } = embedded([`${here.write('src/stages.ts', `export const ALL: object[] = [${JSON.stringify(stage)}];`)}#ALL`]);
  assert.deepEqual([name, JSON.parse(text)], ['stages.json', [stage]]);
});

test('bad input is named, and nothing is written or replaced', (t) => {
  const here = sandbox(t);
  const refusal = (...args) => {
    const { status, stderr } = here.run('level-studio', args);
    assert.equal(status, 2);
    return stderr;
  };
  const files = {
    'cut.json': ['{"stages":[\n{"board":["r"]}', /cut.json: line \d, column/],
    'other.json': ['{"name":"a game"}', /other.json: this is no level/],
    'latin.json': [Buffer.from('{"stages":[\n{"board":["r"],"name":"caf\xe9"}]}', 'latin1'), /latin.json: line 2: this is not UTF-8/],
    'rule.json': ['{"rules":{"handLimit":-1},"stages":[{"board":["r"]}]}', /rule.json: rules.handLimit/],
  };
  for (const [name, [content, message]] of Object.entries(files)) assert.match(refusal(here.write(name, content), '-o', 'studio.html'), message);
  assert.match(refusal('missing.json', '-o', 'studio.html'), /missing.json/);
  assert.match(refusal('-o', 'rule.json'), /must end in .html/);
  assert.match(refusal(here.write('stage', stage), '-o', 'stage'), /would replace/);
  assert.deepEqual(here.list(), [...Object.keys(files), 'stage'].sort());
});
