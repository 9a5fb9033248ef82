// One page of the levels, as a table or a gallery.
import { button, html, imageAddress } from './dom.js';
import { columns, drawnRows, nameColumn, pack, playbackOf, seedColumn, valueText, verdictBadge, verdictColumn } from './levels.js';

/** @typedef {import('./levels.js').Column} Column */
/** @typedef {{ column: Column, direction: number }} Order */

const namedBySeed = pack.names.every((name, row) => name === `seed ${seedColumn?.values[row]}`);

/** What is the same for every level is left to the view of one level. */
export const listedColumns = columns.filter(
  (column) => column === nameColumn || column === verdictColumn || (column.varies && !(column === seedColumn && namedBySeed)),
);

/**
 * @param {Column} column
 * @param {number} row
 */
function cellOf(column, row) {
  if (column === verdictColumn) return html('td', {}, [verdictBadge(row)]);
  const text = valueText(column.values[row]);
  if (column !== nameColumn) return html('td', column.numeric ? { class: 'number' } : { title: text }, [text]);
  // The row takes the click. The button is there for the keyboard.
  return html('td', { title: text }, [html('button', { type: 'button', class: drawnRows.has(row) ? 'playable' : '' }, [text])]);
}

/**
 * @param {number[]} rows
 * @param {Order} order
 * @param {(column: Column) => void} sort
 * @param {(row: number, event: MouseEvent) => void} open
 */
export function tableOf(rows, order, sort, open) {
  const headings = listedColumns.map((column) => {
    const heading = html('th', { scope: 'col', class: column.numeric ? 'number' : '' }, [button({}, [column.label], () => sort(column))]);
    if (column === order.column) heading.setAttribute('aria-sort', order.direction > 0 ? 'ascending' : 'descending');
    return heading;
  });
  const lines = rows.map((row) => {
    const line = html('tr', { 'data-row': row }, listedColumns.map((column) => cellOf(column, row)));
    line.addEventListener('click', (event) => open(row, event));
    return line;
  });
  return html('div', { class: 'table' }, [html('table', {}, [html('thead', {}, [html('tr', {}, headings)]), html('tbody', {}, lines)])]);
}

/** Of a scene, in picture units: a taller tower would be a thread. */
const TALLEST_THUMBNAIL = 1400;

/** Making a whole page of images takes half a second, so each waits until it is nearly in sight. */
const thumbnailWatch = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      const { tower, stage } = playbackOf(Number(target.parentElement?.dataset.row)) ?? {};
      if (tower) target.setAttribute('src', imageAddress(tower.scene, Math.min(tower.scene.height, TALLEST_THUMBNAIL)));
      if (stage) target.setAttribute('src', imageAddress(stage.board, stage.filledHeight + 20));
      thumbnailWatch.unobserve(target);
    }
  },
  { rootMargin: '400px' },
);

/** @param {import('./levels.js').Playback} playback */
function thumbnailsOf({ tower, stage }) {
  if (!tower && !stage) return [];
  const image = html('img', { class: tower ? 'tower' : 'stage', alt: '' });
  thumbnailWatch.observe(image);
  return [image];
}

/**
 * @param {number[]} rows
 * @param {Order} order
 * @param {(row: number, event: MouseEvent) => void} open
 */
export function galleryOf(rows, { column }, open) {
  thumbnailWatch.disconnect();
  const cards = rows.map((row) => {
    const playback = playbackOf(row);
    const parts = [
      ...(playback ? thumbnailsOf(playback) : []),
      html('strong', { dir: 'auto' }, [pack.names[row]]),
      html('small', {}, [playback?.summary ?? 'not drawn']),
    ];
    if (columns.indexOf(column) > columns.indexOf(verdictColumn)) parts.push(html('small', {}, [`${column.label}: ${valueText(column.values[row])}`]));
    if (pack.findings[row]) parts.push(verdictBadge(row));
    return button({ class: 'card', 'data-row': row, title: pack.names[row] }, parts, (event) => open(row, event));
  });
  return html('div', { class: 'gallery' }, cards);
}
