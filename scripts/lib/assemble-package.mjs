#!/usr/bin/env node
// node assemble-package.mjs BUILD_FOLDER PACKAGE_FOLDER NOTICES_FOLDER
// Lays out the npm package from apps/npm/package and the WebAssembly that was built.
import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';

import { studioTemplate } from './studio-template.mjs';

const [build, folder, notices] = process.argv.slice(2);
const source = (/** @type {string} */ name) => path.resolve(import.meta.dirname, '../..', name);
const built = (/** @type {string} */ name) => path.join(build, 'bin', name);
const target = (/** @type {string} */ name) => path.join(folder, name);
const read = (/** @type {string} */ file) => fs.readFileSync(file, 'utf8');

fs.rmSync(folder, { recursive: true, force: true });
for (const name of ['README.md', 'CHANGELOG.md', 'docs', 'schemas', 'corpora/examples', 'scripts/engine', 'scripts/check-in-engine.mjs']) {
  fs.cpSync(source(name), target(name), { recursive: true });
}
fs.cpSync(source('apps/npm/package'), folder, { recursive: true });
for (const name of ['lib/worker.js', 'lib/engines.d.ts', 'bin/programs.d.cts']) fs.rmSync(target(name));
fs.cpSync(notices, target('notices'), { recursive: true, dereference: true });
for (const name of ['programs.cjs', 'programs.wasm']) fs.copyFileSync(built(name), target(`bin/${name}`));

const packed = (/** @type {string} */ engine) => gzipSync(fs.readFileSync(built(`${engine}-engine.wasm`)), { level: 9 }).toString('base64');
const worker = JSON.stringify(read(source('apps/npm/package/lib/worker.js')));
for (const engine of ['tower', 'hint', 'full']) {
  fs.writeFileSync(target(`lib/${engine}-engine.mjs`), `export const packed = '${packed(engine)}';\nexport const source = ${worker};\n`);
}
fs.writeFileSync(target('bin/studio.html'), studioTemplate(packed('studio'), notices));

const version = /^project\(dropforge VERSION (\S+)/m.exec(read(source('CMakeLists.txt')))?.[1];
fs.writeFileSync(target('package.json'), `${JSON.stringify({ ...JSON.parse(read(target('package.json'))), version }, null, 2)}\n`);
