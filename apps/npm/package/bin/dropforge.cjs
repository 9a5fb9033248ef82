#!/usr/bin/env node
// dropforge PROGRAM ARGUMENT...
// CommonJS, since it starts sooner than a module does.
const { version, config } = require('../package.json');

const USAGE = `Usage: dropforge PROGRAM [ARGUMENT...]

PROGRAM is one of: ${[...config.programs, 'check-in-engine'].join(', ')}
Each has its own --help. A FILE may be JSON, or a module, as stages.ts or stages.ts#DROP_PUZZLES.`;

/**
 * @param {string} program
 * @param {string[]} args
 */
function run(program, args) {
  /** @param {'SIGINT' | 'SIGTERM' | 'SIGHUP' | 'SIGPIPE'} signal */
  function endBy(signal) {
    runtime._abandon_outputs?.();
    // Windows would report a killed process as status 1, which says that a level is wrong.
    if (process.platform === 'win32') process.exit(signal === 'SIGPIPE' ? 141 : 128 + require('node:os').constants.signals[signal]);
    // Losing its last listener gives a signal its default action, even one that Node ignores.
    process.on(signal, endBy).removeAllListeners(signal).kill(process.pid, signal);
  }
  /** @type {import('./programs.cjs').Runtime} */
  const runtime = { arguments: [program, ...args], endBy };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, endBy);
  process.on('uncaughtException', (error) => {
    runtime._abandon_outputs?.();
    console.error(`${program}: stopped by a fault in dropforge, or for want of memory: ${error.message}`);
    process.exit(2);
  });
  require('./programs.cjs')(runtime);
}

const [program, ...given] = process.argv.slice(2);
const args = process.platform === 'win32' ? require('./wildcards.cjs').expanded(given) : given;
if (config.programs.includes(program)) {
  run(program, args);
} else if (program === 'check-in-engine') {
  process.argv.splice(2, Infinity, ...args);
  import('../scripts/check-in-engine.mjs');
} else if (program === '--version') {
  console.log(`dropforge ${version}`);
} else if (program === '--help' || program === '-h') {
  console.log(USAGE);
} else {
  console.error(program === undefined ? USAGE : `dropforge: there is no program called ${JSON.stringify(program)}\n${USAGE}`);
  process.exitCode = 2;
}
