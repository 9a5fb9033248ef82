// The file in hand, and its history. Each state is a value that shares all that it can with the one before.
import { call, Refusal } from './engine.js';

/** @typedef {{ game: 'stage' | 'tower', json: string, setting: string }} Around */
/**
 * A text in one setting. What is found out about it stays with it, so nothing can be shown beside another board.
 * @typedef {object} Level
 * @property {string} text
 * @property {Around} [around] Absent if it cannot be read.
 * @property {string} [error] Why not.
 * @property {import('./prover.js').Verdict} [verdict]
 * @property {import('./checker.js').Check} [check]
 */
/** @typedef {{ level: Level, label: string, group: string }} Row */
/**
 * @typedef {object} Opened
 * @property {number[]} cuts Where each level starts and ends in the text.
 * @property {{ label: string, group: string, around?: number, error?: string }[]} levels
 * @property {Around[]} arounds
 * @property {string[]} problems Of the file as a whole.
 */
/**
 * @typedef {object} Source
 * @property {string} name
 * @property {object | null} given What level-studio's flags state.
 * @property {Map<string, Set<string | undefined>>} originals For each level's text as it was opened, its settings.
 */
/** @typedef {{ source: Source, gaps: string[], rows: Row[], problems: string[], index: number }} State */

/**
 * @param {Source} source
 * @param {string} text
 * @param {Opened} opened
 * @param {State} [before] Its levels that have not changed are kept.
 * @returns {Omit<State, 'index'>}
 */
function stateOf(source, text, { cuts, levels, arounds, problems }, before) {
  const byText = Map.groupBy(before?.rows ?? [], ({ level }) => level.text);
  // A slice would keep the whole of this text in memory, for each step of the history.
  const own = (/** @type {string} */ slice) => (before ? structuredClone(slice) : slice);
  const rows = levels.map(({ label, group, around = -1, error }, place) => {
    const level = { text: text.slice(cuts[2 * place], cuts[2 * place + 1]), around: arounds[around], error };
    const isSame = (/** @type {Row} */ { level: old }) => old.around?.json === level.around?.json && old.error === error;
    return { level: byText.get(level.text)?.find(isSame)?.level ?? { ...level, text: own(level.text) }, label, group };
  });
  const gaps = Array.from({ length: rows.length + 1 }, (_, place) => own(text.slice(cuts[2 * place - 1], cuts[2 * place])));
  return { source, gaps, rows, problems };
}

/**
 * An original level is saved as it is, if it passes.
 * @type {(state: State, level: Level) => void}
 */
export function noteOriginal({ source: { originals } }, { text, around }) {
  originals.set(text, (originals.get(text) ?? new Set()).add(around?.setting));
}

/**
 * @param {string} name
 * @param {string | Uint8Array} content
 * @param {object | null} given
 * @param {Set<number>} [edited] The places of those that were edited before.
 */
export function openedState(name, content, given, edited = new Set()) {
  const opened = call('open_file', content, { name, given });
  const text = typeof content === 'string' ? content : new TextDecoder('utf-8', { ignoreBOM: true }).decode(content);
  const state = { ...stateOf({ name, given, originals: new Map() }, text, opened), index: 0 };
  state.rows.forEach(({ level }, place) => edited.has(place) || noteOriginal(state, level));
  return state;
}

/** @type {(state: State, level: Level) => boolean} */
export const isEdited = (state, level) => !state.source.originals.get(level.text)?.has(level.around?.setting);

/** @type {(state: State, textOf?: (level: Level) => string) => string} */
export const fileText = ({ gaps, rows }, textOf = (level) => level.text) =>
  gaps[0] + rows.map(({ level }, place) => textOf(level) + gaps[place + 1]).join('');

/** @type {(state: State, place: number, text: string) => State} */
export const withText = (state, place, text) => ({
  ...state,
  rows: state.rows.with(place, { ...state.rows[place], level: { text, around: state.rows[place].level.around } }),
});

/**
 * The options of a call about a level. Throws for one that cannot be read.
 * @param {Level} level
 * @param {object} [options]
 */
export function about(level, options) {
  if (!level.around) throw new Refusal(level.error);
  return { ...options, around: level.around.json };
}

/** @type {(name: string, level: Level, options?: object) => any} */
export const callAbout = (name, level, options) => call(name, level.text, about(level, options));

/**
 * Adds, copies, deletes or moves a level, or sets a rule.
 * @type {(state: State, deed: object, index: number) => State}
 */
export function changedFile(state, deed, index) {
  const { source } = state;
  const text = fileText(state);
  const { splice, ...opened } = call('change_file', text, { name: source.name, given: source.given, index: state.index, ...deed });
  const [from, to, middle] = splice;
  const changed = stateOf(source, text.slice(0, from) + middle + text.slice(to), opened, state);
  return { ...changed, index: Math.min(index, changed.rows.length - 1) };
}

/** It tells of every change with the event `change`. */
export class Work extends EventTarget {
  /** @type {State[]} */
  past = [];
  /** @type {State[]} */
  future = [];

  /**
   * @param {State} state
   * @param {boolean} isSaved
   */
  constructor(state, isSaved) {
    super();
    this.state = state;
    /** The rows as a file has them. */
    this.saved = new WeakMap(isSaved ? [[state.source, state.rows]] : []);
  }

  get level() {
    return this.state.rows[this.state.index].level;
  }

  get isSaved() {
    return this.saved.get(this.state.source) === this.state.rows;
  }

  /** @param {State} state */
  #show(state) {
    this.state = state;
    this.dispatchEvent(new Event('change'));
  }

  /**
   * @param {State} state
   * @param {State} [strokeStart] The state at which a stroke began, all of which is one step of undo.
   */
  commit(state, strokeStart) {
    if (!strokeStart || this.past.at(-1) !== strokeStart) this.past.push(this.state);
    this.future = [];
    this.#show(state);
  }

  /** @param {State} state Of a file that has just been opened or made. */
  replace(state) {
    this.saved.set(state.source, state.rows);
    this.commit(state);
  }

  /** @param {State} state */
  markSaved(state) {
    this.saved.set(state.source, state.rows);
    this.#show(this.state);
  }

  /** @param {number} index */
  choose(index) {
    if (index !== this.state.index && index in this.state.rows) this.#show({ ...this.state, index });
  }

  /** @param {'past' | 'future'} towards */
  travel(towards) {
    const state = this[towards].pop();
    if (!state) return;
    this[towards === 'past' ? 'future' : 'past'].push(this.state);
    this.#show(state);
  }

  /** @type {(deed: object) => string} The text of the level in hand after an edit. */
  edited = (deed) => callAbout(`edit_${this.level.around?.game}`, this.level, deed).text;

  /** @type {(deed: object, strokeStart?: State) => void} */
  edit = (deed, strokeStart) => {
    const text = this.edited(deed);
    if (text !== this.level.text) this.commit(withText(this.state, this.state.index, text), strokeStart);
  };

  /** @param {string} text For the level in hand. Any text may come, so the file is read anew. */
  rewrite(text) {
    const { source, rows, index } = this.state;
    if (text === this.level.text) return;
    const whole = fileText(withText(this.state, index, text));
    const opened = call('open_file', whole, { name: source.name, given: source.given });
    if (opened.levels.length !== rows.length) throw new Refusal('that text is not one level');
    this.commit({ ...stateOf(source, whole, opened, this.state), index });
  }

  /** @type {(deed: object, index?: number) => void} */
  change = (deed, index = this.state.index) => this.commit(changedFile(this.state, deed, index));
}
