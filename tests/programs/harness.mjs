// Runs the built programs as a user would. CTest runs each tests/**/*.test.mjs; by hand: node FILE.
//
//   test('says what is wrong', (t) => {
//     const here = sandbox(t);
//     here.write('stage.json', { board: ['rr.', '.r.'], par: 2 });
//     const { status, stdout } = here.run('level-verify', ['stage.json']);
//   });
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

export const root = path.resolve(import.meta.dirname, '../..');
export const bin = process.env.DROPFORGE_BIN ?? path.join(root, 'build/bin');
/** Sanitizers multiply memory use, so tests of memory are skipped under them. */
export const sanitized = Boolean(process.env.DROPFORGE_SANITIZED);

/** The game folder in which the npm package is installed, if the programs under test are the package's. */
export const game = process.env.DROPFORGE_GAME;

/** What Node.js and its threads hold, before a program of the package does anything. */
const RUNTIME_MEGABYTES = game ? 110 : 0;

/** A path in the checkout. */
export const source = (name) => path.join(root, name);

function environment(extra) {
  const env = { ...process.env, PATH: `${bin}:${process.env.PATH}`, TERM: 'xterm' };
  delete env.GITHUB_ACTIONS;
  delete env.NO_COLOR;
  return { ...env, ...extra };
}

/** An empty folder that goes when the test ends, and ways to run programs in it. */
export function sandbox(t) {
  const dir = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'dropforge-test-')));
  t.after(() => fs.rmSync(dir, { recursive: true, force: true }));

  const here = {
    dir,
    path: (name) => path.resolve(dir, name),
    read: (name) => fs.readFileSync(here.path(name), 'utf8'),
    readJson: (name) => JSON.parse(here.read(name)),
    /** All names in a folder, hidden ones too. */
    list: (name = '.') => fs.readdirSync(here.path(name)).sort(),

    /** Writes a string or Buffer as it is, and anything else as JSON. Gives `name`. */
    write(name, content) {
      fs.mkdirSync(path.dirname(here.path(name)), { recursive: true });
      const raw = typeof content === 'string' || Buffer.isBuffer(content);
      fs.writeFileSync(here.path(name), raw ? content : JSON.stringify(content));
      return name;
    },

    /** Gives { status, signal, stdout, stderr }. The built programs come first on the PATH. */
    run(program, args = [], { input = '', env } = {}) {
      const options = { cwd: dir, input, env: environment(env), encoding: 'utf8', maxBuffer: 1 << 29, timeout: 600_000 };
      const result = spawnSync(program, args.map(String), options);
      if (result.error && result.error.code !== 'EPIPE') throw result.error;
      assert.doesNotMatch(result.stderr, /Sanitizer|runtime error:/);
      return result;
    },

    /** run(), which must exit with 0. */
    ok(program, args, options) {
      const result = here.run(program, args, options);
      assert.equal(result.status, 0, `${program} ${args.join(' ')}\n${result.stdout.slice(0, 2000)}${result.stderr}`);
      return result;
    },

    /** run() with --json: adds the parsed `results` and `summary`. */
    json(program, args, options) {
      const result = here.run(program, [...args, '--json'], options);
      return { ...result, ...JSON.parse(result.stdout) };
    },

    shell: (command, options) => here.run('bash', ['-c', command], options),
    /** A shell command on a terminal. Both of its streams come back as stdout. */
    terminal: (command, options) => here.run('script', ['-qec', command, '/dev/null'], options),

    /** run(), and the most memory that the program held, as `megabytes`. */
    measure(program, args, options) {
      const result = here.run('/usr/bin/time', ['-qf', '%M', program, ...args], options);
      return { ...result, megabytes: Number(result.stderr.trim().split('\n').at(-1)) / 1024 - RUNTIME_MEGABYTES };
    },

    /** Starts a program. `exited` resolves to { status, signal }. */
    start(program, args, { env } = {}) {
      const child = spawn(program, args.map(String), { cwd: dir, env: environment(env), stdio: 'ignore' });
      t.after(() => child.kill('SIGKILL'));
      child.exited = new Promise((resolve) => child.on('exit', (status, signal) => resolve({ status, signal })));
      return child;
    },
  };
  return here;
}

/** Waits for something that another process does. */
export async function until(condition) {
  for (const end = Date.now() + 120_000; !condition(); ) {
    assert.ok(Date.now() < end, `gave up waiting for ${condition}`);
    await new Promise((resolve) => setTimeout(resolve, 2));
  }
}
