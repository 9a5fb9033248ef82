// Runs an engine in a worker. It ships as text, since no bundler can then lose or rewrite it.
/* exported serve */

/** @param {Pick<MessagePort, 'onmessage' | 'postMessage'>} port */
function serve(port) {
  const NOT_SUPPORTED = 52;
  /** @type {Record<string, (...numbers: number[]) => number> & { memory: WebAssembly.Memory }} */
  let engine;

  /** An engine has a clock and an empty environment, and no files. */
  const system = {
    clock_time_get(/** @type {number} */ _clock, /** @type {bigint} */ _precision, /** @type {number} */ address) {
      new DataView(engine.memory.buffer).setBigUint64(address >>> 0, BigInt(Math.round(performance.now() * 1e6)), true);
      return 0;
    },
    environ_sizes_get(/** @type {number} */ count, /** @type {number} */ size) {
      for (const address of [count, size]) new DataView(engine.memory.buffer).setUint32(address, 0);
      return 0;
    },
    environ_get: () => 0,
  };
  const imports = new Proxy(system, { get: (target, name) => Reflect.get(target, name) ?? (() => NOT_SUPPORTED) });

  /** @param {import('./pool.mjs').Request} request */
  function answer({ module, name, texts }) {
    if (module) {
      engine = /** @type {any} */ (new WebAssembly.Instance(module, { env: imports, wasi_snapshot_preview1: imports }).exports);
      engine._initialize();
    }
    texts.forEach((text, which) => {
      const bytes = typeof text === 'string' ? new TextEncoder().encode(text) : text;
      const address = engine.room_for_text(which, bytes.length) >>> 0;
      new Uint8Array(engine.memory.buffer).set(bytes, address);
    });
    const start = engine[name]() >>> 0;
    const memory = new Uint8Array(engine.memory.buffer);
    return { json: new TextDecoder().decode(memory.subarray(start, memory.indexOf(0, start))), memoryBytes: memory.length };
  }

  port.onmessage = ({ data }) => port.postMessage(answer(data));
}
