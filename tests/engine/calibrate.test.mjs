import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';

import { readJson } from '../../scripts/engine/levels.mjs';
import { sandbox, sanitized, source } from '../programs/harness.mjs';
import { stage } from '../programs/samples.mjs';
import { check, engineWith, withRules } from './engines.mjs';

const DATA = source('scripts/engine/calibration.json');
const { stages, towers } = readJson(DATA);
const VALUES = { ...stages.readings, ...towers.readings };
const DEFAULTS = { ...Object.fromEntries(Object.entries(VALUES).map(([name, values]) => [name, values[0]])), ballAngle: 0 };

test('the answers are those that libgen gives', (t) => {
  assert.ok(sandbox(t).ok('make-calibration', []).stdout === fs.readFileSync(DATA, 'utf8'), 'run: build/bin/make-calibration >scripts/engine/calibration.json');
  assert.ok(stages.cases.length >= 1000);
});

test('no two settings of the readings give the same answers', () => {
  for (const { readings, cases } of [stages, towers]) {
    const settings = Object.entries(readings).reduce((all, [name, values]) => all.flatMap((some) => values.map((_, index) => ({ ...some, [name]: index }))), [{}]);
    const answers = (setting) => cases.map(({ by, table }) => table[by.reduce((row, name) => row * readings[name].length + setting[name], 0)]).join();
    assert.equal(new Set(settings.map(answers)).size, settings.length);
  }
});

test('the readings of random engines are found', (t) => {
  const here = sandbox(t);
  let state = 1;
  const draw = () => (state = (state * 48271) % 2147483647) / 2147483647;
  for (let i = 0; i < (sanitized ? 2 : 4) * Number(process.env.DROPFORGE_TEST_SCALE ?? 1); i++) {
    const random = Object.entries(VALUES).map(([name, values]) => [name, values[Math.floor(draw() * values.length)]]);
    const { ballAngle, ...hidden } = i === 0 ? DEFAULTS : { ...Object.fromEntries(random), ballAngle: 2 * Math.PI * draw() };
    const { status, stdout } = check(here, engineWith(here, { ...hidden, ballAngle }), '--calibrate', 'found.json');
    assert.equal(status, 0, stdout);
    assert.doesNotMatch(stdout, /warning/);
    const { ballAngle: angle, ...found } = here.readJson('found.json');
    assert.deepEqual(found, hidden);
    assert.ok(Math.abs(angle - ballAngle) <= (i === 0 ? 0 : 1e-9), `${angle} for ${ballAngle}`);
  }
  here.ok('puzzle-solve', [here.write('stage.json', stage()), '--readings', 'found.json']);
});

test('an engine with a rule on no list gets the nearest readings, its smallest case and its safe kinds', (t) => {
  const here = sandbox(t);
  const hidden = { blast: 'cross', risers: 'on-arrival', tickOrder: 'average' };
  for (const [quirk, words] of [
    [{ game: withRules({ thawKeepsKind: false }) }, /columns \["\*","Rr","#"\]\n {4}grab 0, throw 1\n.*in the engine[^]*show: normal, special, rainbow, colour-ice, bubble, arrow, bomb\n/],
    [{ game: withRules({ bubblePopOnGrab: false }) }, /columns \["o"\][^]*show: normal, special, rainbow, ice, colour-ice, arrow, bomb\n/],
    [{ game: withRules({ bubblePopOnGrab: true }) }, /columns \["","ro",""\][^]*show: normal, special, rainbow, ice, colour-ice, arrow, bomb\n/],
    [{ game: withRules({ handLimit: 3 }) }, /show: none\n/],
    [{ tower: '(config, create) => create({ ...config, bounce: config.bounce * 1.01 })' }, /stages: the engine agrees[^]*towers: no readings explain[^]*vy is/],
  ]) {
    const { status, stdout } = check(here, engineWith(here, hidden, quirk), '--calibrate', 'found.json');
    assert.equal(status, 1);
    assert.match(stdout, words);
    assert.deepEqual(here.readJson('found.json'), { ...DEFAULTS, ...hidden });
  }
});

test("a preset's own rules are named, what cannot be found is kept, and no level is overwritten", (t) => {
  const here = sandbox(t);
  here.write('found.json', { idleSeconds: 10, blast: 'lines' });
  const engine = source('tests/engine/differing-engine.mjs');
  assert.match(check(here, engine, '--calibrate', 'found.json').stdout, /--config:\n {2}\{"rules":\{"handLimit":1\}\}/);
  const { idleSeconds, blast } = here.readJson('found.json');
  assert.deepEqual([idleSeconds, blast], [10, 'square']);

  const own = engineWith(here, {});
  for (const file of [here.write('stage.json', stage()), own]) {
    const before = here.read(file);
    assert.equal(check(here, own, '--calibrate', file).status, 2);
    assert.equal(here.read(file), before);
  }
});
