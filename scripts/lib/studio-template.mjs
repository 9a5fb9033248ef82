// The studio as one HTML file, but for the levels that level-studio puts in.
import fs from 'node:fs';
import path from 'node:path';

const root = path.resolve(import.meta.dirname, '../..');
const read = (/** @type {string} */ name) => fs.readFileSync(path.resolve(root, name), 'utf8');

/**
 * A page that is one file cannot import, so each module comes after those that it uses. Their top-level names must differ.
 * @param {string} file
 * @param {Set<string>} seen
 * @returns {string}
 */
function joined(file, seen) {
  if (seen.has(file)) return '';
  seen.add(file);
  return read(file).replace(/^import .* from '(.*)';$/gm, (_, name) => joined(path.resolve(root, file, '..', name), seen));
}

/**
 * @param {string} engine As gzip in base 64.
 * @param {string} notices The folder with the licence of each library in it.
 */
export function studioTemplate(engine, notices) {
  /** @type {Record<string, string>} */
  const parts = {
    style: `<style>\n${read('libgen/view/page/shared.css')}${read('apps/studio/page/studio.css')}</style>`,
    player: read('libgen/view/page/player.html'),
    art: read('libgen/view/drawing/art.svg').replace('<svg', '<svg id="art" aria-hidden="true"'),
    notices: fs.readdirSync(notices).map((name) => `\n${name}\n\n${read(path.resolve(notices, name))}`).join(''),
    engine,
    worker: read('apps/npm/package/lib/worker.js'),
    script: joined('apps/studio/page/main.js', new Set()),
  };
  return read('apps/studio/page/studio.html').replace(/<!--(\w+)-->/g, (mark, name) => parts[name] ?? mark);
}
