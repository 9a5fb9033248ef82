// The package's own files, and its one command.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';

import { game, sandbox, source } from '../programs/harness.mjs';
import { stage } from '../programs/samples.mjs';
import { command, inGame } from './package.mjs';

test('it installs with no script, has its notices, and chooses no licence', () => {
  const manifest = JSON.parse(fs.readFileSync(inGame('node_modules/dropforge/package.json')));
  assert.deepEqual([manifest.scripts, manifest.license], [undefined, undefined]);
  const programs = ['apps', 'apps/studio'].flatMap((folder) => fs.readdirSync(source(folder))).filter((name) => name.endsWith('.cpp'));
  assert.deepEqual(manifest.config.programs.toSorted(), programs.map((name) => name.slice(0, -4).replace('_', '-')).sort());
  for (const library of ['CLI11', 'fmt', 'nlohmann_json', 'oneTBB', 'simdjson', 'Emscripten', 'musl', 'mimalloc', 'LLVM']) {
    assert.match(fs.readFileSync(inGame(`node_modules/dropforge/notices/${library}.txt`), 'utf8'), /copyright/i);
  }
  for (const name of ['programs.cjs', 'programs.wasm']) {
    assert.ok(!fs.readFileSync(inGame(`node_modules/dropforge/bin/${name}`)).includes(source('')), `${name} names the checkout`);
  }
});

test("the manual's commands run the installed package, and cannot fetch another", (t) => {
  const pages = ['README.md', 'CHANGELOG.md', ...fs.readdirSync(source('docs')).filter((name) => name.endsWith('.md')).map((name) => `docs/${name}`)];
  for (const page of pages) {
    assert.doesNotMatch(fs.readFileSync(source(page), 'utf8'), /npx (?!--no-install )|npm (i|install|add|exec)( -\S+)* dropforge(?!-)/, page);
  }
  assert.match(sandbox(t).shell(`cd '${game}' && npx --no-install dropforge towergen --version`).stdout, /^towergen \(dropforge\) \d/);
});

test('a missing or unknown program is bad usage', (t) => {
  const here = sandbox(t);
  assert.match(here.ok('node', [command, '--help']).stdout, /puzzle-solve.*check-in-engine/);
  assert.match(here.ok('node', [command, '--version']).stdout, /^dropforge \d+\.\d+\.\d+\n$/);
  for (const args of [[], ['solve'], ['constructor']]) {
    const { status, stderr } = here.run('node', [command, ...args]);
    assert.equal(status, 2);
    assert.match(stderr, /Usage: dropforge PROGRAM/);
  }
});

test('a slow reader loses nothing, and --memory may be more than WebAssembly can address', (t) => {
  const here = sandbox(t);
  assert.equal(JSON.parse(here.shell('towergen --seeds 0..499 -o - | (sleep 1; cat)').stdout).levels.length, 500);
  here.ok('puzzle-solve', [source('tests/data/puzzles/deep-32.json'), '--memory', 8192]);
});

test('labels that share 32 bits of a hash are still told apart', (t) => {
  const here = sandbox(t);
  here.write('many.json', Array.from({ length: 200_000 }, (_, i) => ({ name: `n${i}`, board: [] })));
  const { stdout } = here.ok('level-verify', ['many.json', '--json', '--shard', '1/4']);
  assert.equal(JSON.parse(stdout).results.filter(({ path }) => path).length, 0);
});

test('check-in-engine takes a TypeScript engine and TypeScript levels', (t) => {
  const here = sandbox(t);
  here.write('stages.ts', `export const STAGES: object[] = [${JSON.stringify(stage())}];`);
  here.write('status.ts', "export enum Status { lost = 'lost' }");
  here.write('engine.ts', `import { Status } from './status';
    export const dropPuzzlePreset = (options: object) => ({ rules: {}, ...options });
    export const createDropGame = (): never => { throw new Error(Status.lost); };`);
  const { status, stdout } = here.run('node', [command, 'check-in-engine', '--engine', 'engine.ts', 'stages.ts#STAGES']);
  assert.match(stdout, /stages\.ts#STAGES: First: the engine threw: lost/);
  assert.equal(status, 1);
});
