// What Emscripten puts around imports.js.
declare function addToLibrary(functions: Record<string, unknown>): void;
declare const host: {
  calls: Record<string, (...texts: string[]) => unknown>;
  read(descriptor: number, into: Buffer, offset: number): number;
  write(descriptor: number, bytes: Buffer): number;
};
declare const Module: { endBy(signal: string): void };
declare const ERRNO_CODES: Record<string, number>;
declare const wasmMemory: WebAssembly.Memory;
declare function UTF8ToString(address: number): string;
declare function bytesAt(address: number, size: number): Buffer;
declare function errnoOf(error: unknown): number;
declare function _malloc(size: number): number;
declare function _host_pipe_closed(): void;
