// Which levels are listed, and in what order.
import { columns, pack } from './levels.js';

/** @typedef {(row: number) => boolean} RowTest */

/** @type {Record<string, (a: number, b: number) => boolean>} */
const COMPARISONS = {
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '=': (a, b) => a === b,
  '>=': (a, b) => a >= b,
  '>': (a, b) => a > b,
};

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

/**
 * @param {string} word
 * @returns {RowTest}
 */
function wordTest(word) {
  const [, key, sign, bound] = /^(.+?)(<=|>=|<|>|=)(.+)$/.exec(word) ?? [];
  const column = columns.find((each) => each.key.toLowerCase() === key);
  if (!column) return (row) => textOfRow(row).includes(word);
  return (row) => {
    const value = column.values[row];
    return typeof value === 'number' ? COMPARISONS[sign](value, Number(bound)) : sign === '=' && value?.toLowerCase() === bound;
  };
}

/**
 * Each word must hold: a comparison such as `par>=4`, or else some of the level's text.
 * @param {string} query
 * @returns {RowTest}
 */
export function queryTest(query) {
  const words = query.toLowerCase().replace(/\s+(<=|>=|<|>|=)\s+/g, '$1').split(/\s+/);
  const tests = words.filter(Boolean).map(wordTest);
  return (row) => tests.every((test) => test(row));
}

/** Puts "stage 9" before "stage 10". */
export const collator = new Intl.Collator('en', { numeric: true });

/**
 * Levels without a value come last, either way.
 * @param {number[]} rows
 * @param {import('./levels.js').Column} column
 * @param {number} direction 1 or -1.
 */
export function sortedRows(rows, { values, numeric }, direction) {
  return [...rows].sort((a, b) => {
    const [first, second] = [values[a], values[b]];
    if (first === null || second === null) return Number(first === null) - Number(second === null);
    return direction * (numeric ? Number(first) - Number(second) : collator.compare(String(first), String(second)));
  });
}
