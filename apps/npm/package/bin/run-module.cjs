// Gets the exports of a user's module. It runs in a process of its own, so that whatever it prints, leaves running
// or throws cannot spoil the program's output.
const { spawnSync } = require('node:child_process');
const path = require('node:path');

/**
 * @param {string} file
 * @param {string} exportName empty for all
 * @returns {string} JSON, or `!` and why there is none
 */
exports.runModule = (file, exportName) => {
  const { error, output, status, signal } = spawnSync(process.execPath, [path.join(__dirname, 'print-exports.mjs'), file, exportName], {
    stdio: ['ignore', 2, 2, 'pipe'],
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (error) throw error;
  return (status === 0 && output[3]) || `!it ended with ${signal ?? `status ${status}`} before its exports could be read`;
};
