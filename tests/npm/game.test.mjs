// The sample game, with no configuration: its types, its Vitest suite, and its page in Chromium.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import test from 'node:test';
import { pathToFileURL } from 'node:url';

import { game, sandbox, source } from '../programs/harness.mjs';
import { towerPack } from '../programs/samples.mjs';
import { browser } from '../view/browser.mjs';
import { inGame } from './package.mjs';

const vite = await import(pathToFileURL(inGame('node_modules/vite/dist/node/index.js')));

function runInGame(tool, ...args) {
  const { status, stdout, stderr } = spawnSync(inGame(`node_modules/.bin/${tool}`), args, { cwd: game, encoding: 'utf8' });
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

test("its code and the manual's compile under --strict, against the types of the API pages", () => {
  const snippets = ['README.md', 'docs/npm.md', 'docs/engine.md']
    .flatMap((page) => [...fs.readFileSync(source(page), 'utf8').matchAll(/^```ts\n([^]*?)^```/gm)].map(([, code]) => code))
    .filter((code) => code.includes("from 'dropforge"));
  assert.ok(snippets.length >= 2);
  snippets.forEach((code, i) => fs.writeFileSync(inGame(`src/snippet${i}.ts`), code));
  const flags = ['--strict', '--noEmit', '--target', 'es2022', 'src/game-api.d.ts', ...snippets.map((_, i) => `src/snippet${i}.ts`)];
  runInGame('tsc', ...flags, '--module', 'preserve', 'src/main.ts', 'src/types.ts');
  runInGame('tsc', ...flags, '--module', 'nodenext');
});

for (const environment of ['node', 'jsdom']) {
  test(`its Vitest suite guards its levels, in ${environment}`, () => {
    assert.match(runInGame('vitest', 'run', '--no-color', '--environment', environment), /Tests +4 passed/);
  });
}

const SERVERS = {
  dev: async (options) => (await vite.createServer(options)).listen(),
  build: async (options) => (await vite.build(options)) && vite.preview(options),
};

for (const [mode, start] of Object.entries(SERVERS)) {
  test(`under vite ${mode}, the page makes a daily level and asks for a hint`, async (t) => {
    const address = { host: '127.0.0.1', port: 0 };
    const server = await start({ root: game, logLevel: 'error', server: address, preview: address });
    const page = await browser.newPage();
    t.after(() => page.close().then(() => server.close()));
    const [engines, errors] = [[], []];
    page.on('request', (request) => engines.push(...(/(\w+)-engine/.exec(request.url())?.slice(1) ?? [])));
    page.on('pageerror', (error) => errors.push(error.message));
    const answerTo = async (button) => {
      await page.click(button);
      return JSON.parse(await page.locator('#answer:not(:empty)').textContent());
    };

    await page.goto(server.resolvedUrls.local[0]);
    assert.match(await page.locator('#floors:not(:empty)').textContent(), /^\d+ towers$/);
    assert.deepEqual([engines, await page.evaluate('crossOriginIsolated')], [[], false]);
    assert.deepEqual(await answerTo('#hint'), { status: 'solved', throws: 1, move: [[], 1] });
    assert.deepEqual(engines, ['hint']);

    const here = sandbox(t);
    assert.deepEqual(await answerTo('#daily'), {
      tower: towerPack(here, '20270107', '--preset', 'smash', '--solution', 'steps').levels[0],
      stage: JSON.parse(here.ok('puzzlegen', ['--seeds', 20270107, '--par', 4, '-o', '-']).stdout).stages[0],
    });
    assert.deepEqual(await answerTo('#abort'), ['AbortError', 1]);
    assert.deepEqual(errors, []);
  });
}
