// A breadth-first search of a stage in the engine, by throws. It has no bounds and skips no move.
//
// It takes two things for granted: a game at rest plays on by its board and hand alone, and only a throw empties
// a hand. A position is kept as the inputs that reach it, since an engine's snapshot may be large.
import { getHeapStatistics } from 'node:v8';

import { inputsOf } from './paths.mjs';

/** Positions that go to the workers between two merges of what they reach. */
const WAVE = 4096;
/** A Set of 2^24 entries is full. */
const MOST_POSITIONS = 15e6;

/** @typedef {{ solution?: [number[], number | null][], limit?: 'time' | 'memory' }} Outcome */

/**
 * @param {string} path
 * @returns {[number[], number | null][]}
 */
function solutionOf(path) {
  /** @type {[number[], number | null][]} */
  const moves = [];
  for (const [input, col] of inputsOf(path)) {
    if (moves.at(-1)?.[1] !== null) moves.push([[], null]);
    if (input === 'grab') moves[moves.length - 1][0].push(col);
    else moves[moves.length - 1][1] = col;
  }
  return moves;
}

export class Search {
  /** No fewer throws clear the stage. */
  throws = 0;
  /** Those from which every input has been tried. */
  positions = 0;
  /** @type {Set<string>} */
  #seen = new Set();
  #workers;
  #config;
  #deadline;

  /**
   * @param {import('./workers.mjs').Workers} workers
   * @param {import('./api.js').DropConfig} config
   * @param {number} seconds
   */
  constructor(workers, config, seconds) {
    this.#workers = workers;
    this.#config = config;
    this.#deadline = performance.now() + seconds * 1000;
  }

  /**
   * @param {number} mostThrows
   * @returns {Promise<Outcome>} with neither member if it is proved that there is no such win
   */
  async shortestWin(mostThrows) {
    for (let paths = ['']; paths.length && this.throws <= mostThrows; this.throws++) {
      /** @type {Map<string, string>} */
      const thrown = new Map();
      const outcome = await this.#exhaust(paths, this.throws < mostThrows ? thrown : null);
      if (outcome) return outcome;
      paths = [];
      for (const [key, path] of thrown) if (this.#isNew(key)) paths.push(path);
    }
    return {};
  }

  /** @param {string} key */
  #isNew(key) {
    return this.#seen.size < this.#seen.add(key).size;
  }

  /**
   * Tries every input from these positions, and from all that grabs lead to.
   * @param {string[]} paths
   * @param {Map<string, string> | null} thrown takes the path to each board after a throw; null if none is left
   * @returns {Promise<Outcome | undefined>}
   */
  async #exhaust(paths, thrown) {
    /** @type {string | undefined} */
    let winByThrow;
    for (let done = 0; done < paths.length; ) {
      const { used_heap_size: used, heap_size_limit: most } = getHeapStatistics();
      if (used > 0.7 * most || this.#seen.size + (thrown?.size ?? 0) > MOST_POSITIONS) return { limit: 'memory' };
      const wave = paths.slice(done, done + WAVE);
      const mayThrow = thrown !== null && winByThrow === undefined;
      const replies = await this.#workers.expand(this.#config, wave, mayThrow, this.#deadline);
      if (!replies) return { limit: 'time' };
      done += wave.length;
      this.positions += wave.length;
      for (const reply of replies) {
        if (reply.winByGrab !== undefined) return { solution: solutionOf(reply.winByGrab) };
        winByThrow ??= reply.winByThrow;
        for (const [key, path] of reply.grabbed) if (this.#isNew(key)) paths.push(path);
        for (const [key, path] of reply.thrown) if (!this.#seen.has(key) && !thrown?.has(key)) thrown?.set(key, path);
      }
    }
    // Only now is it known that grabs alone do not finish a throw sooner.
    if (winByThrow === undefined) return undefined;
    this.throws++;
    return { solution: solutionOf(winByThrow) };
  }
}
