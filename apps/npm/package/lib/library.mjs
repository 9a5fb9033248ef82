// The library's functions. Each hands its arguments to libgen as JSON, which checks them and fills in the defaults.
import { toJson } from './json.mjs';
import { towerLevel } from './levels.mjs';
import { Pool } from './pool.mjs';

/** @typedef {typeof import('../types/index.js')} Api */

/**
 * @param {Pool} pool
 * @param {string} name
 * @param {unknown} subject JSON already, if it is a string
 * @param {{ signal?: AbortSignal }} [options]
 */
async function call(pool, name, subject, options = {}) {
  const { signal, ...rest } = Object(options);
  const texts = [typeof subject === 'string' ? subject : toJson(subject), toJson(typeof options === 'object' ? rest : options, true)];
  const { value, error } = JSON.parse(await pool.call({ name, texts }, signal));
  if (error !== undefined) throw new Error(error);
  return value;
}

/**
 * @param {import('./pool.mjs').Platform} platform
 * @returns {Pick<Api, 'generateTower' | 'generateStage' | 'solve' | 'verify' | 'hint'>}
 */
export function libraryOn(platform) {
  const poolOf = (/** @type {() => Promise<{ packed: string, source: string }>} */ importEngine) =>
    new Pool(platform, async () => {
      const { packed, source } = await importEngine();
      return { source, module: await WebAssembly.compile(await platform.unpack(packed)) };
    });
  const towers = poolOf(() => import('./tower-engine.mjs'));
  const hints = poolOf(() => import('./hint-engine.mjs'));
  const full = poolOf(() => import('./full-engine.mjs'));
  return {
    generateTower: async (options) => towerLevel(await call(towers, 'generate_tower', null, options)),
    generateStage: (/** @type {object} */ options) => call(full, 'generate_stage', null, options),
    solve: (stage, options) => call(full, 'solve', stage, options),
    verify: (levels, options) => call(full, 'verify', levels, options),
    hint: (position, options) => call(hints, 'hint', position, { signal: position?.signal, ...options }),
  };
}
