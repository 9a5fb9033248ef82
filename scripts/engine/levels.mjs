// Finds the levels in a pack, or in whatever a game exports.
import { readFileSync } from 'node:fs';

/** @typedef {import('./api.js').TowerEntry | import('./api.js').StageEntry} Entry */

const PACK_VERSION = 1;
const STRING_OR_COMMENT = /("[^"\\]*(?:\\.[^"\\]*)*")|\/\/.*|\/\*[^]*?\*\//g;

/**
 * @param {string | URL} file `-` is standard input.
 * @returns {any}
 */
export function readJson(file) {
  const text = new TextDecoder().decode(readFileSync(file === '-' ? 0 : file));
  // Looking first spares a large generated pack, which has no slash, the slow pass.
  return JSON.parse(text.includes('/') ? text.replace(STRING_OR_COMMENT, '$1') : text);
}

/**
 * @param {any} level
 * @param {number} index
 * @param {any} parent the object that holds the list
 * @returns {Entry}
 */
function entryOf(level, index, parent) {
  const name = String(level?.name ?? (level?.seed === undefined ? `level ${index}` : `seed ${level.seed}`));
  if (level?.config || level?.layers) return { kind: 'tower', name, config: level.config ?? level };
  if (!level?.board) throw new Error(`${name} is neither a tower nor a stage`);
  const { cols = parent.cols, rows = parent.rows, colours = parent.colours } = level;
  const [rules, legend] = [{ ...parent.rules, ...level.rules }, { ...parent.legend, ...level.legend }];
  return { kind: 'stage', name, stage: level, setting: { ...parent, cols, rows, colours, rules, legend } };
}

/**
 * @param {string} file
 * @returns {Entry[]}
 */
export function readLevels(file) {
  const root = readJson(file);
  if (root?.format && root.version > PACK_VERSION) {
    throw new Error(`${root.format} version ${root.version} is newer than this script, which reads ${PACK_VERSION}`);
  }
  const list = [root, root?.stages, root?.levels].find(Array.isArray);
  if (list?.length === 0) throw new Error('it has no levels');
  return list ? list.map((level, index) => entryOf(level, index, list === root ? {} : root)) : [entryOf(root, 0, {})];
}
