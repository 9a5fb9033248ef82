// What replacing a file does to the run's own inputs, and to the file's other users and names.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { bin, sandbox, sanitized } from './harness.mjs';
import { stage, towerPack } from './samples.mjs';

const [OWNER, MEMBER, TEAM] = [60001, 60002, 60100];
const asRoot = { skip: process.getuid() !== 0 && 'only root can act as other users' };

test('an output may not replace an input, under any name', (t) => {
  const here = sandbox(t);
  here.write('towers.json', towerPack(here, '0..3'));
  here.write('stage.json', stage());
  here.write('config.json', { cols: 8 });
  here.write('options.json', { floors: 4 });
  fs.symlinkSync('stage.json', here.path('link.xml'));
  const contents = () => here.list().map((name) => here.read(name));
  const before = contents();
  for (const command of [
    'level-pack select towers.json --count 3 -o ./towers.json',
    'level-pack select - --count 3 -o towers.json <towers.json',
    'level-pack select stage.json --count 1 --config config.json -o config.json',
    'level-pack merge towers.json -o towers.json',
    'towergen --parameters options.json -o options.json',
    'puzzlegen --seeds 0 --config config.json -o config.json',
    'level-view stage.json --format svg -o link.xml',
    'level-view stage.json --config config.json --format svg -o config.json',
    'level-verify . --junit link.xml',
  ]) {
    const { status, stderr } = here.shell(command);
    assert.equal(status, 2, command);
    assert.match(stderr, /the output would replace/, command);
  }
  assert.deepEqual(contents(), before);
});

test('a file is on the disk before it replaces another', { skip: sanitized }, (t) => {
  const here = sandbox(t);
  const calls = (...command) => {
    here.ok('strace', ['-f', '-o', 'trace', '-e', 'trace=/^(fsync|rename.*)$', ...command]);
    return here.read('trace').match(/fsync|rename/g).join();
  };
  assert.equal(calls('towergen', '--seeds', 0, '-o', 'new.json'), 'rename');
  assert.equal(calls('towergen', '--seeds', 0, '-o', 'new.json'), 'fsync,rename');
  assert.equal(calls('puzzle-solve', here.write('a.json', stage({ par: 3 })), '--write'), 'fsync,rename');
});

test('splitting a hard link is told first, once', (t) => {
  const here = sandbox(t);
  fs.linkSync(here.path(here.write('a.json', stage({ par: 3 }))), here.path('b.json'));
  assert.equal(here.ok('puzzle-solve', ['a.json', '--write', '-q']).stderr.match(/splits a hard link: 1 other name/g).length, 1);
  assert.deepEqual([here.readJson('a.json').par, here.readJson('b.json').par], [1, 3]);
});

/** Runs puzzle-solve --write as MEMBER, on a file of OWNER's. */
function writeAsMember(t, { folderMode, fileMode, groups }) {
  const here = sandbox(t);
  fs.copyFileSync(`${bin}/puzzle-solve`, here.path('solve'));
  fs.chownSync(here.path(here.write('a.json', stage({ par: 3 }))), OWNER, TEAM);
  fs.chmodSync(here.path('a.json'), fileMode);
  fs.chmodSync(here.dir, folderMode);
  const result = here.run('setpriv', ['--reuid', MEMBER, '--regid', MEMBER, '--groups', groups, './solve', 'a.json', '--write']);
  const { gid, mode } = fs.statSync(here.path('a.json'));
  return { ...result, file: [here.readJson('a.json').par, gid, mode & 0o777] };
}

test('another member of the group keeps the group', asRoot, (t) => {
  const { status, stderr, file } = writeAsMember(t, { folderMode: 0o777, fileMode: 0o660, groups: TEAM });
  assert.equal(status, 0, stderr);
  assert.deepEqual(file, [1, TEAM, 0o660]);
});

test('a file that cannot be replaced, or not with its group, fails before the work', asRoot, (t) => {
  for (const [setup, message] of [
    [{ folderMode: 0o1777, fileMode: 0o666, groups: TEAM }, /sticky folder/],
    [{ folderMode: 0o777, fileMode: 0o646, groups: MEMBER }, /not in its group/],
  ]) {
    const { status, stdout, stderr, file } = writeAsMember(t, setup);
    assert.deepEqual([status, stdout, file], [2, '', [3, TEAM, setup.fileMode]]);
    assert.match(stderr, message);
  }
});
