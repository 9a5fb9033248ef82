// How the user's files are loaded. The npm package has its own version of this file, with a loader for TypeScript.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

/**
 * @param {string} file
 * @returns {Promise<any>}
 */
export const loadModule = (file) => import(pathToFileURL(resolve(file)).href);

/** @param {string | URL} file `-` is standard input. */
export const readText = (file) => new TextDecoder().decode(readFileSync(file === '-' ? 0 : file));
