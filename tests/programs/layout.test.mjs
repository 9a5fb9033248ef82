// The layout that docs/architecture.md describes.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import test from 'node:test';
import { source } from './harness.mjs';

const files = fs
  .readdirSync(source('libgen'), { recursive: true })
  .filter((name) => /\.[ch]pp$/.test(name))
  .map((name) => {
    const text = fs.readFileSync(source(`libgen/${name}`), 'utf8');
    return { name, module: name.split('/')[0], includes: [...text.matchAll(/^#include ["<](.*)[">]/gm)].map(([, header]) => header) };
  });
const including = (pattern) => files.filter(({ includes }) => includes.some((header) => pattern.test(header)));
const modulesIncluding = (pattern) => [...new Set(including(pattern).map(({ module }) => module))];

test('each module includes only those below it', () => {
  const below = { core: [], system: ['core'], io: ['core', 'system'], json: ['core', 'io'], tower: ['core'], columns: ['core'] };
  below.puzzle = ['core', 'system', 'columns'];
  below.pack = Object.keys(below);
  below.view = Object.keys(below);
  for (const { name, module, includes } of files) {
    for (const [, used] of includes.map((header) => header.split('/')).filter(([top]) => top === 'libgen')) {
      assert.ok(used === module || below[module].includes(used), `${name} includes from ${used}`);
    }
  }
});

test('only libgen/system includes the operating system and TBB, and only libgen/json the parsers', () => {
  assert.deepEqual(modulesIncluding(/^(sys\/|unistd|fcntl|signal|csignal|pthread|thread$|tbb\/|oneapi\/)/), ['system']);
  assert.deepEqual(modulesIncluding(/^(simdjson|nlohmann)/), ['json']);
});

test('no folder has many more than 20 files', () => {
  for (const folder of new Set(files.map(({ name }) => path.dirname(name)))) {
    assert.ok(files.filter(({ name }) => path.dirname(name) === folder).length <= 22, folder);
  }
});

test('every header that the manual names is there', () => {
  for (const page of fs.readdirSync(source('docs')).filter((name) => name.endsWith('.md'))) {
    for (const [header] of fs.readFileSync(source(`docs/${page}`), 'utf8').matchAll(/[\w/]+\.hpp/g)) {
      const found = header.startsWith('tests/') ? fs.existsSync(source(header)) : files.some(({ name }) => `/libgen/${name}`.endsWith(`/${header}`));
      assert.ok(found, `${page} names ${header}`);
    }
  }
});
