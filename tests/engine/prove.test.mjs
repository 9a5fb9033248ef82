// The engine here is libgen's timed game, so every move has flights, clocks and rises.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';

import { sandbox, source } from '../programs/harness.mjs';
import { secondStage, stage, stagePack } from '../programs/samples.mjs';
import { check, engineWith, withRules } from './engines.mjs';

const data = (name) => JSON.parse(fs.readFileSync(source(`tests/data/readings/${name}.json`), 'utf8'));

test("a game's pars are proved in its engine, and refuted in another", (t) => {
  const here = sandbox(t);
  const stages = data('game-1').filter(({ par }) => par <= 2);
  here.write('game.json', stages);
  const proved = check(here, engineWith(here, data('game-answers')[0].readings), '--prove', 'game.json');
  assert.equal(proved.status, 0, proved.stdout);
  assert.equal(proved.stdout.match(/par \d is proved/g).length, stages.length);
  assert.equal(check(here, engineWith(here, {}), '--prove', 'game.json').status, 1);
});

test('the search in the engine finds the known pars under a timing reading', (t) => {
  const here = sandbox(t);
  const known = data('pars').filter(({ readings }) => readings.risers);
  here.write('bare.json', known.map(({ name, cols, board }) => ({ name, cols, board })));
  const { status, stdout } = check(here, engineWith(here, { risers: 'on-arrival' }), '--prove', 'bare.json');
  assert.equal(status, 0);
  assert.deepEqual([...stdout.matchAll(/par (\d) is proved/g)].map(([, par]) => Number(par)), known.map(({ par }) => par));
});

test('a wrong par, a wrong solution and an unsolvable stage fail, each with the truth', (t) => {
  const here = sandbox(t);
  const engine = engineWith(here, {});
  for (const [wrong, words] of [
    [stage({ par: 2, solution: [[[0], 2], [[2], 1]] }), /par is given as 2, but is 1 in the engine, by \[\[\[0\],1\]\]/],
    [stage({ par: 2 }), /the solution takes 1 throw/],
    [stage({ solution: [[[0], 2]] }), /the solution leaves 3 pieces/],
    [secondStage({ par: 1, solution: undefined }), /no play clears it in 1 throw/],
    [{ board: ['rr......'] }, /no play clears it\n/],
  ]) {
    const { status, stdout } = check(here, engine, '--prove', here.write('a.json', wrong));
    assert.equal(status, 1);
    assert.match(stdout, words);
  }
});

test("the engine's own rules decide, and grabs that finish a board cost no throw", (t) => {
  const here = sandbox(t);
  here.write('bubble.json', stagePack([{ board: ['rrr....o'], par: 2, solution: [[[0], 7], [[1, 2], 7]] }]));
  assert.equal(check(here, engineWith(here, {}), '--prove', 'bubble.json').stdout.includes('but is 1'), true);
  here.write('popped.json', { board: ['rrr.o..o'], par: 2 });
  assert.equal(check(here, engineWith(here, {}), '--prove', 'popped.json').status, 0);
  const popping = check(here, engineWith(here, {}, { game: withRules({ bubblePopOnGrab: true }) }), '--prove', 'popped.json');
  assert.match(popping.stdout, /but is 1 in the engine/);
  assert.match(check(here, 'engine.mjs', '--prove', here.write('pops.json', { board: ['o.o.....'] })).stdout, /par 0 is proved, by \[\[\[\d,\d\],null\]\]/);
});

test('a limit or chance leaves a stage undecided, and the next is still proved', (t) => {
  const here = sandbox(t);
  const deep = JSON.parse(fs.readFileSync(source('corpora/puzzle-campaign.json'), 'utf8')).stages.at(-1);
  here.write('deep.json', [deep, stage({ name: 'Dice', board: ['???.....'] }), stage()]);
  const { status, stdout, stderr } = check(here, engineWith(here, {}), '--prove', 'deep.json', '--time-limit', 4);
  assert.equal(status, 3);
  assert.match(stdout, new RegExp(`undecided at the time limit: par is from \\d to ${deep.par}\n.*Dice: undecided.*random colour.*\n.*par 1 is proved`));
  assert.match(stderr, /searching \d throws?, [\d,]+ positions? so far/);
});

test('an engine that hangs or throws in the search passes nothing', (t) => {
  const here = sandbox(t);
  here.write('a.json', secondStage());
  const broken = (restore) => engineWith(here, {}, { game: `(config, create) => Object.assign(create(config), { restore() { ${restore} } })` });
  assert.equal(check(here, broken('for (;;);'), '--prove', 'a.json', '--time-limit', 0.5).status, 3);
  const { status, stdout } = check(here, broken('throw new Error("no saves");'), '--prove', 'a.json');
  assert.equal(status, 1);
  assert.match(stdout, /the engine threw: no saves/);
});
