// The JSON Schemas, by Ajv, and the TypeScript types, by tsc, against what the programs write.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import Ajv from 'ajv';
import { sandbox, source } from './harness.mjs';
import { stage, stagePack, towerPack } from './samples.mjs';

const readJson = (name) => JSON.parse(fs.readFileSync(source(name), 'utf8'));
const schema = (name) => readJson(`schemas/${name}.schema.json`);

/** A game may add fields, but our own output must have none that a schema leaves out. */
const closed = (value) =>
  JSON.parse(JSON.stringify(value), (key, node) => (node?.type && node.properties ? { additionalProperties: false, ...node } : node));

const ajv = new Ajv({ strict: true, allowUnionTypes: true });
const validators = Object.fromEntries(['drop-towers', 'drop-puzzles', 'stage', 'drop-campaign'].map((name) => [name, ajv.compile(closed(schema(name)))]));

function assertValid(name, value) {
  assert.ok(validators[name](value), `${name}: ${ajv.errorsText(validators[name].errors)}`);
}

function realPacks(here) {
  const output = (program, ...args) => JSON.parse(here.ok(program, [...args, '-o', '-']).stdout);
  const failed = [{ seed: 9, reason: 'none' }];
  here.write('setting.json', { rules: { bubblePopOnGrab: true, handLimit: 4 }, legend: { x: { kind: 'arrow', dir: 'up' }, _: null } });
  here.write('readings.json', { risers: 'on-arrival', blast: 'cross', angleSign: 1, ballAngle: 0.5, tickOrder: 'average' });
  here.write('slow.json', { timing: { pop: 1 } });
  const packs = [
    towerPack(here, '0', '--readings', 'readings.json'),
    output('puzzlegen', '--seeds', '0', '--readings', 'readings.json', '--config', 'slow.json'),
    { ...towerPack(here, '0..1', '--grade', '--difficulty', 'hard'), failed },
    towerPack(here, '0..5', '--preset', 'smash', '--win-rate', '0..1'),
    towerPack(here, '0', '--solution', 'steps', '--floors', 3),
    towerPack(here, '0..1', '--solution', 'none', '--shard', '1/2'),
    towerPack(here, '0', '--descent', 30),
    output('puzzlegen', '--seeds', '0..9', '--par', 1, '--pieces', 3),
    output('puzzlegen', '--seeds', '0..3', '--shard', '1/2'),
    output('puzzlegen', '--seeds', '0..1', '--with', 'bubble', '--config', 'setting.json'),
    output('level-pack', 'select', here.write('towers.json', towerPack(here, '0..9')), '--count', 2),
    output('level-pack', 'mend', 'towers.json', '--set', 'gravity=15', '--drop', 'replay,metrics.structure,seed'),
    output('level-pack', 'mend', here.write('stages.json', output('puzzlegen', '--seeds', 0)), '--set', 'rows=11', '--drop', 'solution,par'),
  ];
  const shipped = fs.readdirSync(source('corpora'), { recursive: true }).filter((name) => name.endsWith('.json') && !name.startsWith('recipes'));
  return [...packs, ...shipped.map((name) => readJson(`corpora/${name}`)).filter(({ format }) => format)];
}

test('generated and shipped packs fit the schemas, and so does each stage alone', (t) => {
  for (const pack of realPacks(sandbox(t))) {
    assertValid(pack.format, pack);
    for (const one of pack.stages ?? []) assertValid('stage', one);
  }
  assertValid('stage', readJson('corpora/examples/stage.json'));
});

test('shipped recipes fit their schema, and it refuses what build refuses', (t) => {
  const here = sandbox(t);
  for (const name of fs.readdirSync(source('corpora/recipes'))) assertValid('drop-campaign', readJson(`corpora/recipes/${name}`));
  const world = { name: 'A', count: 1, winRate: [0.9, 0.8] };
  for (const wrong of [{ count: 0 }, { par: [1, 2] }, { order: 'random' }, { generate: [{ seed: 1 }] }, { generate: [{ floors: 99 }] }]) {
    const recipe = { format: 'drop-campaign', version: 1, worlds: [{ ...world, ...wrong }] };
    assert.equal(validators['drop-campaign'](recipe), false);
    assert.equal(here.run('level-pack', ['build', here.write('a.json', recipe), '-o', '-']).status, 2);
  }
});

test('the schemas refuse what the readers refuse', (t) => {
  const here = sandbox(t);
  const spoilt = (spoil) => {
    const pack = towerPack(here, '0');
    spoil(pack.levels[0]);
    return pack;
  };
  const packs = [
    spoilt((level) => (level.config.gravity = 41)),
    spoilt((level) => (level.config.layers[0].sectors[0] = 'lava')),
    spoilt((level) => delete level.config.bounce),
    spoilt((level) => level.replay[0].pop()),
    stagePack([stage({ par: 1.5 })]),
    stagePack([stage({ solution: [[0, 1]] })]),
    stagePack([stage()], { rules: { handSize: 1 } }),
    stagePack([stage()], { cols: 33 }),
    stagePack([stage()], { readings: { blast: 'round' } }),
    stagePack([stage({ readings: { blasts: 'cross' } })]),
    spoilt((level) => (level.readings = { angleSign: 0 })),
    stagePack([stage()], { version: 2 }),
  ];
  for (const pack of packs) {
    assert.equal(new Ajv({ allowUnionTypes: true }).validate(schema(pack.format), pack), false);
    assert.equal(here.run('level-verify', [here.write('a.json', pack)]).status, 2);
  }
});

test('the stage schema, which stands alone for editors, agrees with the pack schema', () => {
  const { stage: inPack, ...shared } = schema('drop-puzzles').definitions;
  const { type, required, properties, definitions } = schema('stage');
  assert.deepEqual([{ type, required, properties }, definitions], [inPack, shared]);
});

test('real packs have the TypeScript types', (t) => {
  const here = sandbox(t);
  fs.copyFileSync(source('schemas/packs.d.ts'), here.path('packs.d.ts'));
  // As literals, they are checked for fields that the types lack, too.
  const packs = realPacks(here).map((pack, i) => `export const pack${i}: Pack = ${JSON.stringify(pack, null, 1)};`);
  const wrong = `// @ts-expect-error\nexport const wrong: Pack = ${JSON.stringify(stagePack([stage({ par: '1' })]))};`;
  here.write('use.ts', ["import type { Pack } from './packs';", ...packs, wrong].join('\n'));
  here.ok('node', [source('tests/node_modules/typescript/bin/tsc'), '--strict', '--noEmit', '--lib', 'es5', 'use.ts']);
});

test("the manual's TypeScript compiles against the types of the API pages", (t) => {
  const here = sandbox(t);
  fs.copyFileSync(source('schemas/packs.d.ts'), here.path('packs.d.ts'));
  const pages = ['README.md', ...fs.readdirSync(source('docs')).filter((name) => name.endsWith('.md')).map((name) => `docs/${name}`)];
  const snippets = pages.flatMap((page) => [...fs.readFileSync(source(page), 'utf8').matchAll(/^```ts\n([^]*?)^```/gm)])
    .filter(([, code]) => !code.includes("from 'dropforge")); // tests/npm compiles those.
  assert.ok(snippets.length >= 3);
  const files = snippets.map(([, code], i) => here.write(`snippet${i}.ts`, code));
  here.write('rare.ts', `import type { PuzzlePack } from './packs';
    declare const pack: PuzzlePack<number | null>;
    // @ts-expect-error
    dropPuzzlePreset({ stages: pack.stages });`);
  const flags = ['--strict', '--noEmit', '--target', 'es2022', '--module', 'es2022', '--moduleResolution', 'bundler'];
  here.ok('node', [source('tests/node_modules/typescript/bin/tsc'), ...flags, source('tests/programs/game-api.d.ts'), 'rare.ts', ...files]);
});
