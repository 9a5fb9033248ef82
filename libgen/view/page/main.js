// Joins the page's parts: the filter and order decide the list, and the address holds them and the level in view.
import { readAddress, writeAddress } from './address.js';
import { byId, control, html } from './dom.js';
import { queryTest, sortedRows } from './filter.js';
import { Histogram } from './histograms.js';
import { allRows, columns, countText, drawnRows, factColumns, pack, seedColumn, verdictColumn } from './levels.js';
import { galleryOf, listedColumns, tableOf } from './listing.js';
import { viewLevel, viewNothing } from './viewer.js';

const PAGE_SIZE = 60;

const state = {
  order: { column: columns[0], direction: 1 },
  gallery: false,
  /** The rows that pass the filter, in order. */
  rows: allRows,
  page: 0,
  viewed: -1,
  /** What was not understood in the filter. */
  complaint: '',
};

const charted = [verdictColumn, ...factColumns].filter((column) => column.varies && column !== seedColumn);
const histograms = charted.flatMap((column) => Histogram.of(column, () => refilter()));

/** @returns {import('./filter.js').RowTest} */
function typedTest() {
  state.complaint = '';
  try {
    return queryTest(control('search').value);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    state.complaint = `Not understood: ${error.message}`;
    return () => false;
  }
}

/** @param {number} [page] */
function refilter(page = 0) {
  const matches = typedTest();
  const playableOnly = control('playable').checked;
  const rows = allRows.filter(
    (row) => (!playableOnly || drawnRows.has(row)) && histograms.every((histogram) => histogram.admits(row)) && matches(row),
  );
  for (const histogram of histograms) histogram.show(rows);
  state.rows = sortedRows(rows, state.order.column, state.order.direction);
  turnTo(page > 0 && page * PAGE_SIZE < rows.length ? Math.floor(page) : 0);
}

/**
 * Choosing the same column again reverses the order.
 * @param {import('./levels.js').Column} column
 */
function sortBy(column) {
  state.order = { column, direction: column === state.order.column ? -state.order.direction : 1 };
  refilter();
}

/** @param {import('./levels.js').Column} column */
function sortByHeading(column) {
  sortBy(column);
  /** @type {HTMLElement} */ (document.querySelector('[aria-sort] button')).focus();
}

/**
 * How far a table must scroll to show the sorted column.
 * @param {Element} table
 */
function overhang(table) {
  const heading = table.querySelector('[aria-sort]')?.getBoundingClientRect();
  const { left, right } = table.getBoundingClientRect();
  return heading ? Math.min(heading.left - left, 0) + Math.max(heading.right - right, 0) : 0;
}

/** @param {number} page */
function turnTo(page) {
  const { rows, order, gallery } = state;
  const first = page * PAGE_SIZE;
  const listed = rows.slice(first, first + PAGE_SIZE);
  const scrolled = byId('listing').firstElementChild?.scrollLeft ?? 0;
  const listing = gallery ? galleryOf(listed, order, openListed) : tableOf(listed, order, sortByHeading, openListed);
  byId('listing').replaceChildren(listing);
  listing.scrollLeft = scrolled;
  listing.scrollLeft += overhang(listing);
  state.page = page;

  const range = `${countText(first + 1)} to ${countText(first + listed.length)} of ${countText(rows.length)}`;
  byId('matches').textContent = rows.length > 0 ? range : state.complaint || 'No level matches';
  control('previous-page').disabled = page === 0;
  control('next-page').disabled = first + PAGE_SIZE >= rows.length;
  control('sort').value = String(listedColumns.indexOf(order.column));
  byId('direction').textContent = order.direction > 0 ? '▲' : '▼';
  byId('as-table').ariaPressed = String(!gallery);
  byId('as-gallery').ariaPressed = String(gallery);
  markViewed();
  remember(readAddress().place);
}

function markViewed() {
  for (const item of byId('listing').querySelectorAll('[data-row]')) {
    item.ariaCurrent = String(Number(item.getAttribute('data-row')) === state.viewed);
  }
  const place = state.rows.indexOf(state.viewed);
  control('previous-level').disabled = place <= 0;
  control('next-level').disabled = place + 1 >= state.rows.length;
}

/** @param {number} row -1 for none. */
function view(row) {
  byId('missing').textContent = row < 0 ? `This page has no level #${readAddress().place}.` : '';
  if (row === state.viewed && row >= 0) return;
  state.viewed = row;
  if (row < 0) viewNothing();
  else viewLevel(row);
  markViewed();
}

/** @param {number} row */
function choose(row) {
  view(row);
  remember(String(pack.places[row]));
  byId('name').scrollIntoView({ block: 'nearest' });
}

/**
 * From the keyboard the focus goes on to Play, and Escape brings it back.
 * @param {number} row
 * @param {MouseEvent} event
 */
function openListed(row, event) {
  choose(row);
  if (event.detail === 0) byId('play').focus();
}

/** @param {KeyboardEvent} event */
function backToList({ key }) {
  const current = byId('listing').querySelector('button[aria-current=true], [aria-current=true] button') ?? byId('search');
  if (key === 'Escape') /** @type {HTMLElement} */ (current).focus();
}

/** @param {number} step */
function chooseNeighbour(step) {
  const place = state.rows.indexOf(state.viewed) + step;
  choose(state.rows[place]);
  if (Math.floor(place / PAGE_SIZE) !== state.page) turnTo(Math.floor(place / PAGE_SIZE));
}

/** @param {string} place */
function remember(place) {
  const { column, direction } = state.order;
  writeAddress(place, [
    ['sort', column === columns[0] ? '' : column.key],
    ['order', direction < 0 ? 'down' : ''],
    ['filter', control('search').value],
    ['playable', control('playable').checked ? 'yes' : ''],
    ['layout', state.gallery ? 'gallery' : ''],
    ['page', state.page > 0 ? String(state.page + 1) : ''],
    ...histograms.map(({ key, chosen }) => /** @type {[string, string]} */ ([`bars.${key}`, [...chosen].join()])),
  ]);
}

/** With no level in the address, it shows the first with a problem. */
function followAddress() {
  const { place, settings } = readAddress();
  const column = listedColumns.find(({ key }) => key === settings.get('sort')) ?? columns[0];
  state.order = { column, direction: settings.get('order') === 'down' ? -1 : 1 };
  state.gallery = settings.get('layout') === 'gallery';
  control('search').value = settings.get('filter') ?? '';
  control('playable').checked = settings.has('playable');
  for (const histogram of histograms) histogram.chosen = new Set(settings.get(`bars.${histogram.key}`)?.split(',').map(Number));
  refilter(Number(settings.get('page')) - 1);
  view(place ? pack.places.indexOf(Number(place)) : Math.max(0, allRows.findIndex((row) => pack.findings[row]?.problems.length)));
}

function describePack() {
  const isPart = drawnRows.size < allRows.length;
  const drawn = isPart ? [`Playback for ${countText(drawnRows.size)} of them.`] : [];
  byId('title').textContent = pack.title;
  byId('tally').textContent = [`${pack.tally}.`, ...drawn, ...pack.notes].join(' ');
  byId('playable-only').hidden = !isPart;
  byId('browser').hidden = byId('neighbours').hidden = allRows.length === 1;
  document.querySelector('main')?.classList.toggle('single', allRows.length === 1);

  if (pack.curve) Object.assign(byId('curve'), { hidden: false, src: `data:image/svg+xml,${encodeURIComponent(pack.curve)}` });
  byId('histograms').append(...histograms.map(({ element }) => element));
  byId('sort').append(...listedColumns.map(({ label }, place) => html('option', { value: place }, [label])));
  const example = charted.find(({ numeric }) => numeric);
  const bound = example?.values.find((value) => value !== null);
  control('search').placeholder = `Filter by name${example ? `, or as in ${example.key}>=${bound}` : ''}`;
}

function clearFilter() {
  control('search').value = '';
  control('playable').checked = false;
  for (const histogram of histograms) histogram.chosen.clear();
  refilter();
}

/** @param {boolean} gallery */
function layOut(gallery) {
  state.gallery = gallery;
  turnTo(state.page);
}

const clicks = {
  clear: clearFilter,
  direction: () => sortBy(state.order.column),
  'as-table': () => layOut(false),
  'as-gallery': () => layOut(true),
  'previous-page': () => turnTo(state.page - 1),
  'next-page': () => turnTo(state.page + 1),
  'previous-level': () => chooseNeighbour(-1),
  'next-level': () => chooseNeighbour(1),
};
for (const [id, action] of Object.entries(clicks)) byId(id).addEventListener('click', action);
for (const id of ['search', 'playable']) byId(id).addEventListener('input', () => refilter());
byId('sort').addEventListener('change', () => sortBy(listedColumns[Number(control('sort').value)]));
byId('viewer').addEventListener('keydown', backToList);
addEventListener('hashchange', followAddress);

describePack();
followAddress();
