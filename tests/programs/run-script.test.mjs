// scripts/run, in a copy of the checkout's outline where CMake, apt and sudo are stand-ins that log their calls.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { sandbox, source } from './harness.mjs';

const REAL_COMMANDS = ['bash', 'sh', 'cat', 'chmod', 'dirname', 'find', 'flock', 'mkdir', 'mv', 'nproc', 'rm', 'touch'];

const CMAKE = `[ -f "$HOME/installed" ] || exit 1
echo "cmake's own output"
if [ "$1" = --build ]; then
  cat >/dev/null
  mkdir -p "$2/bin"
  echo '#!/bin/sh
echo "$PWD $* $(cat)"; exit 3' >"$2/bin/level-verify"
  chmod +x "$2/bin/level-verify"
fi`;

function machine(t, standIns) {
  const here = sandbox(t);
  fs.cpSync(source('scripts'), here.path('my checkout/scripts'), { recursive: true });
  for (const file of ['CMakeLists.txt', 'apps/level_verify.cpp', 'libgen/a.cpp', 'corpora/drop-puzzles.json']) here.write(`my checkout/${file}`, '');
  for (const [name, body] of Object.entries({ cmake: CMAKE, id: 'echo 1000', 'dpkg-query': 'exit 1', ...standIns })) {
    fs.chmodSync(here.path(here.write(`bin/${name}`, `#!/bin/sh\necho "${name} $1" >>"$HOME/calls"\n${body}\n`)), 0o755);
  }
  here.shell(`ln -s $(type -P ${REAL_COMMANDS.join(' ')}) bin`);
  const run = (...args) => {
    here.write('calls', '');
    const result = here.run(here.path('my checkout/scripts/run'), args, { input: 'input', env: { PATH: here.path('bin'), HOME: here.dir } });
    return { ...result, calls: here.read('calls') };
  };
  return { here, run };
}

test('it installs and builds once, and leaves the folder, streams and status to the tool', (t) => {
  const { here, run } = machine(t, { sudo: 'shift; exec "$@"', 'apt-get': 'echo noise; touch "$HOME/installed"' });
  const first = run('level-verify', 'a  b');
  assert.deepEqual([first.status, first.stdout], [3, `${here.dir} a  b input\n`]);
  assert.match(first.calls, /sudo -n\n[^]*cmake --build/);

  assert.deepEqual([run('level-verify').calls, run('level-verify').stderr], ['', '']);

  const later = new Date(Date.now() + 10_000);
  fs.utimesSync(here.path('my checkout/libgen/a.cpp'), later, later);
  assert.equal(run('level-verify').calls, 'cmake -S\ncmake --build\n');
});

test('where it cannot install, it names the packages', (t) => {
  for (const standIns of [{}, { sudo: 'exit 1', 'apt-get': '' }]) {
    const { status, stdout, stderr } = machine(t, standIns).run('level-verify');
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, /install.*libcli11-dev.*libtbb-dev/);
  }
});

test('an unknown tool gets the list of tools', (t) => {
  const { status, stderr } = machine(t, {}).run('level');
  assert.equal(status, 2);
  assert.match(stderr, /one of: level-verify/);
});
