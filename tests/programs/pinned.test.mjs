// A request gives the same bytes for any thread count, compiler, library version or processor: scripts/check-toolchains
// runs this file on other builds. If a generator's levels change on purpose, raise its version and pin the new hashes.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import test from 'node:test';
import { sandbox } from './harness.mjs';

const PINS = {
  'towergen --seeds 0..999': '6031fbe9aa0bb031',
  'towergen --seeds 0..299 --difficulty very-hard --ball-radius 0.21 --track-radius 1.7': '9605e0e4d56014bd',
  'towergen --seeds 0..299,4294967295 --preset smash --difficulty hard': '41406cc8d62e3500',
  'towergen --seeds 0..19 --difficulty hard --grade --solution steps': '08de4c5ab133e43a',
  'towergen --seeds 0..19 --preset smash --grade': 'f3d516792221d1eb',
  'puzzlegen --seeds 0..99 --par 5 --pieces 24 --colours 5': '3aab926bcfe402f7',
  'puzzlegen --seeds 0..4 --par 2 --with ice,bomb': 'bf05c9783b1aadaf',
  'puzzlegen --seeds 0..9 --par 3 --with special --cols 10 --rows 12': 'a29aff7ae95e939f',
  'puzzlegen --seeds 0..9 --par 3 --unique --min-chain 2': 'fd3a4b9ab56295ea',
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
