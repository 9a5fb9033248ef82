// libgen as WebAssembly. Edits and play run at once on the page's thread, and searches in workers.
import { byId } from '../../../libgen/view/page/dom.js';
import { browserPlatform } from '../../npm/package/lib/browser-platform.mjs';
import { Pool } from '../../npm/package/lib/pool.mjs';

/** What libgen says of bad input, as against a fault in the page. */
export class Refusal extends Error {}

/** The most for one search, in megabytes. */
const SEARCH_MEMORY = 512;

/** @param {string} id */
export const unpacked = (id) => browserPlatform.unpack(byId(id).textContent);

const compiled = { module: await WebAssembly.compile(await unpacked('engine')), source: byId('worker').textContent };
/** A proof, a check, a hint and suggestions may all be under way, and none should wait for another. */
const searchers = new Pool({ ...browserPlatform, cores: Math.max(4, browserPlatform.cores) }, async () => compiled);
const firstLooker = new Pool(browserPlatform, async () => compiled);

/** @param {string} json */
function valueIn(json) {
  const { value, error } = JSON.parse(json);
  if (error !== undefined) throw new Refusal(error);
  return value;
}

/** @type {any} The engine's port, as a worker would have it. */
const ownPort = { postMessage: (/** @type {import('../../npm/package/lib/pool.mjs').Reply} */ reply) => reply.json };
Reflect.get(window, 'serve')(ownPort);
/** @type {WebAssembly.Module | undefined} */
let unstarted = compiled.module;

/**
 * @param {string} name
 * @param {string | Uint8Array} subject
 * @param {object} options
 */
export function call(name, subject, options) {
  const data = { module: unstarted, name, texts: [subject, JSON.stringify(options)] };
  unstarted = undefined;
  return valueIn(ownPort.onmessage({ data }));
}

/**
 * @param {string} name
 * @param {string} subject
 * @param {object} options
 * @param {AbortSignal} [signal]
 */
export async function search(name, subject, options, signal, pool = searchers) {
  return valueIn(await pool.call({ name, texts: [subject, JSON.stringify({ ...options, memory: SEARCH_MEMORY })] }, signal));
}

/** @type {Promise<unknown>} */
let lastLook = Promise.resolve();

/**
 * A short search, on a worker that is never stopped, since starting another would take longer than most such searches.
 * @type {(name: string, subject: string, options: object, signal: AbortSignal) => Promise<any>}
 */
export async function firstLook(name, subject, options, signal) {
  const look = lastLook.then(() => (signal.throwIfAborted(), search(name, subject, options, undefined, firstLooker)));
  lastLook = look.catch(() => {});
  const value = await look;
  signal.throwIfAborted();
  return value;
}
