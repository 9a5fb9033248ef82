// A test double of the two packs: their API over libgen, through bridge.cpp. It has one game and one tower at a time.
import { execFileSync, spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

import { bin } from '../programs/harness.mjs';

/** The API is synchronous and a child's own pipes are not, so the two talk through named pipes. */
function connect() {
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'dropforge-bridge-'));
  const pipes = [path.join(dir, 'calls'), path.join(dir, 'answers')];
  execFileSync('mkfifo', pipes);
  spawn('sh', ['-c', 'exec "$0" <"$1" >"$2"', path.join(bin, 'engine-bridge'), ...pipes], { stdio: 'inherit' }).unref();
  const ends = [fs.openSync(pipes[0], 'w'), fs.openSync(pipes[1], 'r')];
  fs.rmSync(dir, { recursive: true });
  return ends;
}

const [calls, answers] = connect();
const buffer = Buffer.alloc(1 << 20);

function call(method, argument = null) {
  fs.writeFileSync(calls, `${JSON.stringify([method, argument])}\n`);
  let size = 0;
  do {
    const more = fs.readSync(answers, buffer, size, buffer.length - size);
    if (!more) throw new Error('engine-bridge has stopped');
    size += more;
  } while (buffer[size - 1] !== 0x0a);
  const { value, error } = JSON.parse(buffer.toString('utf8', 0, size));
  if (error) throw new Error(error);
  return value;
}

function remote(kind, getters, methods) {
  const object = Object.fromEntries(methods.map((name) => [name, (...given) => call(`${kind}.${name}`, given.length > 1 ? given : given[0])]));
  for (const name of getters) Object.defineProperty(object, name, { get: () => call(`${kind}.${name}`) });
  return object;
}

/** For the games that are created from now on. */
export const useReadings = (readings) => call('useReadings', readings);

export const dropPuzzlePreset = (options) => call('dropPuzzlePreset', options);

export function createDropGame(config) {
  call('createDropGame', config);
  return remote('game', ['state'], ['moveTo', 'grab', 'throw', 'tick', 'settle', 'snapshot', 'restore']);
}

export function createDropTower(config) {
  call('createDropTower', config);
  return remote('tower', ['state', 'solved'], ['hint', 'sector', 'rotate', 'hold', 'step', 'retryCheckpoint']);
}
