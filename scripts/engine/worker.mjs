// One thread of the search: it plays every grab and throw from the positions that it is sent.
import { parentPort, workerData } from 'node:worker_threads';

import { loadEngine } from './load.mjs';
import { extended, inputsOf } from './paths.mjs';
import { isCleared, judged, play, speller, startGame } from './stages.mjs';

/** @typedef {import('./api.js').DropGameState} DropGameState */
/**
 * The positions reached, as a path for each key, and a path that wins.
 * @typedef {{ grabbed: Map<string, string>, thrown: Map<string, string>, winByGrab?: string, winByThrow?: string }} Reply
 */

const engine = await loadEngine(workerData);
const countOf = (/** @type {DropGameState} */ state) => state.pieces.length + state.hand.length;

class Explorer {
  /** @param {string} configText */
  constructor(configText) {
    this.configText = configText;
    /** @type {import('./api.js').DropConfig} */
    this.config = JSON.parse(configText);
    this.spell = speller(this.config);
    this.game = startGame(engine, this.config);
    const state = judged(this.game);
    /** The positions along the last path, since the next mostly starts as it did. */
    this.trail = [{ path: '', state, snapshot: this.game.snapshot() }];
  }

  /** @param {string} path */
  reach(path) {
    const { game, trail } = this;
    while (!path.startsWith(trail[trail.length - 1].path)) trail.pop();
    game.restore(trail[trail.length - 1].snapshot);
    for (const [input, col] of inputsOf(path.slice(trail.length - 1))) {
      const state = this.after(trail[trail.length - 1].state, input, col);
      trail.push({ path: path.slice(0, trail.length), state, snapshot: game.snapshot() });
    }
    return trail[trail.length - 1];
  }

  /**
   * @param {DropGameState} before
   * @param {'grab' | 'throw'} input
   * @param {number} col
   */
  after(before, input, col) {
    const { state } = play(this.game, input, col);
    return countOf(state) < countOf(before) || !state.pieces.length ? judged(this.game, state) : state;
  }

  /**
   * @param {string} path
   * @param {boolean} mayThrow
   * @param {Reply} reply
   */
  expand(path, mayThrow, reply) {
    const { state: before, snapshot } = this.reach(path);
    if (isCleared(before)) reply.winByGrab ??= path;
    if (before.status !== 'playing' || (before.hand.length && !mayThrow)) return;
    /** @type {('grab' | 'throw')[]} */
    const inputs = before.hand.length ? ['grab', 'throw'] : ['grab'];
    for (const input of inputs) {
      for (let col = 0; col < this.config.cols; col++) {
        const state = this.after(before, input, col);
        this.game.restore(snapshot);
        const next = extended(path, input, col);
        if (isCleared(state)) reply[input === 'grab' ? 'winByGrab' : 'winByThrow'] ??= next;
        if (state.status !== 'playing' || (state.hand.length && !mayThrow)) continue;
        const { columns, hand } = this.spell(state);
        const reached = input === 'grab' ? reply.grabbed : reply.thrown;
        const key = [...columns, hand].join('\n');
        if (!reached.has(key)) reached.set(key, next);
      }
    }
  }
}

/** @type {Explorer | undefined} */
let explorer;

parentPort?.on('message', (/** @type {{ config: string, paths: string[], mayThrow: boolean }} */ request) => {
  if (explorer?.configText !== request.config) explorer = new Explorer(request.config);
  /** @type {Reply} */
  const reply = { grabbed: new Map(), thrown: new Map() };
  for (const path of request.paths) explorer.expand(path, request.mayThrow, reply);
  parentPort?.postMessage(reply);
});
