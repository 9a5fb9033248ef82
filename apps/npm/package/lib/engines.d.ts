// scripts/lib/assemble-package.mjs writes a module for each engine.
declare module '*-engine.mjs' {
  /** The WebAssembly, as gzip in base 64. In a module it is found by any bundler, as a .wasm file would not be. */
  export const packed: string;
  /** The text of worker.js. */
  export const source: string;
}
