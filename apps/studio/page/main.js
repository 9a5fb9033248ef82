// Joins the studio's parts: each change of the work is shown, and kept.
import { byId, control } from '../../../libgen/view/page/dom.js';
import { Bench } from './bench.js';
import { checkInBackground } from './checker.js';
import { unpacked } from './engine.js';
import { Keeper } from './keeper.js';
import { LevelList } from './level-list.js';
import { complain, dialog, on, say } from './messages.js';
import { save } from './saving.js';
import { newPack, offerStarts, replaceWork } from './starting.js';
import { fileText, openedState, Work } from './work.js';

/** @typedef {{ given: object, name?: string, text?: string }} Embedded */

/** The list and the tally follow the background check no more often than this. */
const TALLY_MILLISECONDS = 200;

async function start() {
  /** @type {Embedded} */
  const { given, name, text } = JSON.parse(new TextDecoder().decode(await unpacked('embedded')));
  const pageState = () => (name && text ? openedState(name, text, given) : newPack(given));
  // Gzip ends with the checksum and the size of what it holds.
  const keeper = new Keeper(byId('embedded').textContent.slice(-16));
  const kept = await keeper.restore().catch(() => complain('This browser has not given back any earlier work.'));
  const work = new Work(kept?.state ?? pageState(), kept?.isSaved ?? true);
  const list = new LevelList(work);
  const bench = new Bench(work);

  function show() {
    const { source } = work.state;
    document.title = `${source.name} · dropforge studio`;
    say('file-name', source.name);
    say('save-state', work.isSaved ? '' : 'Not saved');
    control('undo').disabled = work.past.length === 0;
    control('redo').disabled = work.future.length === 0;
    if (source !== kept?.state.source) byId('restored').hidden = true;
    bench.show();
    list.show();
  }
  work.addEventListener('change', () => {
    show();
    // Only to look through the page's own file is no work to come back to.
    if (kept || work.past.length + work.future.length > 0) keeper.keep(work).catch(complain);
  });
  addEventListener('beforeunload', (event) => work.isSaved || keeper.hasKeptAll || event.preventDefault());

  byId('restored').hidden = !kept || fileText(kept.state) === text;
  on('go-on', 'click', () => (byId('restored').hidden = true));
  say('discard', name ? `Open the page's own ${name}` : 'Start again');
  on('discard', 'click', () => replaceWork(work, pageState()));
  on('undo', 'click', () => work.travel('past'));
  on('redo', 'click', () => work.travel('future'));
  on('save', 'click', () => save(work));
  on(window, 'keydown', (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.defaultPrevented || dialog.open) return undefined;
    const isTyping = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
    if (key !== 's' && (isTyping || !'zy'.includes(key))) return undefined;
    event.preventDefault();
    if (key !== 's') return work.travel(key === 'z' && !event.shiftKey ? 'past' : 'future');
    byId('save').focus(); // Settles a field that is being typed in.
    return save(work);
  });
  offerStarts(work, given);

  let isTallyDue = false;
  /** @type {import('./checker.js').Check | undefined} */
  let shownCheck;
  checkInBackground(work, () => {
    if (shownCheck !== (shownCheck = work.level.check)) bench.showFindings();
    if (isTallyDue) return;
    isTallyDue = true;
    setTimeout(() => ((isTallyDue = false), list.showRows()), TALLY_MILLISECONDS);
  });
  document.querySelector('header')?.removeAttribute('inert');
  document.querySelector('main')?.removeAttribute('hidden');
  show();
}

await start().catch(complain);
