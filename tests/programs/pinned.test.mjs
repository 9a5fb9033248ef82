// A request gives the same bytes for any thread count, compiler, library version or processor: scripts/check-toolchains
// runs this file on other builds. If a generator's levels change on purpose, raise its version and pin the new hashes.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import test from 'node:test';
import { sandbox } from './harness.mjs';

const PINS = {
  'towergen --seeds 0..999': 'f2213ea7ecce4643',
  'towergen --seeds 0..299 --difficulty very-hard --ball-radius 0.21 --track-radius 1.7': 'c7c16035c9288195',
  'towergen --seeds 0..299,4294967295 --preset smash --difficulty hard': '7773f5a9088796cb',
  'towergen --seeds 0..19 --difficulty hard --grade --solution steps': '409739cee91a93ae',
  'towergen --seeds 0..19 --preset smash --grade': 'daf50935a57f172e',
  'puzzlegen --seeds 0..99 --par 5 --pieces 24 --colours 5': '47921746e51c1654',
  'puzzlegen --seeds 0..4 --par 2 --with ice,bomb': 'ac4a44b57da06fc8',
  'puzzlegen --seeds 0..9 --par 3 --with special --cols 10 --rows 12': '988f8ed0c9eb77d8',
  'puzzlegen --seeds 0..9 --par 3 --unique --min-chain 2': '87cea0d8a3a257d9',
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
