// The workers of one engine. A call has a worker to itself, so that stopping the worker stops just that call.

/** @typedef {{ name: string, texts: (string | Uint8Array)[], module?: WebAssembly.Module }} Request */
/** @typedef {{ json: string, memoryBytes: number }} Reply */
/** @typedef {{ ask(request: Request): Promise<Reply>, stop(): void }} Thread */
/**
 * @typedef {object} Platform
 * @property {number} cores
 * @property {(packed: string) => Promise<BufferSource>} unpack from gzip in base 64
 * @property {(source: string) => Thread} startThread
 */

/** WebAssembly never gives memory back, so a worker that has grown past this is stopped once it is left idle. */
const MOST_KEPT_BYTES = 64 << 20;
const IDLE_MILLISECONDS = 3000;

export class Pool {
  /** @type {{ thread: Thread, timer?: any }[]} */
  #idle = [];
  /** @type {Set<() => void>} */
  #waiting = new Set();
  /** @type {Promise<{ module: WebAssembly.Module, source: string }> | undefined} */
  #engine;
  #busy = 0;
  #platform;
  #loadEngine;

  /**
   * @param {Platform} platform
   * @param {() => Promise<{ module: WebAssembly.Module, source: string }>} loadEngine
   */
  constructor(platform, loadEngine) {
    this.#platform = platform;
    this.#loadEngine = loadEngine;
  }

  /**
   * @param {Request} request
   * @param {AbortSignal} [signal]
   * @returns {Promise<string>} JSON
   */
  call(request, signal) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      /** @type {Thread | undefined} */
      let thread;
      let isOver = false;

      /** @param {Reply} [reply] Without one, the thread is still at work or has failed. */
      const end = (reply) => {
        if (isOver) return;
        isOver = true;
        signal?.removeEventListener('abort', abort);
        if (!this.#waiting.delete(start)) this.#busy--;
        if (thread && reply) this.#keep(thread, reply.memoryBytes);
        else thread?.stop();
        this.#startNext();
      };
      const fail = (/** @type {unknown} */ error) => (end(), reject(error));
      const abort = () => fail(signal?.reason);
      const run = async () => {
        const { module, source } = await this.#load();
        if (isOver) return;
        const idle = this.#idle.pop();
        clearTimeout(idle?.timer);
        thread = idle?.thread ?? this.#platform.startThread(source);
        const reply = await thread.ask(idle ? request : { ...request, module });
        end(reply);
        resolve(reply.json);
      };
      const start = () => void run().catch(fail);

      signal?.addEventListener('abort', abort);
      this.#waiting.add(start);
      this.#startNext();
    });
  }

  /**
   * @param {Thread} thread
   * @param {number} memoryBytes
   */
  #keep(thread, memoryBytes) {
    const stop = () => {
      this.#idle = this.#idle.filter((idle) => idle.thread !== thread);
      thread.stop();
    };
    /** @type {any} */
    const timer = memoryBytes > MOST_KEPT_BYTES ? setTimeout(stop, IDLE_MILLISECONDS) : undefined;
    timer?.unref?.();
    this.#idle.push({ thread, timer });
  }

  #startNext() {
    // Two at least, so that one long call does not hold up the rest.
    if (this.#busy >= Math.max(2, this.#platform.cores)) return;
    const [start] = this.#waiting;
    if (!this.#waiting.delete(start)) return;
    this.#busy++;
    start();
  }

  #load() {
    this.#engine ??= this.#loadEngine().catch((error) => {
      this.#engine = undefined; // The network may be back by the next call.
      throw error;
    });
    return this.#engine;
  }
}
