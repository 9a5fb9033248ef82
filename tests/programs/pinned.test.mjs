// A request gives the same bytes for any thread count, compiler, library version or processor: scripts/check-toolchains
// runs this file on other builds. If a generator's levels change on purpose, raise its version and pin the new hashes.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import test from 'node:test';
import { sandbox } from './harness.mjs';

const PINS = {
  'towergen --seeds 0..999': '6b58b8d99cf157c9',
  'towergen --seeds 0..299 --difficulty very-hard --ball-radius 0.21 --track-radius 1.7': 'd7dbaef3ee1d4bed',
  'towergen --seeds 0..299,4294967295 --preset smash --difficulty hard': '2cbb22df2a6aba16',
  'towergen --seeds 0..19 --difficulty hard --grade --solution steps': '3e1cb3bbe18939dc',
  'towergen --seeds 0..19 --preset smash --grade': '62e2f5ea7bb1fd67',
  'towergen --seeds 0..143 --style varied --difficulty hard': '7a814955fcb2d170',
  'towergen --seeds 0..1 --preset smash --descent 300': '78bfa6f709749eb1',
  'puzzlegen --seeds 0..9 --teach chain': '26b7ac013c841a41',
  'puzzlegen --seeds 0..99 --par 5 --pieces 24 --colours 5': '08280bb25986efbe',
  'puzzlegen --seeds 0..4 --par 2 --with ice,bomb': 'c775a059d8c637bf',
  'puzzlegen --seeds 0..9 --par 3 --with special --cols 10 --rows 12': 'fea7d85a9ae532e4',
  'puzzlegen --seeds 0..9 --par 3 --unique --min-chain 2': '43cd495394fcdaed',
};

for (const [command, hash] of Object.entries(PINS)) {
  test(command, (t) => {
    const [program, ...args] = command.split(' ');
    for (const jobs of [1, 2]) {
      const { stdout } = sandbox(t).ok(program, [...args, '-j', jobs, '-o', '-']);
      assert.equal(createHash('sha256').update(stdout).digest('hex').slice(0, 16), hash, `on ${jobs} threads`);
    }
  });
}
