// Proved edits for the stage in hand, each as a picture to choose.
import { button, byId, inline } from '../../../libgen/view/page/dom.js';
import { search } from './engine.js';
import { on, say } from './messages.js';
import { cellOutline } from './stage-editor.js';
import { about, callAbout } from './work.js';

/** @typedef {{ edits: { row: number, col: number }[], board: string[], par: number }} Suggestion */

/** In seconds. The first shows early finds. */
const SUGGESTING_STEPS = [1, 20];

export class Suggestions {
  #work;
  #stop = new AbortController();
  #buttons = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll('[data-goal]'))];

  /** @param {import('./work.js').Work} work */
  constructor(work) {
    this.#work = work;
    for (const each of this.#buttons) on(each, 'click', () => this.#look(each));
  }

  clear() {
    this.#stop.abort();
    this.#stop = new AbortController();
    for (const each of this.#buttons) each.ariaPressed = 'false';
    say('suggest-state', '');
    byId('suggestions').replaceChildren();
  }

  /** @param {HTMLElement} chosen */
  async #look(chosen) {
    this.clear();
    chosen.ariaPressed = 'true';
    const { level } = this.#work;
    const { signal } = this.#stop;
    for (const timeLimit of SUGGESTING_STEPS) {
      say('suggest-state', 'Searching…');
      const options = about(level, { goal: chosen.dataset.goal, found: level.verdict?.found, timeLimit });
      const { suggestions, suggestionsComplete, noSuggestions } = await search('suggest_edits', level.text, options, signal);
      signal.throwIfAborted();
      byId('suggestions').replaceChildren(...suggestions.map((/** @type {Suggestion} */ each) => this.#card(each)));
      say('suggest-state', noSuggestions ? `None: ${noSuggestions}.` : 'Each is proved. Choose one to make the edit.');
      if (suggestionsComplete && !level.verdict?.isSearching) return;
    }
  }

  /** @param {Suggestion} suggestion */
  #card({ edits, board, par }) {
    const deed = { deed: 'board', board };
    /** @type {import('./stage-editor.js').StageSheet} */
    const sheet = callAbout('stage_sheet', { ...this.#work.level, text: this.#work.edited(deed) });
    const height = Math.max(sheet.filledHeight, ...edits.map(({ row }) => sheet.ceiling + (row + 1) * sheet.cell));
    const picture = inline(sheet.picture, { viewBox: `0 0 ${sheet.picture.width} ${height}`, 'aria-hidden': 'true' });
    picture.append(...edits.map(({ col, row }) => cellOutline(sheet, col, row)));
    const words = edits.map(({ col, row }) => `${sheet.columns[col][row] ?? 'nothing'} at row ${row}, column ${col}`).join(', and ');
    return button({ title: words, 'aria-label': `Par ${par}: ${words}` }, [picture, `Par ${par}`], () => this.#work.edit(deed));
  }
}
