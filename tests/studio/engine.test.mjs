// The studio's calls into libgen, without a browser: what they do to the text of files of every shape.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { gunzipSync } from 'node:zlib';
import { sandbox, source } from '../programs/harness.mjs';
import { towerOf, towers } from '../view/samples.mjs';
import { shipped } from './studio.mjs';

const page = sandbox({ after: test.after }).ok('level-studio', ['-o', '-']).stdout;
const part = (id) => new RegExp(`id="${id}">([^]*?)</script>`).exec(page)[1];
const port = { postMessage: (reply) => JSON.parse(reply.json) };
new Function('port', `${part('worker')}\nserve(port);`)(port);
let module = new WebAssembly.Module(gunzipSync(Buffer.from(part('engine'), 'base64')));

function call(name, subject, options) {
  const { value, error } = port.onmessage({ data: { module, name, texts: [subject, JSON.stringify(options)] } });
  module = undefined;
  if (error) throw new Error(error);
  return value;
}
const file = { name: 'levels.json', given: null };
function changed(text, deed) {
  const [from, to, middle] = call('change_file', text, { ...file, index: 0, ...deed }).splice;
  return text.slice(0, from) + middle + text.slice(to);
}
const labels = (text) => call('open_file', text, file).levels.map(({ label }) => label);

/** Replaces each level's text by what `change(about)` gives, where `about(name, options)` is a call about it. */
function eachLevel(text, change) {
  const { cuts, levels, arounds } = call('open_file', text, file);
  const pieces = [0, ...cuts].map((cut, place) => text.slice(cut, cuts[place]));
  levels.forEach(({ around }, index) => {
    const about = (name, options) => call(name, pieces[2 * index + 1], { ...options, around: arounds[around].json });
    pieces[2 * index + 1] = change(about) ?? pieces[2 * index + 1];
  });
  return pieces.join('');
}
const edited = (text, game, deed) => eachLevel(text, (about) => about(`edit_${game}`, deed).text);

function randomFrom(seed) {
  return (count) => (seed = (seed * 48271) % 2147483647) % count;
}

const stage = (name) => `{ "name": "${name}", "board": ["rr", ".r"], "id": 1e3 }`;
const commented = `\ufeff// Ours 🎈\r\n{ "music": "a", "stages": [\r\n  // About A\r\n  ${stage('A')}, // Beside A\r\n  ${stage('B')},\r\n  ${stage('C')} // Beside C\r\n] }\r\n`;
const worlds = `{"worlds":[{"stages":[${stage('A')},${stage('B')}]},{"rules":{"handLimit":3},"stages":[${stage('é🎈')}, ${stage('è🎉')}]}]}`;

test('a level that passes is saved as it is, in the packs of 0.1 too', () => {
  const released = fs.readdirSync(source('tests/data/released-0.1')).map((name) => fs.readFileSync(source(`tests/data/released-0.1/${name}`), 'utf8'));
  for (const text of [commented, worlds, ...released]) {
    const check = (about) => {
      const { verdict, text: own } = about('check_level', {});
      assert.equal(verdict, 'pass');
      return own;
    };
    assert.equal(eachLevel(text, check), text);
  }
});

test('a level moves with its comments, and the layout stays', () => {
  const moved = changed(commented, { deed: 'move', to: 2 });
  assert.equal(moved, `\ufeff// Ours 🎈\r\n{ "music": "a", "stages": [\r\n  ${stage('B')},\r\n  ${stage('C')}, // Beside C\r\n  // About A\r\n  ${stage('A')} // Beside A\r\n] }\r\n`);
  assert.equal(changed(moved, { deed: 'move', index: 2, to: 0 }), commented);
  assert.equal(changed(changed(commented, { deed: 'copy', index: 2 }), { deed: 'delete', index: 3 }), commented);
});

test('any run of moves, copies and deletions does to a file what it does to a list', () => {
  const keyed = `{ "a": ${stage('A')}, // Beside A\n "b": ${stage('B')}, "note": 1, "c": ${stage('C')} }`;
  const random = randomFrom(7);
  for (let text of [commented, worlds, keyed, `[${stage('A')}]`, stage('A')]) {
    const names = labels(text);
    for (let step = 0; step < 60; step++) {
      const [index, to] = [random(names.length), random(names.length)];
      const deed = names.length === 1 ? 'copy' : ['move', 'move', 'copy', 'delete'][random(4)];
      text = changed(text, { deed, index, to });
      if (deed === 'move') names.splice(to, 0, ...names.splice(index, 1));
      if (deed === 'copy') names.splice(index + 1, 0, `${names[index]} copy`);
      if (deed === 'delete') names.splice(index, 1);
      assert.deepEqual(labels(text), names);
    }
  }
});

test('a lone level becomes a pack when it gains a neighbour, and a pack keeps to one game', () => {
  const tower = JSON.parse(JSON.stringify(towerOf('ggssssss'))); // Which has no -0.
  const pack = JSON.parse(changed(JSON.stringify(tower), { deed: 'copy' }));
  assert.deepEqual(pack, { format: 'drop-towers', version: 1, levels: [{ config: tower }, { config: tower }] });
  assert.throws(() => changed(JSON.stringify(pack), { deed: 'add', level: stage('A') }), /a stage does not belong in a drop-towers pack/);
  assert.deepEqual(JSON.parse(changed(JSON.stringify([tower]), { deed: 'add', level: JSON.stringify({ config: tower }) })), [tower, tower]);
  assert.throws(() => changed(stage('A'), { deed: 'delete' }), /one level at least/);
});

test('a DropConfig with no stages gains one, and stays a config', (t) => {
  const here = sandbox(t);
  const config = fs.readFileSync(source('tests/fuzz/inputs/levels/drop-config'), 'utf8');
  const bare = { ...JSON.parse(config), stages: undefined, board: undefined, objective: { kind: 'endless' } };
  eachLevel(JSON.stringify(bare), (about) => assert.equal(about('prove_level').verdict, 'pass'));
  const text = changed(JSON.stringify(bare), { deed: 'add', level: stage('A') });
  assert.deepEqual(JSON.parse(changed(text, { deed: 'copy' })).stages.map(({ name }) => name), ['A', 'A copy']);
  here.ok('level-verify', [here.write('config.json', text)]);
});

test('a rule is written wherever the file states it', () => {
  const { worlds: both } = JSON.parse(changed(worlds, { deed: 'set', assignment: 'handLimit=2' }));
  assert.deepEqual(both.map(({ rules }) => rules), [{ handLimit: 2 }, { handLimit: 2 }]);
  assert.throws(() => changed(worlds, { deed: 'set', assignment: 'cols=99' }), /cols: must be/);
});

test('painting keeps the layout of a board, and its pieces hanging', () => {
  const text = '{ "board": [\n  "rr......", // Top\n  ".r......"\n] }';
  const paint = (before, col, row, character) => edited(before, 'stage', { deed: 'paint', col, row, character });
  assert.equal(paint(text, 1, 9, 'b'), '{ "board": [\n  "rr......", // Top\n  ".r......",\n  ".b......"\n] }');
  assert.deepEqual(JSON.parse(paint(paint(text, 1, 1, '*'), 1, 0, null).replace('// Top', '')).board, ['r*......']);
  assert.equal(paint(text, 5, 5, null), text);
  assert.throws(() => paint(text, 0, 0, 'c'), /colours in play/);
});

test('floors are copied, spaced, resized and deleted, and widened for the track', () => {
  const after = (...deeds) => JSON.parse(deeds.reduce((text, deed) => edited(text, 'tower', deed), JSON.stringify(towerOf('ggssssss', 'hhggssss', 'ssssggss')))).layers;
  const outline = (layers) => layers.map(({ y, sectors }) => `${y} ${sectors.map(([letter]) => letter).join('')}`);
  assert.deepEqual(outline(after({ deed: 'copy-floor', floor: 1 })), ['0 ggssssss', '-2 hhggssss', '-4 hhggssss', '-6 ssssggss']);
  assert.deepEqual(outline(after({ deed: 'delete-floor', floor: 0 })), ['0 hhggssss', '-2 ssssggss']);
  assert.deepEqual(after({ deed: 'set-floor', floor: 1, name: 'spacing', value: 0.7 }).map(({ y }) => y), [0, -0.7, -2.7]);
  assert.equal(outline(after({ deed: 'set-floor', floor: 1, name: 'sectors', value: 16 }))[1], '-2 hhhhggggssssssss');
  assert.equal(after({ deed: 'set', name: 'trackRadius', value: 3.5 })[2].radius, 3.66);
  assert.throws(() => after({ deed: 'set', name: 'gravity', value: 99 }), /gravity is 99, but must be from 2 to 40/);
  assert.throws(() => after({ deed: 'set-floor', floor: 1, name: 'spacing', value: 0.1 }), /must be more than 0.15 below/);
});

test('after random edits, the verdict, the check and level-verify of the saved file all agree', (t) => {
  const here = sandbox(t);
  const random = randomFrom(11);
  here.ok('puzzlegen', ['--seeds', '0..19', '--par', '2..3', '-o', 'stages.json']);
  const stageDeed = () => ({ deed: 'paint', col: random(8), row: random(2), character: [null, ...'rbygR*#o'][random(9)] });
  const towerDeed = () =>
    [
      { deed: 'paint', floor: random(6), sector: random(24), kind: ['gap', 'safe', 'hazard'][random(3)] },
      { deed: 'set-floor', floor: random(6), name: 'spin', value: random(20) / 10 },
      { deed: 'set', name: 'turnSpeed', value: 0.2 + random(6) },
      { deed: 'copy-floor', floor: random(6) },
    ][random(4)];
  const packs = [
    ['stage', stageDeed, here.read('stages.json')],
    ['stage', stageDeed, fs.readFileSync(shipped, 'utf8')],
    ...['helix', 'smash'].map((preset) => ['tower', towerDeed, (towers(here, '--seeds', '0..11', '--preset', preset, '--grade'), here.read('towers.json'))]),
  ];
  const seen = new Set();
  for (const [game, deed, original] of packs) {
    const expected = [];
    const text = eachLevel(eachLevel(original, (about) => about(`edit_${game}`, deed()).text), (about) => {
      const [proof, check] = [about('prove_level', {}), about('check_level', { isEdited: true })];
      assert.equal(check.verdict, proof.verdict);
      expected.push([proof.verdict, proof.par]);
      seen.add(proof.verdict);
      return check.text;
    });
    const { results } = here.json('level-verify', [here.write('saved.json', text), '--reproduce']);
    assert.deepEqual(results.map(({ status, ok, par }) => [ok ? 'pass' : status, par]), expected);
  }
  assert.deepEqual([...seen].sort(), ['fail', 'pass']);
});

test('bounds that are handed back only narrow', () => {
  const [hard] = JSON.parse(fs.readFileSync(source('tests/data/puzzles/deep-56.json'), 'utf8')).stages;
  eachLevel(JSON.stringify({ board: hard.board }), (about) => {
    const { found } = about('prove_level', { timeLimit: 0.5 });
    const again = about('prove_level', { timeLimit: 0, found }).found;
    assert.ok(found.lowerBound > 0 && again.lowerBound >= found.lowerBound);
    assert.ok((again.solution?.length ?? Infinity) <= (found.solution?.length ?? Infinity));
  });
});

test('following the hint in play wins a tower of any length, under either angleSign', (t) => {
  const here = sandbox(t);
  for (const [preset, angleSign] of [['smash', -1], ['helix', -1], ['helix', 1]]) {
    towers(here, '--seeds', '3', '--preset', preset, '--descent', '100', '--readings', here.write('readings.json', { angleSign }));
    eachLevel(here.read('towers.json'), (about) => void about('start_tower'));
    let frame = call('play_tower', '', { seconds: 0, deed: 'press', hint: true });
    let scenes = 1;
    while (!frame.isWon && !frame.isLost && frame.time < 600) {
      frame = call('play_tower', '', { seconds: 1 / 120, hint: true, left: frame.hint === 'Turn left', right: frame.hint === 'Turn right', hold: frame.hint === 'Hold' });
      scenes += frame.scene ? 1 : 0;
    }
    assert.deepEqual([preset, angleSign, frame.floor, frame.isWon, scenes], [preset, angleSign, 100, true, 4]);
    const floorAfter = (deed) => call('play_tower', '', { seconds: 0.1, deed }).floor;
    assert.deepEqual(['undo', 'checkpoint', 'retry'].map(floorAfter), [99, 95, 0]);
  }
});
