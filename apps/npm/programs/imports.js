// The functions that host.hpp declares, as a library for Emscripten's linker. They only move values in and out of
// the module's memory; package/bin/host.cjs does the work.

addToLibrary({
  $host: "=require('./host.cjs')",
  $host__deps: ['$ENV'],
  $host__postset: 'Object.assign(ENV, host.environment()); globalThis.Worker = host.Thread;',

  $errnoOf__deps: ['$ERRNO_CODES'],
  /** @param {NodeJS.ErrnoException} error */
  $errnoOf: (error) => ERRNO_CODES[error.code ?? ''] ?? ERRNO_CODES.EIO,

  // Another thread may have grown the memory, so no view of it is kept.
  /** @type {(address: number, size: number) => Buffer} */
  $bytesAt: (address, size) => Buffer.from(wasmMemory.buffer, address >>> 0, size >>> 0),

  host_call__deps: ['$host', '$errnoOf', '$bytesAt', '$UTF8ToString', 'malloc'],
  /** @type {(name: number, texts: number, size: number, error: number) => number} */
  host_call: (name, texts, size, error) => {
    try {
      const answer = `${host.calls[UTF8ToString(name >>> 0)](...bytesAt(texts, size).toString().split('\0')) ?? ''}\0`;
      const bytes = Buffer.byteLength(answer);
      const address = _malloc(bytes);
      if (address === 0) throw Object.assign(new Error(), { code: 'ENOMEM' });
      bytesAt(address, bytes).write(answer);
      return address;
    } catch (failure) {
      bytesAt(error, 4).writeInt32LE(errnoOf(failure));
      return 0;
    }
  },

  host_read__deps: ['$host', '$errnoOf', '$bytesAt'],
  /** @type {(descriptor: number, into: number, size: number, offset: number) => number} */
  host_read: (descriptor, into, size, offset) => {
    try {
      return host.read(descriptor, bytesAt(into, size), offset);
    } catch (failure) {
      return -errnoOf(failure);
    }
  },

  host_write__deps: ['$host', '$errnoOf', '$bytesAt', 'host_pipe_closed'],
  /** @type {(descriptor: number, bytes: number, size: number) => number} */
  host_write: (descriptor, bytes, size) => {
    try {
      return host.write(descriptor, bytesAt(bytes, size));
    } catch (failure) {
      if (errnoOf(failure) === ERRNO_CODES.EPIPE) _host_pipe_closed();
      return -errnoOf(failure);
    }
  },

  // Only the main thread can end the process.
  host_pipe_closed__proxy: 'sync',
  host_pipe_closed__sig: 'v',
  host_pipe_closed: () => Module.endBy('SIGPIPE'),
  host_exit__proxy: 'sync',
  host_exit__sig: 'vi',
  /** @param {number} status */
  host_exit: (status) => process.exit(status),
});
