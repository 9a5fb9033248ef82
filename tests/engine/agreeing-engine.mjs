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
  // Every end is open before the child starts, so that it never waits for a worker that was stopped meanwhile.
  const [calls, answers] = pipes.map((pipe) => {
    const both = fs.openSync(pipe, 'r+'); // Without it, opening either end would wait for the other.
    const ends = { read: fs.openSync(pipe, 'r'), write: fs.openSync(pipe, 'w') };
    fs.closeSync(both);
    return ends;
  });
  fs.rmSync(dir, { recursive: true });
  spawn(path.join(bin, 'engine-bridge'), { stdio: [calls.read, answers.write, 'inherit'] }).unref();
  for (const end of [calls.read, answers.write]) fs.closeSync(end);
  return [calls.write, answers.read];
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
