// Loads JavaScript or TypeScript as a game's bundler would: with imports that lack endings, enums and tsconfig paths.
import { resolve } from 'node:path';

import { createJiti } from 'jiti';

/**
 * @param {string} file
 * @returns {Promise<any>}
 */
export function loadModule(file) {
  const path = resolve(file);
  return createJiti(path, { fsCache: false, interopDefault: false, jsx: true, tsconfigPaths: true }).import(path);
}
