// Takes the place of scripts/engine/modules.mjs in the package, where a module may be TypeScript and a FILE a module.
import { readFileSync } from 'node:fs';

import { runModule } from '../../bin/run-module.cjs';

export { loadModule } from '../../bin/load-module.mjs';

/** @param {string | URL} file `-` is standard input. */
export function readText(file) {
  const module = /^(.*\.(?:[cm]?[jt]s|[jt]sx))(?:#([^#./\\]*))?$/i.exec(String(file));
  if (!module) return new TextDecoder().decode(readFileSync(file === '-' ? 0 : file));
  const answer = runModule(module[1], module[2] ?? '');
  if (answer.startsWith('!')) throw new Error(answer.slice(1));
  return answer;
}
