// What the programs ask of the system, on any of their threads. It decides nothing: failures go back as errno.
const fs = require('node:fs');
const path = require('node:path');
const { Worker } = require('node:worker_threads');

const isWindows = process.platform === 'win32';
const pause = new Int32Array(new SharedArrayBuffer(4));

/** Node would make a file called NUL. */
const located = (/** @type {string} */ name) => (isWindows && /^nul$/i.test(name) ? require('node:os').devNull : name);

/** @param {fs.BigIntStats} status */
const statusText = ({ mode, size, dev, ino, nlink, uid, gid, mtimeNs }) =>
  [mode, size, BigInt.asUintN(32, dev), BigInt.asUintN(64, ino), nlink, uid, gid, mtimeNs / 1_000_000_000n, mtimeNs % 1_000_000_000n].join(' ');

/** @param {number} descriptor */
function statusOf(descriptor) {
  try {
    return statusText(fs.fstatSync(descriptor, { bigint: true }));
  } catch (error) {
    // Windows need not describe an inherited handle, which can then be read as a pipe is.
    if (isWindows && descriptor <= 2) return `${fs.constants.S_IFIFO} 0 0 0 1 0 0 0 0`;
    throw error;
  }
}

/** Loading `tty` takes milliseconds, which a file or a pipe is spared. */
const isTerminal = (/** @type {number} */ descriptor) =>
  (isWindows || fs.fstatSync(descriptor).isCharacterDevice()) && require('node:tty').isatty(descriptor);

/** @type {Record<string, (...texts: string[]) => unknown>} */
exports.calls = {
  open(name, flagNames, mode) {
    const flags = flagNames.split(' ').map((flag) => fs.constants[/** @type {'O_RDWR'} */ (flag)]);
    return fs.openSync(located(name), flags.reduce((all, flag) => all | flag), Number(mode));
  },
  close: (descriptor) => fs.closeSync(Number(descriptor)),
  stat: (name) => statusText(fs.statSync(located(name), { bigint: true })),
  fstat: (descriptor) => statusOf(Number(descriptor)),
  access: (name, mode) => fs.accessSync(name, Number(mode)),
  fsync: (descriptor) => fs.fsyncSync(Number(descriptor)),
  fchmod: (descriptor, mode) => fs.fchmodSync(Number(descriptor), Number(mode)),
  fchown: (descriptor, owner, group) => fs.fchownSync(Number(descriptor), Number(owner), Number(group)),
  link: (from, to) => fs.linkSync(from, to),
  rename: (from, to) => fs.renameSync(from, to),
  unlink: (name) => fs.unlinkSync(name),
  isatty: (descriptor) => isTerminal(Number(descriptor)),
  geteuid: () => process.geteuid?.() ?? 0,

  folderOf: (name) => path.dirname(name),
  fileNameOf: (name) => path.basename(name),
  // Not path.join(), which would work out a `..` that follows a link.
  inFolder: (folder, name) => (path.isAbsolute(name) ? name : folder + (folder.endsWith('/') || folder.endsWith(path.sep) ? '' : path.sep) + name),
  plainPath: (name) => path.normalize(name).replaceAll(path.sep, '/'),
  realPath: (name) => fs.realpathSync.native(name),
  linkTarget: (name) => fs.readlinkSync(name),
  namesIn: (folder) => fs.readdirSync(folder).join('/'),

  runModule: (file, exportName) => require('./run-module.cjs').runModule(file, exportName),
  studioPage(json) {
    const packed = require('node:zlib').gzipSync(json, { level: 9 }).toString('base64');
    return fs.readFileSync(path.join(__dirname, 'studio.html'), 'utf8').replace('<!--embedded-->', packed);
  },
};

/**
 * Whoever shares a pipe or a terminal may have made it non-blocking.
 * @param {() => number} transfer
 */
function waiting(transfer) {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EAGAIN') throw error;
      Atomics.wait(pause, 0, 0, 1);
    }
  }
}

/** @type {(descriptor: number, into: Buffer, offset: number) => number} */
exports.read = (descriptor, into, offset) => {
  try {
    return waiting(() => fs.readSync(descriptor, into, 0, into.length, offset));
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === 'EOF') return 0; // How a pipe ends on Windows.
    throw error;
  }
};

/** @type {(import('node:tty').WriteStream | false)[]} */
const consoles = [];

/** @type {(descriptor: number, bytes: Buffer) => number} */
exports.write = (descriptor, bytes) => {
  // Written as a file, a Windows console would show neither UTF-8 nor colour.
  const stream = isWindows && descriptor <= 2 && (consoles[descriptor] ??= isTerminal(descriptor) && new (require('node:tty').WriteStream)(descriptor));
  if (!stream) return waiting(() => fs.writeSync(descriptor, bytes));
  stream.write(Buffer.from(bytes));
  return bytes.length;
};

exports.environment = () => ({ ...(isWindows && { TMPDIR: require('node:os').tmpdir() }), ...process.env });

/** A thread that may close a file that another opened, recurse deeply, and leave the standard streams alone. */
exports.Thread = class extends Worker {
  /**
   * @param {string} script
   * @param {import('node:worker_threads').WorkerOptions} options
   */
  constructor(script, options) {
    super(script, { ...options, trackUnmanagedFds: false, resourceLimits: { stackSizeMb: 16 }, stdout: true, stderr: true });
  }
};
