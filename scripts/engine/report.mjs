// What check-in-engine tells its user: lines, progress and the exit status.
export const [AGREES, DIFFERS, ERROR, UNDECIDED] = [0, 1, 2, 3];

/**
 * Users' text, made unable to act on the terminal.
 * @param {string} text
 */
const printable = (text) =>
  text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);

/**
 * @param {string} line
 * @param {NodeJS.WriteStream} stream
 */
export const say = (line, stream = process.stdout) => void stream.write(`${printable(line)}\n`);

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/**
 * Shows how long work is going: in place on a terminal, and ever more seldom in a log.
 * @param {() => string} describe
 * @returns {() => void} ends it
 */
export function showProgress(describe) {
  const { stderr } = process;
  const erase = '\r\x1b[K';
  let beats = 0;
  const timer = setInterval(() => {
    beats++;
    if (stderr.isTTY) stderr.write(erase + printable(describe()).slice(0, (stderr.columns || 80) - 1));
    else if (beats > 1 && Number.isInteger(Math.log2(beats))) say(describe(), stderr);
  }, 250);
  return () => {
    clearInterval(timer);
    if (stderr.isTTY && beats) stderr.write(erase);
  };
}
