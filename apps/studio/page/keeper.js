// Keeps the work in the browser's database, so that it survives a reload.
//
// The whole text is written only when the file's outline changes, and an edit writes just the levels that differ from it.
import { fileText, isEdited, openedState, withText } from './work.js';

/** @typedef {{ name: string, given: object | null, text: string, edited: number[] }} KeptFile */
/** @typedef {{ writer: number, page: string, texts: [number, string][], index: number, isSaved: boolean }} KeptEdits */

const STORE = 'work';
/** Where a tab remembers its key, if that is not the page's own. */
const OWN_KEY = `dropforge ${location.pathname}`;

/** @type {<Value>(request: IDBRequest<Value>) => Promise<Value>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Keeper {
  /** @type {IDBDatabase | undefined} */
  #database;
  #key = location.pathname;
  #writer = Math.random();
  /** @type {number | undefined} Who wrote what this tab last saw. */
  #seen;
  /** @type {import('./work.js').State | undefined} */
  #base;
  #pending = 0;
  #hasFailed = false;
  #page;

  /** @param {string} page Tells the file that the page came with from any other. */
  constructor(page) {
    this.#page = page;
  }

  /** Whether closing the tab now would lose nothing. */
  get hasKeptAll() {
    return this.#pending === 0 && !this.#hasFailed && this.#key === location.pathname;
  }

  /** Gives nothing if there is no work, or if it was saved and the page has since been made with another file. */
  async restore() {
    const opening = indexedDB.open('dropforge-studio', 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    this.#database = await resultOf(opening);
    this.#key = sessionStorage.getItem(OWN_KEY) ?? this.#key;
    const store = this.#database.transaction(STORE).objectStore(STORE);
    /** @type {(KeptFile & KeptEdits)[]} */
    const [file, edits] = await Promise.all(['file', 'edits'].map((part) => resultOf(store.get([this.#key, part]))));
    if (!edits || (edits.isSaved && edits.page !== this.#page)) return undefined;
    const base = openedState(file.name, file.text, file.given, new Set(file.edited));
    const state = edits.texts.reduce((before, [place, text]) => withText(before, place, text), base);
    this.#seen = edits.writer; // Last, so that work which cannot be restored is not written over.
    return { state: { ...state, index: edits.index }, isSaved: edits.isSaved };
  }

  /** @param {import('./work.js').Work} work */
  async keep({ state, isSaved }) {
    this.#pending++;
    try {
      await this.#write(state, isSaved);
      this.#hasFailed = false;
    } catch (error) {
      this.#base = undefined;
      const isNews = !this.#hasFailed;
      this.#hasFailed = true;
      if (isNews) throw new Error('This browser is not keeping your work, so save it before you reload.', { cause: error });
    } finally {
      this.#pending--;
    }
  }

  /**
   * @param {import('./work.js').State} state
   * @param {boolean} isSaved
   */
  async #write(state, isSaved) {
    const transaction = /** @type {IDBDatabase} */ (this.#database).transaction(STORE, 'readwrite');
    const store = transaction.objectStore(STORE);
    const last = await resultOf(store.get([this.#key, 'edits']));
    if (last?.writer !== this.#seen) {
      this.#base = undefined;
      // Another tab has work here that is not to be lost.
      if (last && !last.isSaved) sessionStorage.setItem(OWN_KEY, (this.#key = `${location.pathname} ${this.#writer}`));
    }
    this.#seen = this.#writer;
    if (state.gaps !== this.#base?.gaps) {
      this.#base = state;
      const edited = state.rows.flatMap(({ level }, place) => (isEdited(state, level) ? [place] : []));
      store.put({ name: state.source.name, given: state.source.given, text: fileText(state), edited }, [this.#key, 'file']);
    }
    const { rows } = this.#base;
    const texts = state.rows.flatMap(({ level }, place) => (level === rows[place].level ? [] : [[place, level.text]]));
    store.put({ writer: this.#writer, page: this.#page, texts, index: state.index, isSaved }, [this.#key, 'edits']);
    transaction.commit();
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
  }
}
