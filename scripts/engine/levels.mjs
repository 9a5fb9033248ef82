// Finds the levels in a pack, or in whatever a game exports.
import { readText } from './modules.mjs';

/** @typedef {import('./api.js').TowerEntry | import('./api.js').StageEntry} Entry */

const PACK_VERSION = 1;
const STRING_OR_COMMENT = /("[^"\\]*(?:\\.[^"\\]*)*")|\/\/.*|\/\*[^]*?\*\//g;

/**
 * @param {string | URL} file `-` is standard input.
 * @returns {any}
 */
export function readJson(file) {
  const text = readText(file);
  // Looking first spares a large generated pack, which has no slash, the slow pass.
  return JSON.parse(text.includes('/') ? text.replace(STRING_OR_COMMENT, '$1') : text);
}

/** @param {any} value */
const isTower = (value) => Array.isArray(value?.layers) && Array.isArray(value.layers[0]?.sectors);

/**
 * @param {any} level
 * @returns {import('./api.js').Replay | undefined}
 */
const replayOf = (level) => level.replay ?? level.solution?.map((/** @type {any} */ step) => [1, step.rotate, step.hold]);

/**
 * @param {any} outer what the objects further out state
 * @param {any} inner
 * @returns {import('./api.js').StageEntry['setting']}
 */
function settingWithin(outer, inner) {
  const { cols = outer.cols, rows = outer.rows, colours = outer.colours } = inner;
  const [rules, legend] = [{ ...outer.rules, ...inner.rules }, { ...outer.legend, ...inner.legend }];
  const timing = { ...outer.timing, ...(typeof inner.timing === 'object' && inner.timing) };
  return { ...(inner.objective && inner.timing ? inner : outer), cols, rows, colours, rules, legend, timing };
}

/**
 * Finds the levels at any depth. level-verify is what refuses a broken one.
 * @param {any} value
 * @param {string} place the path of the value, or what a level there is called
 * @param {import('./api.js').StageEntry['setting']} setting
 * @returns {Entry[]}
 */
function levelsIn(value, place, setting) {
  if (value === null || typeof value !== 'object') return [];
  const name = String(value.name ?? (value.seed === undefined ? place || 'level' : `seed ${value.seed}`));
  const config = [value.config, value].find(isTower);
  if (config) return [{ kind: 'tower', name, config, replay: replayOf(value) }];
  if (Array.isArray(value)) return value.flatMap((item, index) => levelsIn(item, `${place}[${index}]`, setting));
  const inner = settingWithin(setting, value);
  if (Array.isArray(value.board) && (place || !value.stages?.length)) return [{ kind: 'stage', name, stage: value, setting: inner }];
  if (value.format && value.version > PACK_VERSION) {
    throw new Error(`${value.format} version ${value.version} is newer than this script, which reads ${PACK_VERSION}`);
  }
  const found = Object.entries(value).flatMap(([key, member]) => levelsIn(member, place ? `${place}.${key}` : key, inner));
  if (found.length === 0 && [value.solution, value.replay].some(Array.isArray)) throw new Error(`${name} is neither a tower nor a stage`);
  return found;
}

/**
 * @param {string} file
 * @returns {Entry[]}
 */
export function readLevels(file) {
  const levels = levelsIn(readJson(file), '', {});
  if (levels.length === 0) throw new Error('it has no levels');
  return levels;
}
