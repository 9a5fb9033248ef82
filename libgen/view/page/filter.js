// Which levels are listed, and in what order.
import { columns, pack } from './levels.js';

/** @typedef {(row: number) => boolean} RowTest */

/** @typedef {import('./levels.js').Column} Column */

/** @type {Record<string, (a: number, b: number) => boolean>} */
const ORDERS = {
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>=': (a, b) => a >= b,
  '>': (a, b) => a > b,
};
/** @type {Record<string, string | undefined>} */
const FLAG_WORDS = { true: 'yes', false: 'no' };

/** @type {string[] | undefined} */
let searchable;

/**
 * All the text of a level, findings included, in lower case.
 * @param {number} row
 */
function textOfRow(row) {
  searchable ??= pack.names.map((_, each) => {
    const textual = columns.filter(({ key, numeric }) => !numeric || key === 'seed');
    const findings = Object.values(pack.findings[each] ?? {}).flat();
    return [...textual.map(({ values }) => values[each]), ...findings].join('\n').toLowerCase();
  });
  return searchable[row];
}

/** @param {string} text */
function numberIn(text) {
  if (!text || !Number.isFinite(Number(text))) throw new SyntaxError(`"${text}" is no number`);
  return Number(text);
}

/**
 * @param {Column} column
 * @param {string} relation
 * @param {string} word
 * @returns {(value: number | string) => boolean}
 */
function valueTest({ label, values }, relation, word) {
  const hasNumbers = values.some((value) => typeof value === 'number');
  const hasText = values.some((value) => typeof value === 'string');
  if (Object.hasOwn(ORDERS, relation) || (hasNumbers && word.includes('..'))) {
    if (!hasNumbers) throw new SyntaxError(`${label} is no number, so use = or !=`);
    const [low, high] = word.split('..');
    if (Object.hasOwn(ORDERS, relation)) {
      const bound = numberIn(word);
      return (value) => typeof value === 'number' && ORDERS[relation](value, bound);
    }
    const [least, most] = [low ? numberIn(low) : -Infinity, high ? numberIn(high) : Infinity];
    if (least > most) throw new SyntaxError(`${least} is above ${most}; write the lower end first`);
    return (value) => typeof value === 'number' && least <= value && value <= most;
  }
  const number = hasText ? Number(word) : numberIn(word);
  const words = [word, FLAG_WORDS[word]];
  return (value) => (typeof value === 'number' ? value === number : [value, ...value.split(', ')].some((item) => words.includes(item.toLowerCase())));
}

/**
 * @param {string} word
 * @returns {RowTest}
 */
function wordTest(word) {
  const [, key, relation, bound] = /^([^<>=!]*)([<>=]+|![<>=]+)(.*)$/.exec(word) ?? [];
  if (!relation) return (row) => textOfRow(row).includes(word);
  const column = columns.find((each) => each.key.toLowerCase() === key);
  if (!column && pack.names.some((_, row) => textOfRow(row).includes(word))) return (row) => textOfRow(row).includes(word);
  if (!column) throw new SyntaxError(`there is no column called "${key}"`);
  if (!bound || !/^(<=?|>=?|==?|!=)$/.test(relation)) throw new SyntaxError(`"${word}" is no condition`);
  const holds = valueTest(column, relation, bound);
  return (row) => {
    const value = column.values[row];
    return value !== null && holds(value) !== (relation === '!=');
  };
}

/**
 * Each word must hold: a condition as for `level-pack select --where`, or else some of the level's text. A column may
 * be named as its heading is. Throws a SyntaxError that says what was not understood.
 * @param {string} query
 * @returns {RowTest}
 */
export function queryTest(query) {
  let text = ` ${query.toLowerCase().replace(/\s+/g, ' ').replace(/ ?(!?[<>=]+) ?/g, '$1')}`;
  for (const { key, label } of [...columns].sort((a, b) => b.label.length - a.label.length)) {
    for (const sign of '<>=!') text = text.replaceAll(` ${label.toLowerCase()}${sign}`, () => ` ${key.toLowerCase()}${sign}`);
  }
  const tests = text.split(' ').filter(Boolean).map(wordTest);
  return (row) => tests.every((test) => test(row));
}

const DIFFICULTIES = ['easy', 'medium', 'hard', 'very-hard'];
const collator = new Intl.Collator('en', { numeric: true });

/**
 * Puts "stage 9" before "stage 10", and the difficulties first, in their own order.
 * @param {string} a
 * @param {string} b
 */
export function compareText(a, b) {
  const rank = (/** @type {string} */ text) => (DIFFICULTIES.includes(text) ? DIFFICULTIES.indexOf(text) : DIFFICULTIES.length);
  return rank(a) - rank(b) || collator.compare(a, b);
}

/**
 * Levels without a value come last, either way.
 * @param {number[]} rows
 * @param {Column} column
 * @param {number} direction 1 or -1.
 */
export function sortedRows(rows, { values, numeric }, direction) {
  return [...rows].sort((a, b) => {
    const [first, second] = [values[a], values[b]];
    if (first === null || second === null) return Number(first === null) - Number(second === null);
    return direction * (numeric ? Number(first) - Number(second) : compareText(String(first), String(second)));
  });
}
