// Loaded with --require, it shows the package a simulation of Windows: the working folder is C:\game, and the
// share \\server\levels is its folder `shared`.
const fs = require('node:fs');
const { registerHooks } = require('node:module');
const { win32 } = require('node:path');

const top = process.cwd();

function toHost(name) {
  if (typeof name !== 'string') return name;
  if (name === '\\\\.\\nul') return '/dev/null';
  if (name.startsWith('/')) return name; // The package's own files, and the temporary folder.
  const whole = win32.resolve('C:\\game', name).replace(/^\\\\server\\levels/, 'C:\\game\\shared');
  return /^C:\\game(\\|$)/i.test(whole) ? top + whole.slice(7).replaceAll('\\', '/') : `${top}/no-such-drive/file`;
}

const files = { ...fs };
for (const call of ['open', 'stat', 'lstat', 'access', 'unlink', 'readlink', 'readdir', 'readFile']) {
  files[`${call}Sync`] = (name, ...rest) => fs[`${call}Sync`](toHost(name), ...rest);
}
for (const call of ['linkSync', 'renameSync']) files[call] = (from, to) => fs[call](toHost(from), toHost(to));
files.realpathSync = (name) => fs.realpathSync(toHost(name)).replace(top, 'C:\\game').replaceAll('/', '\\');
files.realpathSync.native = files.realpathSync;

globalThis.simulated = {
  fs: files,
  path: { ...win32, resolve: (...names) => win32.resolve('C:\\game', ...names) },
  os: { ...require('node:os'), devNull: '\\\\.\\nul' },
};
Object.defineProperty(process, 'platform', { value: 'win32' });

const MARK = 'file:///simulated/';
registerHooks({
  resolve(specifier, context, next) {
    const name = specifier.replace('node:', '');
    const applies = name in globalThis.simulated && /host\.cjs|wildcards\.cjs|tinyglobby|fdir/.test(context.parentURL);
    return applies ? { url: `${MARK}${name}.cjs`, format: 'commonjs', shortCircuit: true } : next(specifier, context);
  },
  load(url, context, next) {
    if (!url.startsWith(MARK)) return next(url, context);
    return { format: 'commonjs', source: `module.exports = simulated.${url.slice(MARK.length, -4)}`, shortCircuit: true };
  },
});
