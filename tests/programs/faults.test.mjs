// A kill, Ctrl-C, a full disk or a closed pipe never leaves a partial pack or harms the old file.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { sandbox, until } from './harness.mjs';

const ENDLESS = ['--seeds', '0..4294967295'];
const FEW = ['--seeds', '0..2'];

const bytesWritten = (child) => Number(/wchar: (\d+)/.exec(fs.readFileSync(`/proc/${child.pid}/io`, 'utf8'))[1]);

for (const generator of ['towergen', 'puzzlegen']) {
  for (const signal of ['SIGKILL', 'SIGINT', 'SIGTERM']) {
    test(`${generator}: ${signal} part-way leaves the old file and nothing else`, async (t) => {
      const here = sandbox(t);
      here.write('pack.json', 'old');
      const child = here.start(generator, [...ENDLESS, '-o', 'pack.json']);
      await until(() => bytesWritten(child) > 1000);
      child.kill(signal);
      assert.equal((await child.exited).signal, signal);
      assert.equal(here.read('pack.json'), 'old');
      // Only on a file system without nameless files can SIGKILL leave a hidden one.
      assert.deepEqual(here.list().filter((name) => signal !== 'SIGKILL' || !name.startsWith('.')), ['pack.json']);
    });
  }
}

test('a disk that fills part-way is a failed write', (t) => {
  const here = sandbox(t);
  here.write('pack.json', 'old');
  const limited = here.shell('ulimit -f 100; towergen --seeds 0..999 -o pack.json');
  assert.equal(limited.status, 2);
  assert.match(limited.stderr, /pack\.json: cannot write/);
  assert.deepEqual([here.list(), here.read('pack.json')], [['pack.json'], 'old']);

  const full = here.run('towergen', [...FEW, '-o', '/dev/full']);
  assert.equal(full.status, 2);
  assert.match(full.stderr, /No space left on device/);
});

test('a report that cannot be written is no pass', (t) => {
  const here = sandbox(t);
  here.ok('towergen', [...FEW, '-o', 'pack.json']);
  assert.equal(here.shell('level-verify pack.json --json >/dev/full').status, 2);
  assert.equal(here.run('level-verify', ['pack.json', '--junit', '/dev/full']).status, 2);
});

test('--junit with its name forgotten does not replace a level', (t) => {
  const here = sandbox(t);
  here.write('a.json', 'old');
  assert.equal(here.run('level-verify', ['--junit', 'a.json', 'b.json']).status, 2);
  assert.equal(here.read('a.json'), 'old');
});

test('a closed pipe ends the run quietly', (t) => {
  const { stdout, stderr } = sandbox(t).shell(`towergen ${ENDLESS.join(' ')} -o - | head -c 9; echo " \${PIPESTATUS[0]}"`);
  assert.deepEqual([stdout, stderr], ['{"format" 141\n', '']);
});

test('an unwritable output fails before the work starts', (t) => {
  const here = sandbox(t);
  here.write('folder/file', '');
  fs.symlinkSync('loop', here.path('loop'));
  const outputs = ['missing/pack.json', 'folder', 'folder/file/pack.json', 'loop', '', 'x'.repeat(300)];
  if (process.getuid() !== 0) {
    fs.chmodSync(here.path(here.write('read-only.json', 'old')), 0o444);
    outputs.push('read-only.json');
  }
  for (const output of outputs) assert.equal(here.run('towergen', [...ENDLESS, '-o', output]).status, 2, output);

  const { status, stderr } = here.run('level-verify', ['absent.json', '--junit', 'missing/report.xml']);
  assert.equal(status, 2);
  assert.equal(stderr, 'level-verify: missing/report.xml: cannot write: No such file or directory\n');
});

test('-o writes through a link, a pipe or a device and does not replace it', (t) => {
  const here = sandbox(t);
  const expected = here.ok('towergen', [...FEW, '-o', '-']).stdout;
  here.write('real/old.json', 'old');
  for (const [link, target] of [['link', 'real/old.json'], ['dangling', 'real/new.json']]) {
    fs.symlinkSync(target, here.path(link));
    here.ok('towergen', [...FEW, '-o', link]);
    assert.ok(fs.lstatSync(here.path(link)).isSymbolicLink());
    assert.equal(here.read(target), expected);
  }
  assert.equal(here.shell('ulimit -f 100; towergen --seeds 0..999 -o link').status, 2);
  assert.equal(here.read('real/old.json'), expected);

  assert.equal(here.shell('mkfifo pipe; towergen --seeds 0..2 -o pipe & cat pipe; wait').stdout, expected);
  assert.ok(fs.statSync(here.path('pipe')).isFIFO());

  here.shell('echo before >log; towergen --seeds 0..2 -o /dev/stdout >>log');
  assert.equal(here.read('log'), `before\n${expected}`);
  here.ok('towergen', [...FEW, '-o', '/dev/null']);
  assert.ok(fs.statSync('/dev/null').isCharacterDevice());
});

test('the default name is told, and never replaces a different file', (t) => {
  const here = sandbox(t);
  const name = 'towers-helix-medium-0-2.json';
  assert.match(here.ok('towergen', FEW).stderr, new RegExp(`wrote 3 towers to ${name}`));
  const first = here.read(name);
  here.ok('towergen', FEW);

  const other = here.run('towergen', [...FEW, '--floors', 5]);
  assert.equal(other.status, 2);
  assert.match(other.stderr, /a different file has this name.*-o/);
  assert.deepEqual([here.list(), here.read(name)], [[name], first]);
});
