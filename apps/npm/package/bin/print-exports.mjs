// node print-exports.mjs FILE [EXPORT]: the child of run-module.cjs. Its answer goes to descriptor 3.
import { writeFileSync } from 'node:fs';

import { toJson } from '../lib/json.mjs';
import { loadModule } from './load-module.mjs';

/**
 * Every object within a value, itself left out.
 * @param {unknown} value
 * @param {Set<unknown>} found
 */
function addParts(value, found) {
  for (const part of value instanceof Map || value instanceof Set ? value.values() : Object.values(value ?? {})) {
    if (typeof part === 'object' && !found.has(part)) addParts(part, found.add(part));
  }
}

/**
 * All the exports, less those that another one has within it, so that no level is checked twice.
 * @param {Record<string, unknown>} exports
 */
function dataOf(exports) {
  // Node gives a CommonJS module's exports once more under this name.
  const entries = Object.entries(exports).filter(([name, value]) => typeof value !== 'function' && name !== 'module.exports');
  const seen = new Set();
  for (const [, value] of entries) if (typeof value === 'object') addParts(value, seen);
  const kept = entries.filter(([, value]) => typeof value !== 'object' || (!seen.has(value) && seen.add(value)));
  return kept.length === 1 && typeof kept[0][1] === 'object' ? kept[0][1] : Object.fromEntries(kept);
}

/**
 * @param {string} file
 * @param {string} name
 */
async function exportedJson(file, name) {
  const loaded = await loadModule(file).catch((error) => {
    throw new Error(`running it failed: ${String(error?.message ?? error).replace(/\s*\nRequire stack:[^]*/, '').replace(/\s+/g, ' ').trim()}`);
  });
  const exports = Array.isArray(loaded) ? { default: loaded } : loaded;
  if (!name) return toJson(dataOf(exports));
  if (exports[name] === undefined) throw new Error(`it has no export called ${name}, only: ${Object.keys(exports).join(', ') || 'none'}`);
  if (typeof exports[name] === 'function') throw new Error(`${name} is a function; export what it returns`);
  return toJson(exports[name]);
}

writeFileSync(3, await exportedJson(process.argv[2], process.argv[3]).catch((error) => `!${error.message}`));
process.exit(0);
