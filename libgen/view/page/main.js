// Joins the page's parts: the filter and order decide the list, and the address decides the level in view.
import { byId, control, html } from './dom.js';
import { queryTest, sortedRows } from './filter.js';
import { Histogram } from './histograms.js';
import { allRows, columns, countText, drawnRows, factColumns, pack, seedColumn, verdictColumn } from './levels.js';
import { galleryOf, listedColumns, tableOf } from './listing.js';
import { viewLevel } from './viewer.js';

const PAGE_SIZE = 60;

const state = {
  order: { column: columns[0], direction: 1 },
  gallery: false,
  /** The rows that pass the filter, in order. */
  rows: allRows,
  page: 0,
  viewed: -1,
};

const charted = [verdictColumn, ...factColumns].filter((column) => column.varies && column !== seedColumn);
const histograms = charted.flatMap((column) => Histogram.of(column, refilter));

function refilter() {
  const matches = queryTest(control('search').value);
  const playableOnly = control('playable').checked;
  const rows = allRows.filter(
    (row) => (!playableOnly || drawnRows.has(row)) && histograms.every((histogram) => histogram.admits(row)) && matches(row),
  );
  for (const histogram of histograms) histogram.show(rows);
  state.rows = sortedRows(rows, state.order.column, state.order.direction);
  turnTo(0);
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

/** @param {number} page */
function turnTo(page) {
  const { rows, order, gallery } = state;
  const first = page * PAGE_SIZE;
  const listed = rows.slice(first, first + PAGE_SIZE);
  const scrolled = byId('listing').firstElementChild?.scrollLeft ?? 0;
  const listing = gallery ? galleryOf(listed, order, choose) : tableOf(listed, order, sortByHeading, choose);
  byId('listing').replaceChildren(listing);
  listing.scrollLeft = scrolled;
  state.page = page;

  const range = `${countText(first + 1)} to ${countText(first + listed.length)} of ${countText(rows.length)}`;
  byId('matches').textContent = rows.length > 0 ? range : 'No level matches';
  control('previous-page').disabled = page === 0;
  control('next-page').disabled = first + PAGE_SIZE >= rows.length;
  control('sort').value = String(listedColumns.indexOf(order.column));
  byId('direction').textContent = order.direction > 0 ? '▲' : '▼';
  byId('as-table').ariaPressed = String(!gallery);
  byId('as-gallery').ariaPressed = String(gallery);
  markViewed();
}

function markViewed() {
  for (const item of byId('listing').querySelectorAll('[data-row]')) {
    item.ariaCurrent = String(Number(item.getAttribute('data-row')) === state.viewed);
  }
  const place = state.rows.indexOf(state.viewed);
  control('previous-level').disabled = place <= 0;
  control('next-level').disabled = place + 1 >= state.rows.length;
}

/** @param {number} row */
function view(row) {
  if (row === state.viewed) return;
  state.viewed = row;
  viewLevel(row);
  markViewed();
}

/** @param {number} row */
function choose(row) {
  view(row);
  location.hash = String(pack.places[row]);
  byId('name').scrollIntoView({ block: 'nearest' });
}

/** @param {number} step */
function chooseNeighbour(step) {
  const place = state.rows.indexOf(state.viewed) + step;
  choose(state.rows[place]);
  if (Math.floor(place / PAGE_SIZE) !== state.page) turnTo(Math.floor(place / PAGE_SIZE));
}

/** The level that the address names, or else the first with a problem. */
function viewAddressed() {
  const named = pack.places.indexOf(Number(location.hash.slice(1)));
  view(named >= 0 ? named : Math.max(0, allRows.findIndex((row) => pack.findings[row]?.problems.length)));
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
for (const id of ['search', 'playable']) byId(id).addEventListener('input', refilter);
byId('sort').addEventListener('change', () => sortBy(listedColumns[Number(control('sort').value)]));
addEventListener('hashchange', viewAddressed);

describePack();
refilter();
viewAddressed();
