// The package as scripts/check-npm-package has installed it.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import path from 'node:path';

import { game } from '../programs/harness.mjs';

assert.ok(game, 'run these tests through scripts/check-npm-package');

export const inGame = (name) => path.join(game, name);
export const command = inGame('node_modules/dropforge/bin/dropforge.cjs');
export const libraryFile = createRequire(inGame('package.json')).resolve('dropforge');
