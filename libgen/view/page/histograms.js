// A histogram for each metric that varies. Bars show all the levels and those that pass the filter, and choosing
// bars filters by them.
import { button, html } from './dom.js';
import { compareText } from './filter.js';
import { countText, valueText } from './levels.js';

/** @typedef {import('./levels.js').Column} Column */
/** @typedef {{ labels: string[], binsOf: number[][], ends?: string[] }} Bins `binsOf` is by row. */

const MAX_BARS = 24;
const MAX_NAMED_BARS = 12;

/**
 * Bins of a round width.
 * @param {(number | null)[]} values
 * @returns {Bins}
 */
function numberBins(values) {
  const numbers = values.filter((value) => value !== null);
  const low = numbers.reduce((a, b) => Math.min(a, b));
  const high = numbers.reduce((a, b) => Math.max(a, b));
  const whole = numbers.every(Number.isInteger);
  const least = Math.max(high / (MAX_BARS - 1) - low / (MAX_BARS - 1), whole ? 1 : Math.abs(low) * 1e-6, 1e-9);
  const power = 10 ** Math.floor(Math.log10(least));
  const width = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  // The small addition keeps 0.3 out of the bin that ends at 0.3.
  const binOf = (/** @type {number} */ value) => Math.floor(value / width + 1e-9);
  const labels = Array.from({ length: binOf(high) - binOf(low) + 1 }, (_, bin) => {
    const from = (binOf(low) + bin) * width;
    if (whole) return width === 1 ? valueText(from) : `${from} to ${from + width - 1}`;
    return `${valueText(from)} to under ${valueText(from + width)}`;
  });
  const binsOf = values.map((value) => (value === null ? [] : [binOf(value) - binOf(low)]));
  return { labels, binsOf, ends: [valueText(low), valueText(high)] };
}

/**
 * A bin for each word. A list such as "ice, bomb" is in several.
 * @param {import('./levels.js').Value[]} values
 * @returns {Bins}
 */
function namedBins(values) {
  const words = values.map((value) => (value === null ? [] : String(value).split(', ')));
  const labels = [...new Set(words.flat())].sort(compareText);
  const places = new Map(labels.map((label, bin) => [label, bin]));
  return { labels, binsOf: words.map((list) => list.map((word) => places.get(word) ?? 0)) };
}

export class Histogram {
  /** @type {Set<number>} */
  chosen = new Set();

  /**
   * Nothing for a column with one value, or with too many different words to count.
   * @param {Column} column
   * @param {() => void} changed
   */
  static of(column, changed) {
    const bins = column.numeric ? numberBins(/** @type {(number | null)[]} */ (column.values)) : namedBins(column.values);
    const { length } = bins.labels;
    return length > 1 && (column.numeric || length <= MAX_NAMED_BARS) ? [new Histogram(column, bins, changed)] : [];
  }

  /**
   * @param {Column} column
   * @param {Bins} bins
   * @param {() => void} changed
   */
  constructor(column, bins, changed) {
    this.key = column.key;
    this.bins = bins;
    this.totals = this.count(bins.binsOf.keys());
    this.bars = bins.labels.map((_, bin) =>
      button({ class: 'bar' }, [], () => {
        if (!this.chosen.delete(bin)) this.chosen.add(bin);
        changed();
      }),
    );
    this.element = html('div', { class: 'histogram', 'data-key': column.key }, [
      html('h3', { title: column.label }, [column.label]),
      html('div', { class: bins.ends ? 'bars' : 'bars named' }, this.bars),
      html('div', { class: 'axis' }, (bins.ends ?? []).map((end) => html('span', {}, [end]))),
    ]);
  }

  /** @param {Iterable<number>} rows */
  count(rows) {
    const counts = this.bins.labels.map(() => 0);
    for (const row of rows) for (const bin of this.bins.binsOf[row]) counts[bin] += 1;
    return counts;
  }

  /** @param {number} row */
  admits(row) {
    return this.chosen.size === 0 || this.bins.binsOf[row].some((bin) => this.chosen.has(bin));
  }

  /** @param {number[]} rows Those that pass the filter. */
  show(rows) {
    const counts = this.count(rows);
    const most = Math.max(...this.totals);
    // One level among ten thousand still shows.
    const fill = (/** @type {number} */ count) => html('i', { style: `--share: ${count && Math.max(3, (100 * count) / most)}%` });
    this.bars.forEach((bar, bin) => {
      const label = this.bins.labels[bin];
      const words = this.bins.ends ? [] : [label, countText(counts[bin])].map((text) => html('span', {}, [text]));
      bar.replaceChildren(fill(this.totals[bin]), fill(counts[bin]), ...words);
      bar.title = `${label}: ${countText(counts[bin])} of ${countText(this.totals[bin])}`;
      bar.disabled = this.totals[bin] === 0;
      bar.setAttribute('aria-pressed', String(this.chosen.has(bin)));
    });
  }
}
