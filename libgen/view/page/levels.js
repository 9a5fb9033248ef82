// The data that level-view put in the page. A level is known by its row: its place among those of the page.
import { byId, html, inWords, verdictSign } from './dom.js';

/** @typedef {number | string | null} Value */
/** @typedef {{ key: string, label: string, values: Value[], numeric: boolean, varies: boolean }} Column */
/**
 * @typedef {object} Pack
 * @property {string} title
 * @property {string} tally
 * @property {string} [curve] A campaign's, as an SVG file.
 * @property {string[]} notes
 * @property {string} command The shell command that views the same files again.
 * @property {string} drawAll One that makes this page with every level drawn.
 * @property {number[]} places Through all the files, from 1.
 * @property {string[]} names
 * @property {string[]} verdicts
 * @property {{ key: string, values: Value[] }[]} facts
 * @property {Record<number, { problems: string[], warnings: string[] } | undefined>} findings By row.
 * @property {number[]} drawn The rows that have a playback.
 */
/**
 * @typedef {object} Playback
 * @property {string} headline
 * @property {string} summary
 * @property {import('./tower.js').Tower} [tower]
 * @property {import('./stage.js').Stage} [stage]
 * @property {import('./stage.js').Stage} [better] The same stage with the check's solution, where its own fails or is longer.
 */

/** @type {Pack} */
export const pack = JSON.parse(byId('pack').textContent);
export const drawnRows = new Set(pack.drawn);
export const allRows = pack.names.map((_, row) => row);

/**
 * @param {string} key
 * @param {Value[]} values
 * @returns {Column}
 */
function columnOf(key, values) {
  return {
    key,
    values,
    label: inWords(key),
    numeric: values.every((value) => typeof value !== 'string'),
    varies: values.some((value) => value !== values[0]),
  };
}

export const nameColumn = columnOf('name', pack.names);
export const verdictColumn = columnOf('verdict', pack.verdicts);
export const factColumns = pack.facts.map(({ key, values }) => columnOf(key, values));
export const seedColumn = factColumns.find(({ key }) => key === 'seed');
export const columns = [columnOf('#', pack.places), nameColumn, verdictColumn, ...factColumns];

/**
 * @param {number} row
 * @returns {Playback | undefined}
 */
export function playbackOf(row) {
  return drawnRows.has(row) ? JSON.parse(byId(`level-${row}`).textContent) : undefined;
}

/** @param {Value} value */
export function valueText(value) {
  return typeof value === 'number' && !Number.isInteger(value) ? String(Number(value.toPrecision(6))) : String(value ?? '');
}

/** @param {number} count */
export function countText(count) {
  return count.toLocaleString('en');
}

/**
 * The verdict as a sign and a word, so that its colour is never needed.
 * @param {number} row
 */
export function verdictBadge(row) {
  const verdict = pack.verdicts[row];
  const warned = verdict === 'pass' && pack.findings[row] ? ', with a warning' : '';
  return html('span', { class: `verdict ${verdict}` }, [`${verdictSign(verdict)} ${verdict}${warned}`]);
}

/**
 * The shell command that draws a level.
 * @param {number} row
 */
export function commandFor(row) {
  const seed = seedColumn?.values[row];
  const seedTells = typeof seed === 'number' && seed >= 0 && seedColumn?.values.filter((each) => each === seed).length === 1;
  return `${pack.command} --level ${seedTells ? seed : `'#${pack.places[row]}'`} -o level-${pack.places[row]}.html`;
}
