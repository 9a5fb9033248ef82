// A thread for each core, each with its own copy of the engine.
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';

/** @typedef {import('./worker.mjs').Reply} Reply */

/** Enough to make a message's cost small, and few enough that the threads finish together. */
const MOST_PATHS = 128;
const LONGEST_TIMER = 2 ** 31 - 1;

export class Workers {
  /** @type {Worker[]} */
  #threads = [];
  #module;

  /** @param {string} module */
  constructor(module) {
    this.#module = module;
  }

  /**
   * Tries every input after each path.
   * @param {import('./api.js').DropConfig} config
   * @param {string[]} paths
   * @param {boolean} mayThrow
   * @param {number} deadline by performance.now()
   * @returns {Promise<Reply[] | null>} in the order of the paths, or null if time ran out
   */
  async expand(config, paths, mayThrow, deadline) {
    if (performance.now() >= deadline) return null;
    while (this.#threads.length < availableParallelism()) {
      this.#threads.push(new Worker(new URL('worker.mjs', import.meta.url), { workerData: this.#module }));
    }
    const size = Math.min(MOST_PATHS, Math.ceil(paths.length / this.#threads.length / 4));
    const request = { config: JSON.stringify(config), mayThrow };
    const timeUp = new AbortController();
    const timer = setTimeout(() => timeUp.abort(), Math.min(LONGEST_TIMER, deadline - performance.now()));
    /** @type {Reply[]} */
    const replies = [];
    let next = 0;
    const feed = async (/** @type {Worker} */ thread) => {
      for (let part = next++; part * size < paths.length; part = next++) {
        thread.postMessage({ ...request, paths: paths.slice(part * size, (part + 1) * size) });
        [replies[part]] = await once(thread, 'message', { signal: timeUp.signal });
      }
    };
    try {
      await Promise.all(this.#threads.map(feed));
      return replies;
    } catch (error) {
      // Even an engine that is stuck in a loop stops this way.
      this.stop();
      if (timeUp.signal.aborted) return null;
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  stop() {
    for (const thread of this.#threads.splice(0)) thread.on('error', () => {}).terminate();
  }
}
