// A path is the inputs from a stage's start, as a string with a character for each.

/**
 * @param {string} path
 * @param {'grab' | 'throw'} input
 * @param {number} col
 */
export const extended = (path, input, col) => path + String.fromCharCode(2 * col + (input === 'throw' ? 1 : 0));

/**
 * @param {string} path
 * @returns {['grab' | 'throw', number][]}
 */
export const inputsOf = (path) => Array.from(path, (mark) => [mark.charCodeAt(0) % 2 ? 'throw' : 'grab', mark.charCodeAt(0) >> 1]);
