// The list of levels, and the buttons that arrange it. Only the rows in sight exist, so any length is quick.
import { byId, control, html, verdictSign } from '../../../libgen/view/page/dom.js';
import { checkedVerdict } from './checker.js';
import { counted, on, say } from './messages.js';

const ROW_HEIGHT = 30;

export class LevelList {
  #work;
  #shownIndex = -1;

  /** @param {import('./work.js').Work} work */
  constructor(work) {
    this.#work = work;
    const moveTo = (/** @type {number} */ to) => to !== work.state.index && work.change({ deed: 'move', to }, to);
    on('copy-level', 'click', () => work.change({ deed: 'copy' }, work.state.index + 1));
    on('delete-level', 'click', () => work.change({ deed: 'delete' }, Math.min(work.state.index, work.state.rows.length - 2)));
    on('move-up', 'click', () => moveTo(work.state.index - 1));
    on('move-down', 'click', () => moveTo(work.state.index + 1));
    on('previous-level', 'click', () => work.choose(work.state.index - 1));
    on('next-level', 'click', () => work.choose(work.state.index + 1));
    on('place', 'change', () => control('place').reportValidity() && moveTo(control('place').valueAsNumber - 1));
    on('levels', 'scroll', () => this.showRows());
    on(window, 'resize', () => this.showRows());
    on('levels', 'click', ({ clientY }) => work.choose(Math.floor((clientY - byId('level-rows').getBoundingClientRect().top) / ROW_HEIGHT)));
    on('levels', 'keydown', (event) => {
      const { index, rows } = work.state;
      const step = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10, Home: -Infinity, End: Infinity }[event.key];
      if (!step) return;
      event.preventDefault();
      work.choose(Math.max(0, Math.min(index + step, rows.length - 1)));
    });
  }

  show() {
    const { index, rows } = this.#work.state;
    control('place').value = String(index + 1);
    control('place').max = String(rows.length);
    control('move-up').disabled = control('previous-level').disabled = index === 0;
    control('move-down').disabled = control('next-level').disabled = index === rows.length - 1;
    control('delete-level').disabled = rows.length === 1;
    byId('level-rows').style.height = `${rows.length * ROW_HEIGHT}px`;
    const list = byId('levels');
    if (index !== this.#shownIndex) {
      list.scrollTop = Math.min(index * ROW_HEIGHT, Math.max(list.scrollTop, (index + 1) * ROW_HEIGHT - list.clientHeight));
    }
    this.#shownIndex = index;
    list.setAttribute('aria-activedescendant', `row-${index}`);
    this.showRows();
  }

  showRows() {
    const { index, rows } = this.#work.state;
    const { scrollTop, clientHeight } = byId('levels');
    const first = Math.floor(scrollTop / ROW_HEIGHT);
    const shown = rows.slice(first, first + clientHeight / ROW_HEIGHT + 2);
    // The elements stay, since one that is replaced between a press and its release is not clicked.
    const holder = byId('level-rows');
    while (holder.children.length > shown.length) holder.lastElementChild?.remove();
    while (holder.children.length < shown.length) holder.append(html('div', { role: 'option' }, [html('small'), html('bdi'), html('span', { role: 'img' })]));
    shown.forEach(({ level, label, group }, offset) => {
      const place = first + offset;
      const verdict = checkedVerdict(level);
      const row = /** @type {HTMLElement} */ (holder.children[offset]);
      const [number, name, sign] = row.children;
      Object.assign(row, { id: `row-${place}`, title: group ? `${label} (in ${group})` : label });
      Object.assign(row, { ariaSelected: place === index, ariaPosInSet: place + 1, ariaSetSize: rows.length });
      row.style.cssText = `top: ${place * ROW_HEIGHT}px; height: ${ROW_HEIGHT}px`;
      number.textContent = String(place + 1);
      name.textContent = label;
      Object.assign(sign, { className: `verdict ${verdict}`, ariaLabel: verdict, textContent: verdictSign(verdict) });
    });
    const tally = Map.groupBy(rows, ({ level }) => checkedVerdict(level));
    const parts = ['pass', 'fail', 'invalid', 'undecided', 'unchecked'].filter((verdict) => tally.has(verdict));
    say('tally', `${counted(rows.length, 'level')}: ${parts.map((verdict) => `${tally.get(verdict)?.length.toLocaleString('en')} ${verdict}`).join(', ')}`);
  }
}
