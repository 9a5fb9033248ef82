import assert from 'node:assert/strict';
import test from 'node:test';

import { sandbox } from './harness.mjs';

const rising = (values) => values.every((value, index) => index === 0 || value >= values[index - 1]);

function generate(here, program, requests) {
  return requests.map((request, index) => {
    here.ok(program, [...request.split(' '), '-o', `${program}-${index}.json`]);
    return `${program}-${index}.json`;
  });
}

test('picks stages of rising difficulty and of every kind, which verify and reproduce', (t) => {
  const here = sandbox(t);
  const files = generate(here, 'puzzlegen', [
    '--seeds 0..39 --par 3',
    '--seeds 0..9 --par 2 --colours 3 --with bomb',
    '--seeds 0..9 --par 2 --with ice',
  ]);
  here.ok('level-pack', ['select', ...files, '--count', 12, '-o', 'campaign.json']);
  const { stages, colours } = here.readJson('campaign.json');
  assert.deepEqual([stages.length, colours], [12, 5]);
  assert.ok(rising(stages.map((stage) => stage.metrics.difficulty)));
  assert.equal(new Set(stages.map((stage) => stage.metrics.kinds.join())).size, 3);
  here.ok('level-verify', ['campaign.json', '--reproduce']);
  assert.equal(here.ok('level-pack', ['select', ...files, '--count', 12, '-j', 1, '-o', '-']).stdout, here.read('campaign.json'));

  const icy = here.ok('level-pack', ['select', ...files, '--count', 3, '--where', 'kinds=ice', '--where', 'par<3', '-o', '-']);
  assert.ok(JSON.parse(icy.stdout).stages.every((stage) => stage.board.join('').includes('#')));
});

test('grades towers that lack a win rate, and varies their families', (t) => {
  const here = sandbox(t);
  const files = generate(here, 'towergen', [
    '--seeds 0..59 --preset smash --difficulty easy --floors 6',
    '--seeds 0..59 --preset smash --difficulty hard --floors 8 --solution none',
  ]);
  here.ok('level-pack', ['select', ...files, '--count', 12, '--where', 'winRate=0.05..', '-o', 'campaign.json']);
  const { levels } = here.readJson('campaign.json');
  assert.ok(rising(levels.map((level) => -level.metrics.winRate)));
  assert.ok(levels.at(-1).metrics.winRate >= 0.05 && levels.at(-1).metrics.winRate < levels[0].metrics.winRate);
  assert.equal(new Set(levels.map((level) => level.metrics.family)).size, 6);
  here.ok('level-verify', ['campaign.json', '--reproduce']);

  here.write('bare.json', levels[0].config);
  const [wrapped] = JSON.parse(here.ok('level-pack', ['select', 'bare.json', '--count', 1, '-o', '-']).stdout).levels;
  assert.deepEqual([wrapped.config, wrapped.metrics.winRate], [levels[0].config, levels[0].metrics.winRate]);
});

test("completes a designer's stages, keeps their fields, and drops duplicates", (t) => {
  const here = sandbox(t);
  here.write('mine.json', [
    { board: ['rb>', 'br.', 'rb.'], music: 'calm' },
    { name: 'Mirrored, shifted and recoloured', board: ['..<gy', '...yg', '...gy'] },
    { name: 'First', board: ['rr', '.r'], par: 1, colours: 1 },
  ]);
  const { stderr } = here.ok('level-pack', ['select', 'mine.json', '--count', 2, '-o', 'out.json']);
  assert.match(stderr, /1 duplicate dropped/);
  const { stages } = here.readJson('out.json');
  assert.deepEqual(stages.map((stage) => [stage.name, stage.music]), [['First', undefined], ['level 1', 'calm']]);
  assert.ok(stages.every((stage) => stage.solution.length === stage.par));
  here.ok('level-verify', ['out.json']);
});

test('leaves out a level whose claims are wrong, and says so', (t) => {
  const here = sandbox(t);
  const pack = JSON.parse(here.ok('puzzlegen', ['--seeds', '0..3', '--par', 3, '-o', '-']).stdout);
  pack.stages[2].metrics.difficulty = 900;
  const { status, stderr } = here.run('level-pack', ['select', here.write('in.json', pack), '--count', 3, '-o', 'out.json']);
  assert.equal(status, 1);
  assert.match(stderr, /left out: metrics.difficulty is \d+, not 900/);
  assert.deepEqual(here.readJson('out.json').stages.map((stage) => stage.seed).sort(), [0, 1, 3]);
});

test('refuses what cannot make one campaign, and writes nothing', (t) => {
  const here = sandbox(t);
  const [stages, narrow] = generate(here, 'puzzlegen', ['--seeds 0..3 --par 2', '--seeds 0..3 --par 2 --cols 6']);
  const [towers] = generate(here, 'towergen', ['--seeds 0']);
  here.write('bad.json', [{ name: 'Floating', board: ['.r', 'rr'] }]);
  for (const [args, words] of [
    [[stages, stages, '--count', 5], /only 4 to pick from .*4 duplicates/],
    [[stages, narrow, '--count', 1], /6 x 10.*8 x 10/],
    [[stages, towers, '--count', 1], /a tower cannot share a pack with the stages/],
    [[stages, 'bad.json', '--count', 1], /bad.json.*Floating.*row 1/],
    [[stages, '--count', 1, '--where', 'chain>1'], /"chain"/],
    [[stages, '--count', 1, '--where', 'par'], /no condition/],
  ]) {
    const { status, stderr } = here.run('level-pack', ['select', ...args, '-o', 'out.json']);
    assert.equal(status, 2, stderr);
    assert.match(stderr, words);
    assert.ok(!here.list().includes('out.json'));
  }
});
