// The module that Emscripten writes beside programs.wasm.
declare function start(runtime: start.Runtime): Promise<unknown>;

declare namespace start {
  interface Runtime {
    arguments: string[];
    endBy(signal: 'SIGPIPE'): void;
    /** Removes the unfinished outputs. It is there once the module has loaded. */
    _abandon_outputs?(): void;
  }
}

export = start;
